// Gets the WASM and its parts: from the host, out of a bundle, or from scripts that carry them.
/* exported compile, link, mayFetch, carried */
/* global release, bundle, scriptAddress, siteFolder */

/** A sandboxed frame or a file on disk may not fetch, but may load a script. */
const mayFetch = release.id === "" || (window.origin !== "null" && location.protocol !== "file:");
/** A script shows no progress, so it is waited for this long. */
const SCRIPT_PATIENCE_MS = 60_000;

/** A download that brings nothing for this long has failed. A slow one may take as long as it needs. */
const STALL_MS = 15_000;

/**
 * @param {string} url
 * @param {RequestCache} [cache]
 */
async function fetchWatched(url, cache) {
  const stall = new AbortController();
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), STALL_MS);
  };
  restart();
  const response = await fetch(url, { signal: stall.signal, cache });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`, { cause: response.status });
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
 * Reads `base85` of `crates/site/src/packing.rs`. A last group that is short is filled up with the highest digit.
 * @param {string} packed
 */
function fromBase85(packed) {
  const text = packed.replaceAll("!", "<").replaceAll("#", "\\") + "||||";
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(packed.length / 5)));
  for (let group = 0; 5 * group < packed.length; group++) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = 85 * word + text.charCodeAt(5 * group + place) - 40;
    words.setUint32(4 * group, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((4 * packed.length) / 5));
}

/** @type {(bytes: Uint8Array<ArrayBuffer>) => ReadableStream} */
const gunzip = (bytes) => new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

/** @type {(archive: string, unpacker: string) => Promise<ArrayBuffer>} */
async function unpacked(archive, unpacker) {
  const { instance } = await WebAssembly.instantiate(fromBase85(unpacker));
  const { memory, reserve, unpack, start } = /** @type {Unpacker} */ (instance.exports);
  const packed = fromBase85(archive);
  const place = reserve(packed.length);
  new Uint8Array(memory.buffer).set(packed, place);
  const length = unpack();
  return memory.buffer.slice(start(), start() + length);
}

/** @type {(name: string, bundle: Bundle) => Promise<ArrayBuffer>} */
async function outOfBundle(name, { archives, files, unpacker }) {
  const [place, start, end] = files[name];
  return (await once(`archive ${place}`, () => unpacked(archives[place], unpacker))).slice(start, end);
}

/** @type {Map<string, (text: string | undefined) => void>} */
const awaited = new Map();
/** What a carrier script calls. */
Object.assign(window, {
  ladyLuckFile: /** @type {(name: string, text: string) => void} */ (name, text) => awaited.get(name)?.(text),
});

/** Browsers cache nothing for a sandboxed frame, so an embedding page gets each file once, and hands it to all. */
const isRelayed = window.origin === "null" && window.name === "lady-luck:relayed-parts";
// Only a frame with no origin listens, so what the page sends can reach nothing of the site's.
if (isRelayed)
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "lady-luck:file") return;
    if (data.site) document.documentElement.dataset.site = data.site;
    awaited.get(data.name)?.(data.text);
  });

/**
 * One of the release's files, by way of the script that has the same name and `.js`.
 * @param {string} name
 */
async function carried(name) {
  /** @type {(ask: () => void) => Promise<string | undefined>} */
  const arrival = (ask) =>
    new Promise((resolve) => {
      awaited.set(name, resolve);
      setTimeout(resolve, SCRIPT_PATIENCE_MS);
      ask();
    });
  const load = () => {
    const script = Object.assign(document.createElement("script"), { src: `${siteFolder}${name}.js` });
    script.onload = script.onerror = () => awaited.get(name)?.(undefined);
    document.head.append(script);
  };
  const relayed = isRelayed
    ? await arrival(() => parent.postMessage({ type: "lady-luck:file?", name }, "*"))
    : undefined;
  const text = relayed ?? (await arrival(load));
  if (!text) throw new Error(`${name} did not come`);
  return gunzip(fromBase85(text));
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
 * @param {(response: Response) => Promise<T>} read
 */
async function readFile(name, read) {
  try {
    const bytes = await (bundle
      ? outOfBundle(name, bundle)
      : mayFetch
        ? fetchWatched(siteFolder + name)
        : carried(name));
    // The right MIME type, whatever the host sent.
    return await read(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  } catch (error) {
    const stalled = error instanceof DOMException && error.name === "AbortError";
    if (!bundle && mayFetch && !stalled) await moveToNewRelease().catch(() => {});
    throw error;
  }
}

/**
 * A host may answer for a missing file with a page of its own.
 * @param {Response} response
 */
async function readPack(response) {
  const pack = await response.arrayBuffer();
  if (new Uint8Array(pack)[0] !== 0) throw new Error("a pack is not WASM");
  return pack;
}

/** @type {(source: Source) => Promise<WebAssembly.Module>} */
const compile = (source) =>
  once(`compile ${source}`, async () => {
    if (typeof source === "string") return readFile(source, WebAssembly.compileStreaming);
    const [name, start, end] = source;
    const pack = await once(name, () => readFile(name, readPack));
    return WebAssembly.compile(pack.slice(start, end));
  });

/**
 * Adds a part to the running app. Parts share modules, and starting one twice would reset its data.
 * @param {string} part
 * @param {WebAssembly.Exports} main
 */
async function link(part, main) {
  const sources = release.parts[part].map((place) => release.modules[place]);
  const modules = await Promise.all(sources.map((source) => compile(source)));
  for (const [index, source] of sources.entries())
    await once(`link ${source}`, () => WebAssembly.instantiate(modules[index], { __wasm_split: main }));
}
