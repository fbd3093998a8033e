// Starts the app. On the hosted site it fetches the WASM; the bundled builds carry it in `bundle`.
/* global release, bundle, wasm_bindgen, createHost */

const { FAILED_TO_LOAD, CRASHED } = release.messages;

/** @param {Message} message */
function announceFailure(message) {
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
 * @returns {Promise<Response>}
 */
async function load(what) {
  if (bundle) {
    const text = atob(bundle[what]);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }
  const response = await fetch(release[what]);
  if (!response.ok) throw new Error(`${release[what]}: ${response.status}`);
  return response;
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

async function start() {
  if (bundle) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(bundle.style);
    document.adoptedStyleSheets = [sheet];
  }
  document.documentElement.dataset.site = release.site || (document.documentElement.dataset.site ?? "");
  Object.assign(window, { ladyLuckHost: createHost(async () => (await load("catalogue")).text(), !bundle) });
  // Rewrapping gives the right MIME type, whatever the host sent.
  const wasm = new Response((await load("wasm")).body, { headers: { "Content-Type": "application/wasm" } });
  await wasm_bindgen({ module_or_path: wasm });
  document.getElementById("loading")?.remove();
  if (parent !== window) reportHeight();
  // The offline copy is fetched only after the first answer is on screen.
  if (!bundle && parent === window)
    setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), 1000);
}

if (!bundle && (window.origin === "null" || location.protocol === "file:")) {
  // A sandboxed frame or a file on disk may not fetch, but may load a script.
  document.head.append(
    Object.assign(document.createElement("script"), {
      src: "frame.js",
      onerror: () => announceFailure(FAILED_TO_LOAD),
    }),
  );
} else {
  const started = start();
  started.catch((error) => announceFailure(error instanceof WebAssembly.RuntimeError ? CRASHED : FAILED_TO_LOAD));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && announceFailure(CRASHED));
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason instanceof WebAssembly.RuntimeError && announceFailure(CRASHED),
  );
  /** @param {string} link */
  const calculate = (link) => started.then(() => wasm_bindgen.calculate(String(link))).then(JSON.parse);
  Object.assign(window, { ladyLuck: { calculate } });
}
