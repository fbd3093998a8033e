// Gets the WASM and its parts: from the host, or out of a bundle.
/* exported compile, link */
/* global release, scriptAddress, siteFolder */

/** A download that brings nothing for this long has failed. A slow one may take as long as it needs. */
const STALL_MS = 15_000;

/** @param {string} url */
async function fetchWatched(url) {
  const stall = new AbortController();
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), STALL_MS);
  };
  restart();
  const response = await fetch(url, { signal: stall.signal });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const watched = new TransformStream({
    transform(chunk, next) {
      restart();
      next.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return response.body.pipeThrough(watched, { signal: stall.signal });
}

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** A file is missing once a new release has replaced it. The page then reloads, past the browser's cache. */
async function moveToNewRelease() {
  /** @type {RequestInit} */
  const afresh = { cache: "reload", signal: AbortSignal.timeout(STALL_MS) };
  const script = await (await fetch(scriptAddress, afresh)).text();
  if (!script.includes("const release") || script.includes(release.id)) return;
  await (await fetch(location.href, afresh)).text();
  location.reload();
  // Until the page goes, it says that it is loading.
  await new Promise((waited) => setTimeout(waited, STALL_MS));
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance>>} */
const linked = new Map();

/**
 * @param {string} name
 * @param {Bundle | null} bundle
 */
async function compileAnew(name, bundle) {
  try {
    const bytes = bundle ? unpack(bundle.files[name]) : await fetchWatched(siteFolder + name);
    // The right MIME type, whatever the host sent.
    return await WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  } catch (error) {
    compiled.delete(name);
    const stalled = error instanceof DOMException && error.name === "AbortError";
    if (!bundle && !stalled) await moveToNewRelease().catch(() => {});
    throw error;
  }
}

/**
 * @param {string} name
 * @param {Bundle | null} bundle
 */
function compile(name, bundle) {
  const module = compiled.get(name) ?? compileAnew(name, bundle);
  compiled.set(name, module);
  return module;
}

/**
 * Adds a part to the running app. Parts share files, and starting one twice would reset its data.
 * @param {string} part
 * @param {WebAssembly.Exports} main
 * @param {Bundle | null} bundle
 */
async function link(part, main, bundle) {
  const names = release.parts[part];
  const modules = await Promise.all(names.map((name) => compile(name, bundle)));
  for (const [index, name] of names.entries()) {
    if (!linked.has(name)) linked.set(name, WebAssembly.instantiate(modules[index], { __wasm_split: main }));
    await linked.get(name);
  }
}
