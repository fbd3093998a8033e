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

/**
 * Reads `base85` of `crates/site/src/assemble.rs`. A last group that is short is filled up with the highest digit.
 * @param {string} packed
 */
function unpack(packed) {
  const text = packed.replaceAll("!", "<").replaceAll("#", "\\") + "||||";
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(packed.length / 5)));
  for (let group = 0; 5 * group < packed.length; group++) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = 85 * word + text.charCodeAt(5 * group + place) - 40;
    words.setUint32(4 * group, word);
  }
  const bytes = new Uint8Array(words.buffer, 0, Math.floor((4 * packed.length) / 5));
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

/** @type {Map<string, Promise<unknown>>} */
const underWay = new Map();

/**
 * Does something once, unless it fails.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} work
 */
function once(key, work) {
  if (!underWay.has(key)) {
    underWay.set(key, work());
    underWay.get(key)?.catch(() => underWay.delete(key));
  }
  return /** @type {Promise<T>} */ (underWay.get(key));
}

/**
 * @template T
 * @param {string} name
 * @param {Bundle | null} bundle
 * @param {(response: Response) => Promise<T>} read
 */
async function readFile(name, bundle, read) {
  try {
    const bytes = bundle ? unpack(bundle.files[name]) : await fetchWatched(siteFolder + name);
    // The right MIME type, whatever the host sent.
    return await read(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  } catch (error) {
    const stalled = error instanceof DOMException && error.name === "AbortError";
    if (!bundle && !stalled) await moveToNewRelease().catch(() => {});
    throw error;
  }
}

/**
 * A host may answer for a missing file with a page of its own.
 * @param {Response} response
 */
async function readPack(response) {
  const pack = await response.arrayBuffer();
  if (new Uint8Array(pack)[0] !== 0) throw new Error(`${release.pack} is not WASM`);
  return pack;
}

/** @type {(source: Source, bundle: Bundle | null) => Promise<WebAssembly.Module>} */
const compile = (source, bundle) =>
  once(`compile ${source}`, async () => {
    if (typeof source === "string") return readFile(source, bundle, WebAssembly.compileStreaming);
    const pack = await once("pack", () => readFile(release.pack, bundle, readPack));
    return WebAssembly.compile(pack.slice(...source));
  });

/**
 * Adds a part to the running app. Parts share modules, and starting one twice would reset its data.
 * @param {string} part
 * @param {WebAssembly.Exports} main
 * @param {Bundle | null} bundle
 */
async function link(part, main, bundle) {
  const sources = release.parts[part];
  const modules = await Promise.all(sources.map((source) => compile(source, bundle)));
  for (const [index, source] of sources.entries())
    await once(`link ${source}`, () => WebAssembly.instantiate(modules[index], { __wasm_split: main }));
}
