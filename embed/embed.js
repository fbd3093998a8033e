/*
 * Lady Luck embeds (MIT licence). Turns
 *   <div class="lady-luck" data-link="l2/luck?level=105&luc=50">a static table</div>
 * into a live calculator in a sandboxed frame. The table stays until the frame is ready.
 *
 * The div may also have data-lang="en|ru", data-theme="light|dark" and data-title.
 * This script's tag may have data-frame="srcdoc", for a page that may not frame other hosts, and data-site,
 * the address for "open in full" when this script comes from a CDN.
 */
(() => {
  // Every snippet brings this script. The first copy serves them all.
  const RUNNING = Symbol.for("lady-luck");
  if (RUNNING in window) return void document.dispatchEvent(new Event("lady-luck:scan"));
  Object.assign(window, { [RUNNING]: true });

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { origin, pathname } = new URL(script.src);
  // A CDN's short address, such as /npm/lady-luck@1, names the package's folder. The folder above it is not ours.
  const isShort = !pathname.endsWith(".js");
  const folder = isShort ? origin + pathname.replace(/\/?$/, "/") : new URL(".", script.src).href;
  const LINK = /^[a-z\d]+(\/[a-z]+)+(\?[^#]*)?$/;
  const FILE = /^\w+-[\da-f]+\.(wasm|css)$/;
  const MAX_HEIGHT = 20000;
  /** After this long, a download of the app has stalled, and each frame tries for itself. */
  const PATIENCE_MS = 45_000;
  /** @type {Map<HTMLElement, HTMLIFrameElement | null>} */
  const frames = new Map();
  // Script CDNs serve pages as plain text.
  let useSrcdoc = isShort || script.dataset.frame === "srcdoc";

  /**
   * The div's own choice, else its link's, else the page's.
   * @param {HTMLElement} box
   */
  function appearance(box) {
    const query = new URLSearchParams(box.dataset.link?.split("?")[1]);
    /** @type {(name: string, allowed: string[]) => string | undefined} */
    const asked = (name, allowed) =>
      [box.dataset[name], query.get(name)].map(String).find((value) => allowed.includes(value));
    // Sites mark their themes in many ways, but light text always means a dark one.
    const colour = getComputedStyle(box).color;
    const [red, green, blue] = (colour.match(/[\d.]+/g) ?? []).map(Number);
    const lightText = colour.startsWith("rgb") ? red + green + blue > 420 : red > (colour.startsWith("l") ? 60 : 0.6);
    return {
      lang:
        asked("lang", ["en", "ru"]) ?? (box.closest("[lang]")?.getAttribute("lang")?.startsWith("ru") ? "ru" : "en"),
      theme: asked("theme", ["light", "dark"]) ?? (lightText ? "dark" : "light"),
    };
  }

  /** @param {string} text */
  const quoted = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

  /** @param {HTMLElement} box */
  function load(box) {
    const link = box.dataset.link ?? "";
    const hash = `#/${link}${link.includes("?") ? "&" : "?"}${new URLSearchParams({ embed: "1", ...appearance(box) })}`;
    const frame = document.createElement("iframe");
    frame.name = "lady-luck:relayed-parts";
    frame.title = box.dataset.title || "Lady Luck";
    frame.setAttribute("sandbox", "allow-scripts allow-popups allow-popups-to-escape-sandbox");
    frame.style.cssText = "display: block; width: 100%; height: 0; border: 0; visibility: hidden";
    if (useSrcdoc) {
      const root = `<html data-link=${quoted(hash)}>`;
      frame.srcdoc = `<!doctype html>${root}<meta charset="utf-8"><body><script src=${quoted(`${folder}frame-start.js`)}></script>`;
    } else {
      frame.loading = "lazy";
      frame.src = `${folder}frame.html${hash}`;
    }
    frames.get(box)?.remove();
    frames.set(box, frame);
    box.prepend(frame);
  }

  /**
   * Browsers cache nothing for a sandboxed frame, so this page fetches each file of the app once and hands it to each.
   * @type {Map<string, Promise<unknown>>}
   */
  const files = new Map();

  /**
   * Its script runs in a blank frame of its own, away from this page's globals. Gives nothing if it fails.
   * @param {string} name
   */
  function fetchFile(name) {
    const blank = Object.assign(document.createElement("iframe"), { hidden: true });
    return new Promise((resolve) => {
      blank.onload = () => {
        if (!blank.contentDocument || !blank.contentWindow) return resolve(undefined);
        /** @type {(name: string, text: string) => void} */
        const ladyLuckFile = (_, text) => resolve(text);
        Object.assign(blank.contentWindow, { ladyLuckFile });
        const carrier = document.createElement("script");
        carrier.onload = carrier.onerror = () => resolve(undefined);
        setTimeout(resolve, PATIENCE_MS);
        carrier.src = `${folder}${name}.js`;
        blank.contentDocument.head.append(carrier);
      };
      document.body.append(blank);
    }).finally(() => blank.remove());
  }

  /** @type {(frame: HTMLIFrameElement, name: string) => Promise<void>} */
  async function hand(frame, name) {
    if (!files.has(name)) files.set(name, fetchFile(name));
    const text = await files.get(name);
    // A failed download is tried again for the next frame.
    if (!text) files.delete(name);
    frame.contentWindow?.postMessage({ type: "lady-luck:file", name, text, site: script.dataset.site }, "*");
  }

  const nearView = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        nearView.unobserve(target);
        load(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "600px" },
  );

  /** Finds new embeds, and tells the live ones how the page looks now. */
  function scan() {
    for (const box of document.querySelectorAll("div.lady-luck")) {
      if (box instanceof HTMLElement && !frames.has(box) && LINK.test(box.dataset.link ?? "")) {
        frames.set(box, null);
        nearView.observe(box);
      }
    }
    // A sandboxed frame has no origin to address, and these two words are no secret.
    frames.forEach((frame, box) =>
      frame?.contentWindow?.postMessage({ type: "lady-luck:host", ...appearance(box) }, "*"),
    );
  }

  addEventListener("message", ({ source, data }) => {
    for (const [box, frame] of frames) {
      if (!frame || source !== frame.contentWindow) continue;
      if (data?.type === "lady-luck:file?" && FILE.test(data.name)) hand(frame, data.name);
      if (data?.type !== "lady-luck:height" || !(data.height > 0)) continue;
      frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
      if (frame.style.visibility === "hidden") {
        frame.style.visibility = "";
        [...box.childNodes].filter((node) => node !== frame).forEach((node) => node.remove());
        scan();
      }
    }
  });

  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    if (!useSrcdoc && effectiveDirective === "frame-src" && blockedURI.startsWith(new URL(folder).origin)) {
      useSrcdoc = true;
      frames.forEach((frame, box) => frame && load(box));
    }
  });

  function start() {
    scan();
    const observer = new MutationObserver(scan);
    [document.documentElement, document.body].forEach((element) => observer.observe(element, { attributes: true }));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", scan);
    document.addEventListener("lady-luck:scan", scan);
    // A page that fades between themes still has the old colour when its attributes change.
    document.addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && scan());
    document.addEventListener("animationend", scan);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
