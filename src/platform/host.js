// The browser calls that the WASM makes; see crates/ui/src/platform.rs. The site builder joins the scripts in this folder.
/* exported createHost */
/* global release, drawPicture, currentPage, pageAddress, siteFolder, fetchWatched */
/* global editionHead, editionText, oneFileWith */

/**
 * @template T
 * @param {() => T} call something that a sandbox or a privacy setting may forbid
 * @param {T} otherwise
 * @returns {T}
 */
function attempt(call, otherwise) {
  try {
    return call();
  } catch {
    return otherwise;
  }
}

/** @typedef {(value?: unknown) => void} Handler */
/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * A dropped file, or every file under a dropped folder.
 * @param {FileSystemEntry | File | null} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (!entry || entry instanceof File) return entry ? [entry] : [];
  if (entry.isFile)
    return new Promise((done) =>
      /** @type {FileSystemFileEntry} */ (entry).file(
        (file) => done([new File([file], entry.fullPath.slice(1))]),
        () => done([]),
      ),
    );
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((done) => reader.readEntries(done, () => done([])));
  for (let batch; (batch = await next()).length;) files.push(Promise.all(batch.map(filesIn)));
  return (await Promise.all(files)).flat(2);
}

/**
 * The browser gives up on an old scroll position if the page is not that tall yet, and a page is drawn after Back.
 * @param {number} top
 */
function returnTo(top) {
  const until = performance.now() + 5000;
  const watch = new AbortController();
  for (const type of ["wheel", "pointerdown", "keydown", "popstate"])
    addEventListener(type, () => watch.abort(), { signal: watch.signal });
  const step = () => {
    if (watch.signal.aborted) return;
    scrollTo(0, top);
    const isThere = Math.abs(scrollY - top) < 1 && !document.querySelector("main progress");
    if (isThere || performance.now() > until) watch.abort();
    else requestAnimationFrame(step);
  };
  setTimeout(step);
}

/** @type {Record<string, (handler: Handler) => void>} */
const listeners = {
  history: (handler) =>
    addEventListener("popstate", ({ state }) => {
      handler();
      if (state?.scroll) returnTo(state.scroll);
    }),
  storage: (handler) => {
    addEventListener("storage", () => handler());
    // A page that comes back from the browser's cache has missed what other tabs did.
    addEventListener("pageshow", ({ persisted }) => persisted && handler());
  },
  // A dialog closes by itself, and the menu here, before whatever is under them.
  escape: (handler) =>
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      const menu = document.querySelector("body > header .menu[open]");
      if (!menu) return handler();
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    }),
  link: (handler) =>
    addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest("a[href^='#/']")?.getAttribute("href");
      if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        handler(link.slice(2));
      }
    }),
  "link-near": (handler) => {
    /** @param {Event} event */
    function near({ target }) {
      const address = target instanceof Element && target.closest("a[href^='#/']")?.getAttribute("href");
      if (address) handler(address.slice(2));
    }
    addEventListener("pointerover", near);
    addEventListener("focusin", near);
  },
  "link-elsewhere": (handler) => {
    /** @param {MouseEvent} event */
    function spellOut({ target }) {
      const link = target instanceof Element && target.closest("a[href^='#/']");
      const own = link && link.getAttribute("href");
      if (!link || !own) return;
      const whole = `#/${handler(own.slice(2))}`;
      link.setAttribute("href", whole);
      // By then the browser has read it.
      setTimeout(() => link.getAttribute("href") === whole && link.setAttribute("href", own), 1000);
    }
    addEventListener("contextmenu", spellOut);
    addEventListener("auxclick", spellOut);
    addEventListener("click", (event) => (event.ctrlKey || event.metaKey || event.shiftKey) && spellOut(event));
  },
  host: (handler) =>
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.type === "lady-luck:host")
        handler(String(new URLSearchParams({ lang: data.lang, theme: data.theme })));
    }),
  offline: (handler) =>
    addEventListener("lady-luck:offline", (event) => handler(/** @type {CustomEvent} */ (event).detail)),
  drop: (handler) => {
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", async (event) => {
      if (!event.dataTransfer?.files[0]) return;
      event.preventDefault();
      const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
      const files = (
        await Promise.all(dropped.map((item) => filesIn(item.webkitGetAsEntry() ?? item.getAsFile())))
      ).flat();
      if (files.length) handler(files);
    });
  },
};

