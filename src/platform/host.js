// The browser calls that the WASM makes; see mod.rs. The site builder joins the scripts in this folder.
/* exported createHost */
/* global patch */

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

/** @typedef {(text: string, value?: unknown) => void} Handler */

/** @type {Record<string, (handler: Handler) => void>} */
const listeners = {
  address: (handler) => addEventListener("hashchange", () => handler("")),
  storage: (handler) => addEventListener("storage", () => handler("")),
  link: (handler) =>
    addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest("a[href^='#/']")?.getAttribute("href");
      if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        handler(link.slice(2));
      }
    }),
  host: (handler) =>
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.type !== "lady-luck:host") return;
      if (["en", "ru"].includes(data.lang)) handler("lang", data.lang);
      if (["light", "dark"].includes(data.theme)) handler("theme", data.theme);
    }),
  file: (handler) => {
    addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.files?.[0]) {
        handler(target.name, target.files[0]);
        // Choosing the same file again must count as a change.
        target.value = "";
      }
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (event.dataTransfer?.files[0]) {
        event.preventDefault();
        handler("", event.dataTransfer.files[0]);
      }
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
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {() => Promise<string>} catalogue
 * @param {boolean} hosted whether the other files of the site are beside this page
 */
function createHost(catalogue, hosted) {
  const root = document.documentElement;
  return {
    catalogue,
    wait,
    download,
    patch,
    isHosted: () => hosted,
    now: () => performance.now(),
    // A srcdoc frame has no address of its own, so the embedding page writes the link into it.
    address: () => location.hash || (root.dataset.link ?? ""),
    ownAddress: () => location.href.split(/[#?]/)[0].replace(/frame\.html$/, "index.html"),
    builtInAddress: () => root.dataset.site ?? "",
    language: () =>
      navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "ru" || code === "en") ?? "en",
    prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
    /** @type {(what: string, handler: Handler) => void} */
    listen: (what, handler) => listeners[what](handler),
    /** @type {(link: string, push: boolean) => void} */
    setAddress: (link, push) =>
      attempt(() => history[push ? "pushState" : "replaceState"](null, "", `#/${link}`), undefined),
    /** @param {string} url */
    openWindow: (url) => void open(url, "_blank", "noopener"),
    /** @param {string} key */
    storedValue: (key) => attempt(() => localStorage.getItem(key), null),
    storedKeys: () => attempt(() => Object.keys(localStorage), []),
    /** @type {(key: string, value?: string) => boolean} */
    storeValue: (key, value) =>
      attempt(() => {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        return true;
      }, false),
    /** @param {string} text */
    copy: async (text) => navigator.clipboard.writeText(text).then(() => true),
    /** @type {(file: File, limit: number) => Promise<Uint8Array | undefined>} */
    readFile: async (file, limit) => (file.size > limit ? undefined : new Uint8Array(await file.arrayBuffer())),
    /** @type {(lang: string, theme: string, title: string, game: string) => void} */
    dressPage(lang, theme, title, game) {
      root.lang = lang;
      Object.assign(root.dataset, { theme, game });
      document.title = title;
    },
    startOfPage() {
      scrollTo(0, 0);
      setTimeout(() => document.querySelector("h1")?.focus({ preventScroll: true }));
    },
    /** @param {boolean} wanted */
    showDialog(wanted) {
      const dialog = document.querySelector("dialog");
      if (wanted && !dialog?.open) dialog?.showModal();
      if (!wanted) dialog?.close();
    },
    /** @param {string} id */
    unfold: (id) => document.getElementById(id)?.setAttribute("open", ""),
    /** @type {(id: string, focus: boolean) => void} */
    reveal(id, focus) {
      const element = document.getElementById(id);
      for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
        fold.open = true;
      element?.scrollIntoView({ block: "nearest" });
      if (focus) element?.focus();
      if (focus && element instanceof HTMLTextAreaElement) element.select();
    },
    /** @param {Event} event */
    clickedIndex: ({ target }) =>
      Number((target instanceof Element && target.closest("[data-index]")?.getAttribute("data-index")) || -1),
    /** @param {PointerEvent} event */
    pointerShare({ currentTarget, clientX }) {
      const box = currentTarget instanceof Element ? currentTarget.getBoundingClientRect() : new DOMRect(0, 0, 1, 1);
      return (clientX - box.left) / box.width;
    },
  };
}
