// Starts the app. On the hosted site it fetches the WASM. The bundled builds carry it in `bundle`, and a sandboxed
// frame gets that from the embedding page or from frame.js.
/* global release, bundle, wasm_bindgen, createHost, ownScript, siteFolder, currentPage, veilExample, takeOver */

const { FAILED_TO_LOAD, CRASHED } = release.messages;
/** On a written page this script runs before the body is there. */
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(undefined),
);
/** The waits before each try at the offline copy. The first lets the answer reach the screen. */
const INSTALL_DELAYS_MS = [1000, 3000, 15_000, 60_000];

/** @param {Message} message */
async function announceFailure(message) {
  await parsed;
  document.documentElement.classList.remove("example", "veiled");
  const alert = Object.assign(document.createElement("div"), { className: "splash", role: "alert" });
  alert.append(
    ...Object.entries(message).map(([lang, textContent]) =>
      Object.assign(document.createElement("p"), { textContent, lang }),
    ),
  );
  document.body.replaceChildren(alert);
}

/**
 * @param {"wasm" | "catalogue"} what
 * @param {Bundle | null} bundle
 * @returns {Promise<Response>}
 */
async function load(what, bundle) {
  if (bundle) {
    const text = atob(bundle[what]);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }
  return fetchOwn(release[what]);
}

/** @param {string} name */
async function fetchOwn(name) {
  const response = await fetch(siteFolder() + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * Rewrapping gives the right MIME type, whatever the host sent.
 * @param {Response} response
 */
const asWasm = (response) => new Response(response.body, { headers: { "Content-Type": "application/wasm" } });

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance>>} */
const linked = new Map();

/** @param {string} name */
function compile(name) {
  const module = compiled.get(name) ?? WebAssembly.compileStreaming(fetchOwn(name).then(asWasm));
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}

/**
 * Adds a part to the running app. Parts share files, and starting one twice would reset its data.
 * @param {string} part
 * @param {WebAssembly.Exports} main
 */
async function link(part, main) {
  const names = release.parts[part];
  const modules = await Promise.all(names.map(compile));
  for (const [index, name] of names.entries()) {
    if (!linked.has(name)) linked.set(name, WebAssembly.instantiate(modules[index], { __wasm_split: main }));
    await linked.get(name);
  }
}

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

/** Whether the service worker now holds a whole release. */
async function installed() {
  const registration = await navigator.serviceWorker.register(`${siteFolder()}service-worker.js`);
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return worker?.state !== "redundant";
}

async function keepOffline() {
  for (const delay of INSTALL_DELAYS_MS) {
    await new Promise((waited) => setTimeout(waited, delay));
    if (await installed().catch(() => false)) return;
  }
  addEventListener("online", keepOffline, { once: true });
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
  document.documentElement.dataset.site = release.site || (document.documentElement.dataset.site ?? "");
  const host = createHost(async () => (await load("catalogue", bundle)).text(), !bundle);
  Object.assign(window, { ladyLuckHost: { ...host, loadPart } });
  /** @type {[Response, Glue]} */
  const [wasm, glue] = await Promise.all([
    load("wasm", bundle),
    bundle ? { ...wasm_bindgen, default: wasm_bindgen } : import(new URL(release.glue, ownScript.src).href),
  ]);
  const main = glue.default({ module_or_path: asWasm(wasm) });
  /** @type {(part: string, callback: number, data: number) => Promise<void>} */
  async function loadPart(part, callback, data) {
    const exports = await main;
    const loaded = await link(part, exports).then(
      () => true,
      () => false,
    );
    /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, loaded);
  }
  // The first page's part need not wait for the main file to ask for it.
  const route = (currentPage()?.link ?? location.hash).slice(2).split("?")[0];
  if (!bundle && Object.hasOwn(release.needs, route)) release.parts[release.needs[route]].forEach(compile);
  await Promise.all([main, parsed]);
  await glue.show();
  takeOver();
  document.getElementById("loading")?.remove();
  if (parent !== window) reportHeight();
  if (!bundle && parent === window && navigator.serviceWorker) keepOffline();
  return glue;
}

/** A sandboxed frame or a file on disk may not fetch, but may load a script. */
function loadFrameScript() {
  const script = document.createElement("script");
  script.src = new URL("frame.js", ownScript.src).href;
  script.onerror = () => announceFailure(FAILED_TO_LOAD);
  document.head.append(script);
}

/** Only a frame with no origin asks, so what the page sends can reach nothing of the site's. */
function askEmbeddingPage() {
  addEventListener("message", function answered({ source, data }) {
    if (source !== parent || data?.type !== "lady-luck:app") return;
    removeEventListener("message", answered);
    const app = JSON.parse(data.app ?? "{}");
    if (app.id === release.id) run(app.bundle);
    else loadFrameScript();
  });
  parent.postMessage({ type: "lady-luck:app?" }, "*");
}

/** @param {Bundle | null} bundle */
function run(bundle) {
  const started = start(bundle);
  started.catch((error) => announceFailure(error instanceof WebAssembly.RuntimeError ? CRASHED : FAILED_TO_LOAD));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && announceFailure(CRASHED));
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason instanceof WebAssembly.RuntimeError && announceFailure(CRASHED),
  );
  /** @param {string} link */
  const calculate = (link) => started.then((glue) => glue.calculate(String(link))).then(JSON.parse);
  Object.assign(window, { ladyLuck: { calculate } });
}

veilExample();
if (ownScript.dataset.relay) {
  ownScript.dispatchEvent(new CustomEvent("lady-luck:app", { detail: JSON.stringify({ id: release.id, bundle }) }));
} else if (bundle || (window.origin !== "null" && location.protocol !== "file:")) {
  run(bundle);
} else if (window.origin === "null" && window.name === "lady-luck:relayed") {
  askEmbeddingPage();
} else {
  loadFrameScript();
}