/** @param {number} ms */
function wait(ms) {
  return new Promise((resolve) => {
    if (ms > 0) return void setTimeout(resolve, ms);
    // Timers are slowed to 4 ms when nested, and to a second in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
function download(name, contents) {
  const link = document.createElement("a");
  const type = { svg: "image/svg+xml", png: "image/png" }[name.slice(-3)] ?? "application/octet-stream";
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Browsers send a link's download past the service worker, so offline it has to be fetched. */
function downloadOneFile() {
  const name = "lady-luck.html";
  editionText()
    .then(oneFileWith)
    .then(
      (page) => download(name, page),
      async () => (await editionHead()) ?? location.assign(siteFolder + name),
    );
}

/**
 * Made at once, not awaited: Safari copies and shares only within the tap.
 * @type {(name: string, dataUrl: string) => File}
 */
function pngFile(name, dataUrl) {
  const bytes = Uint8Array.from(atob(dataUrl.split(",")[1]), (letter) => letter.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}

/** @type {Record<string, (file: File, link: string) => Promise<void> | void>} */
const pictureUses = {
  copy: (file) => navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]),
  download: (file) => download(file.name, file),
  share: (file, text) =>
    navigator.share({ files: [file], text }).catch((error) => {
      // Closing the sheet is no failure.
      if (error.name !== "AbortError") throw error;
    }),
};

/**
 * @param {string | undefined} link none to keep the address
 * @param {string | undefined} mark
 * @param {boolean} push
 */
function setEntry(link, mark, push) {
  const address = link === undefined ? null : `${pageAddress(link.split("?")[0])}#/${link}`;
  attempt(() => history[push ? "pushState" : "replaceState"]({ ladyLuck: mark }, "", address), undefined);
}

/**
 * A file, unpacked if it is gzipped, as ScummVM's saves are. Nothing if it passes the limit.
 * @param {File} file
 * @param {number} limit
 */
async function openFile(file, limit) {
  if (file.size > limit) return undefined;
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value);) {
    size += part.length;
    if (size > limit) return reader.cancel();
    parts.push(part);
  }
  return new Blob(parts);
}

/** @param {Blob} file */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  });
}

/**
 * The last control that was pressed. Safari does not focus a button on a click.
 * @type {EventTarget | null}
 */
let pressed = null;
addEventListener("click", ({ target }) => (pressed = target), { capture: true });

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} embedded
 */
function showDialog(dialog, embedded) {
  if (embedded && pressed instanceof Element) {
    // Focusing something far from the reader would scroll the embedding page to it.
    const top = pressed.getBoundingClientRect().top + scrollY;
    dialog.style.top = `${Math.max(0, top - 56)}px`;
  }
  if (!dialog.open) dialog.showModal();
}

/** @type {WeakSet<Element>} */
const offScreen = new WeakSet();
const watcher = new IntersectionObserver((entries) =>
  entries.forEach(({ target, isIntersecting }) => offScreen[isIntersecting ? "delete" : "add"](target)),
);

/** @param {string} id */
function isOnScreen(id) {
  const block = document.querySelector(`[data-block="${id}"]`);
  if (block) watcher.observe(block);
  return !block || !offScreen.has(block);
}

