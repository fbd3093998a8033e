// Starts the app. On the hosted site it fetches the WASM, and a sandboxed frame takes it from scripts. The one-file
// build and frame.js have all of it in `bundle`.
/* global release, bundle, wasm_bindgen, createHost, compile, link, keepOffline, announceCrash, announceFailure */
/* global siteFolder, currentRoute, adoptPage, takeOver, mayFetch, carried, editionHead, SCRIPT_PATIENCE_MS */

/** On a written page this script runs before the body is there. */
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(undefined),
);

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

/** The first page's parts need not wait for the main file to ask for them. If they fail, it asks again. */
function fetchAhead() {
  const needed = Object.hasOwn(release.needs, currentRoute()) ? release.needs[currentRoute()] : [];
  const layout = parent === window ? [] : ["embeds"];
  for (const place of [...needed, ...layout].flatMap((part) => release.parts[part] ?? []))
    compile(release.modules[place]).catch(() => {});
}

/** A srcdoc frame has no link to the style, and a wiki's policy might refuse one. */
async function adoptStyle() {
  if (!bundle && document.querySelector("link[rel=stylesheet]")) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(bundle?.style ?? (await new Response(await carried(release.style)).text()));
  document.adoptedStyleSheets = [sheet];
}

/** @param {Promise<void> | undefined} styled */
async function start(styled) {
  // Without it the app would answer with the stock tables, so its failure is the app's.
  const edition = editionHead().then((head) => {
    const { classList } = document.documentElement;
    // A written page's example is not that server's.
    if (head !== undefined && classList.contains("example")) classList.replace("example", "veiled");
  });
  edition.catch(() => {});
  // An example is painted first. A hidden tab paints nothing, so the wait has a limit.
  if (document.documentElement.classList.contains("example"))
    await new Promise((painted) => {
      parsed.then(() => requestAnimationFrame(() => setTimeout(painted)));
      setTimeout(painted, 1000);
    });
  const isHosted = !bundle && mayFetch && release.id !== "";
  Object.assign(window, { ladyLuckHost: { ...createHost(isHosted), loadPart } });
  const main = compile(release.wasm).then((module) => wasm_bindgen({ module_or_path: module }));
  /** @type {(part: string, callback: number, data: number) => Promise<void>} */
  async function loadPart(part, callback, data) {
    const exports = await main;
    const loaded = await link(part, exports).then(
      () => true,
      () => false,
    );
    /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, loaded);
  }
  fetchAhead();
  await Promise.all([main, parsed, edition, styled]);
  await wasm_bindgen.show();
  takeOver();
  // A bundle may come after the frame has given up on it.
  document.querySelectorAll("body > .splash").forEach((notice) => notice.remove());
  if (parent !== window) reportHeight();
  if (isHosted && parent === window && navigator.serviceWorker) keepOffline();
}

/** The whole app in one script, for when this release's parts are not there. */
function loadFrameScript() {
  const script = Object.assign(document.createElement("script"), { src: `${siteFolder}frame.js` });
  script.onerror = announceFailure;
  setTimeout(() => "ladyLuck" in window || announceFailure(), SCRIPT_PATIENCE_MS);
  document.head.append(script);
}

/** @param {Promise<void>} [styled] */
function run(styled) {
  /** @param {unknown} error */
  const isPanic = (error) => error instanceof WebAssembly.RuntimeError;
  const started = start(styled);
  started.catch((error) => (isPanic(error) ? announceCrash() : announceFailure()));
  addEventListener("error", ({ error }) => isPanic(error) && announceCrash());
  addEventListener("unhandledrejection", ({ reason }) => isPanic(reason) && announceCrash());
  /** @param {string} link */
  const calculate = (link) => started.then(() => wasm_bindgen.calculate(String(link))).then(JSON.parse);
  Object.assign(window, { ladyLuck: { calculate } });
}

if (bundle) {
  run(adoptStyle());
} else if (mayFetch) {
  adoptPage();
  run();
} else {
  if (location.protocol !== "about:") adoptPage();
  const styled = adoptStyle();
  fetchAhead();
  editionHead();
  Promise.all([compile(release.wasm), styled]).then(() => run(), loadFrameScript);
}
