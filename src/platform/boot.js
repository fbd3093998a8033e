// Starts the app. On the hosted site it fetches the WASM. The bundled builds carry it in `bundle`, and a sandboxed
// frame gets that from the embedding page or from frame.js.
/* global release, bundle, wasm_bindgen, createHost, compile, link, keepOffline, announceCrash, announceFailure */
/* global ownScript, siteFolder, currentRoute, adoptPage, takeOver */

/** On a written page this script runs before the body is there. */
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(undefined),
);
/** A script shows no progress, so a frame waits this long for the whole app. */
const BUNDLE_PATIENCE_MS = 60_000;

/** Tells an embedding page how tall the content is, now and whenever that changes. */
function reportHeight() {
  const post = () =>
    parent.postMessage(
      { type: "lady-luck:height", height: Math.ceil(document.body.getBoundingClientRect().height) },
      "*",
    );
  // A hidden frame is not laid out until asked, so its observer would stay silent.
  post();
  new ResizeObserver(post).observe(document.body);
}

/** @param {Bundle | null} bundle */
async function start(bundle) {
  // An example is painted first. A hidden tab paints nothing, so the wait has a limit.
  if (document.documentElement.classList.contains("example"))
    await new Promise((painted) => {
      parsed.then(() => requestAnimationFrame(() => setTimeout(painted)));
      setTimeout(painted, 1000);
    });
  if (bundle) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(bundle.style);
    document.adoptedStyleSheets = [sheet];
  }
  const isHosted = !bundle && release.id !== "";
  Object.assign(window, { ladyLuckHost: { ...createHost(isHosted), loadPart } });
  const main = compile(release.wasm, bundle).then((module) => wasm_bindgen({ module_or_path: module }));
  /** @type {(part: string, callback: number, data: number) => Promise<void>} */
  async function loadPart(part, callback, data) {
    const exports = await main;
    const loaded = await link(part, exports, bundle).then(
      () => true,
      () => false,
    );
    /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, loaded);
  }
  // The first page's parts need not wait for the main file to ask for them. If they fail, it asks again.
  const needed = Object.hasOwn(release.needs, currentRoute()) ? release.needs[currentRoute()] : [];
  for (const name of needed.flatMap((part) => release.parts[part])) compile(name, bundle).catch(() => {});
  await Promise.all([main, parsed]);
  await wasm_bindgen.show();
  takeOver();
  // A bundle may come after the frame has given up on it.
  document.querySelectorAll("body > .splash").forEach((notice) => notice.remove());
  if (parent !== window) reportHeight();
  if (isHosted && parent === window && navigator.serviceWorker) keepOffline();
}

/** @param {() => void} late called unless the app has started in time */
const unlessStarted = (late) => setTimeout(() => "ladyLuck" in window || late(), BUNDLE_PATIENCE_MS);

/** A sandboxed frame or a file on disk may not fetch, but may load a script. */
function loadFrameScript() {
  const script = Object.assign(document.createElement("script"), { src: `${siteFolder}frame.js` });
  script.onerror = announceFailure;
  unlessStarted(announceFailure);
  document.head.append(script);
}

/** Only a frame with no origin asks, so what the page sends can reach nothing of the site's. */
function askEmbeddingPage() {
  const waiting = unlessStarted(announceFailure);
  addEventListener("message", function answered({ source, data }) {
    if (source !== parent || data?.type !== "lady-luck:app") return;
    removeEventListener("message", answered);
    clearTimeout(waiting);
    if (data.site) document.documentElement.dataset.site = data.site;
    const app = JSON.parse(data.app ?? "{}");
    if (app.id === release.id) run(app.bundle);
    else loadFrameScript();
  });
  parent.postMessage({ type: "lady-luck:app?" }, "*");
}

/** @param {Bundle | null} bundle */
function run(bundle) {
  /** @param {unknown} error */
  const isPanic = (error) => error instanceof WebAssembly.RuntimeError;
  const started = start(bundle);
  started.catch((error) => (isPanic(error) ? announceCrash() : announceFailure()));
  addEventListener("error", ({ error }) => isPanic(error) && announceCrash());
  addEventListener("unhandledrejection", ({ reason }) => isPanic(reason) && announceCrash());
  /** @param {string} link */
  const calculate = (link) => started.then(() => wasm_bindgen.calculate(String(link))).then(JSON.parse);
  Object.assign(window, { ladyLuck: { calculate } });
}

if (ownScript.dataset.relay) {
  ownScript.dispatchEvent(new CustomEvent("lady-luck:app", { detail: JSON.stringify({ id: release.id, bundle }) }));
} else if (bundle) {
  run(bundle);
} else if (window.origin === "null" && window.name === "lady-luck:relayed") {
  askEmbeddingPage();
} else {
  adoptPage();
  const mayFetch = release.id === "" || (window.origin !== "null" && location.protocol !== "file:");
  if (mayFetch) run(null);
  else loadFrameScript();
}