/** Where the app's front page is. A srcdoc frame has no address of its own. */
function ownAddress() {
  if (location.protocol === "about:") return `${siteFolder}index.html`;
  return currentPage()?.home ?? location.href.split(/[#?]/)[0].replace(/frame\.html$/, "index.html");
}

/** @param {boolean} hosted whether the other files of the site are beside this page */
function createHost(hosted) {
  const root = document.documentElement;
  return {
    wait,
    download,
    downloadOneFile,
    editionHead,
    editionText,
    oneFileWith,
    /** @param {string} name */
    siteFile: async (name) => new Uint8Array(await new Response(await fetchWatched(siteFolder + name)).arrayBuffer()),
    isOnScreen,
    openFile,
    ownAddress,
    /** @param {File} file */
    pathOf: (file) => file.webkitRelativePath || file.name,
    readText,
    showDialog,
    askToPersist: async () => navigator.storage.persist(),
    goBack: () => history.back(),
    isHosted: () => hosted,
    now: () => performance.now(),
    // A srcdoc frame has no address of its own, so the embedding page writes the link into it.
    address: () => currentPage()?.link ?? (location.hash || (root.dataset.link ?? "")),
    siteFolder: () => (currentPage() ? siteFolder : ""),
    /** @param {string} picture */
    drawPicture: async (picture) => (await drawPicture(JSON.parse(picture))).toDataURL(),
    /** @type {(how: string, name: string, dataUrl: string, link: string) => Promise<boolean>} */
    async usePicture(how, name, dataUrl, link) {
      await pictureUses[how](pngFile(name, dataUrl), link);
      return true;
    },
    canSharePicture: () => attempt(() => navigator.canShare({ files: [pngFile("a.png", ",")] }), false),
    // The embedding page knows better than whoever built the release.
    builtInAddress: () => root.dataset.site || release.site,
    languages: () => [currentPage()?.lang ?? "", ...navigator.languages.map((tag) => tag.split("-")[0])],
    isNarrow: () => matchMedia("(max-width: 61.99rem)").matches,
    prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
    /** @type {(what: string, handler: Handler) => void} */
    listen: (what, handler) => listeners[what](handler),
    mark: () => attempt(() => (typeof history.state?.ladyLuck === "string" ? history.state.ladyLuck : null), null),
    setEntry,
    /** @param {string} url */
    openWindow: (url) => void open(url, "_blank", "noopener"),
    /** @type {(area: Area, key: string) => string | null} */
    storedValue: (area, key) => attempt(() => window[area].getItem(key), null),
    /** @param {Area} area */
    storedKeys: (area) => attempt(() => Object.keys(window[area]), []),
    /** @type {(area: Area, key: string, value?: string) => boolean} */
    storeValue: (area, key, value) =>
      attempt(() => {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, value);
        return true;
      }, false),
    /** @param {string} text */
    copy: async (text) => navigator.clipboard.writeText(text).then(() => true),

    /** @type {(lang: string, theme: string, title: string, game: string) => void} */
    dressPage(lang, theme, title, game) {
      root.lang = lang;
      Object.assign(root.dataset, { theme, game });
      document.title = title;
    },
    startOfPage() {
      attempt(() => history.replaceState({ ...history.state, scroll: scrollY }, ""), undefined);
      scrollTo(0, 0);
      setTimeout(() => document.querySelector("h1")?.focus({ preventScroll: true }));
    },
    /** @param {Element} list */
    followSelection(list) {
      const line = list.querySelector("[aria-selected=true]")?.getBoundingClientRect();
      const box = list.getBoundingClientRect();
      if (line) list.scrollTop += Math.min(0, line.top - box.top) + Math.max(0, line.bottom - box.bottom);
    },
    /** @type {(id: string, focus: boolean) => void} */
    reveal(id, focus) {
      let element = document.getElementById(id);
      // What has no box of its own can be neither scrolled to nor focused.
      if (element && getComputedStyle(element).display === "contents")
        element = element.querySelector("button, input, select");
      for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
        fold.open = true;
      element?.scrollIntoView({ block: "nearest" });
      if (focus) element?.focus();
      if (focus && element instanceof HTMLTextAreaElement) element.select();
    },
  };
}
