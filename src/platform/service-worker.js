// Keeps one whole release for offline use. The app's files have their release in their addresses, so two never mix.
/* global release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `lady-luck ${scope} `;
const CACHE = prefix + release.id;
const NETWORK_PATIENCE_MS = 3000;

const INDEX = `${scope}index.html`;
const ONE_FILE = `${scope}lady-luck.html`;
const EDITION = `${scope}edition.js`;

/** @type {(url: string, cacheName: string) => Promise<Response | undefined>} */
const kept = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/**
 * One of this release's files, read to its end. It is copied: a browser refuses a page that remembers a redirect.
 * @param {string} url
 */
async function ownFile(url) {
  const isPage = [scope, INDEX, ONE_FILE].includes(url);
  // These keep their names, and during a deployment the host may still, or already, serve another release's.
  const isShared = isPage || url.startsWith(`${scope}app.js`);
  const response = await fetch(url, { cache: isShared ? "no-cache" : "default" });
  const [body, headers] = [await response.blob(), new Headers(response.headers)];
  // Some hosts answer any missing file with their front page.
  const isOwn = isShared ? (await body.text()).includes(release.id) : !body.type.startsWith("text/html");
  if (!response.ok || !isOwn) throw new Error(`${url} is not from this release`);
  // The copy is the same for every request, and `Vary: *` could not be stored at all.
  headers.delete("Vary");
  return new Response(body, { headers });
}

/** An edition may come, change or go within a release. Without a network, the copy's stays. */
async function keepEdition() {
  const response = await fetch(EDITION, { cache: "no-cache" }).catch(() => undefined);
  if (!response || response.status >= 500) return;
  const cache = await caches.open(CACHE);
  await (response.ok ? cache.put(EDITION, new Response(await response.blob())) : cache.delete(EDITION));
}

/** The host's edition, or its lack of one, if the network answers in time. Else the copy's. */
async function edition() {
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const answer = await Promise.race([fetch(EDITION, { cache: "no-cache" }), late]).catch(() => undefined);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await kept(EDITION, CACHE)) ?? new Response("", { status: 404 });
}

/** Fetches what the copy lacks. Nothing is stored unless that makes it whole. */
async function fill() {
  /** @type {(url: string, get: () => Promise<Response>) => Promise<[string, Response][]>} */
  const ifMissing = async (url, get) => ((await kept(url, CACHE)) ? [] : [[url, await get()]]);
  const fetched = await Promise.all([
    ...release.files.map((name) => ifMissing(scope + name, () => ownFile(scope + name))),
    ifMissing(INDEX, () => ownFile(INDEX).catch(() => ownFile(scope))),
    // A host may leave this download out, and the site works without it.
    ifMissing(ONE_FILE, () => ownFile(ONE_FILE)).catch(() => []),
  ]);
  await keepEdition();
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.flat().map(([url, response]) => cache.put(url, response)));
}

const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== CACHE);

/** Other releases' files go once the tab that runs this one is the only one. */
async function prune() {
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
}

/**
 * Answers a page that asks whether the copy is whole.
 * @param {ExtendableMessageEvent} event
 */
async function answer({ data, ports }) {
  const isWhole = await fill().then(
    () => true,
    () => false,
  );
  if (isWhole && data?.release === release.id) await prune();
  ports[0]?.postMessage(isWhole);
}

/**
 * The host's page or redirect if the network answers in time, else this release's copy.
 * @param {Request} request
 * @param {string} copy
 * @param {boolean} [nested] a calculator's own page, for which the copy must find the site's files from a folder down
 */
async function page(request, copy, nested) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer instanceof Response && (answer.ok || answer.type === "opaqueredirect")) return answer;
  const own = await kept(copy, CACHE);
  if (!own || !nested) return own ?? fresh;
  const text = (await own.text()).replace("<head>", `<head><base href="${scope}" />`);
  return new Response(text, { headers: own.headers });
}

/** @param {Request} request */
async function file(request) {
  // A tab may still be running an older release.
  for (const name of [CACHE, ...(await otherCaches())]) {
    const copy = await kept(request.url, name);
    if (copy) return copy;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[#?]/)[0];
  const isWritten = release.languages.some((lang) => `${url}/`.startsWith(`${scope}${lang}/`));
  if (url === scope || url === INDEX) event.respondWith(page(request, INDEX));
  else if (url === EDITION) event.respondWith(edition());
  else if (url === ONE_FILE) event.respondWith(page(request, ONE_FILE));
  else if (request.mode === "navigate" && isWritten) event.respondWith(page(request, INDEX, true));
  // A page that looks for a newer release goes past every cache, with `reload` on a `fetch` of its own.
  else if (request.cache === "reload" && request.destination === "") return;
  else if (url.startsWith(scope) && request.method === "GET") event.respondWith(file(request));
});
