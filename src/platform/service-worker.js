// Keeps one whole release for offline use. Every file but the pages has its release in its name, so two never mix.
/* global release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `lady-luck ${scope} `;
const NETWORK_PATIENCE_MS = 3000;

const INDEX = `${scope}index.html`;
const ONE_FILE = `${scope}lady-luck.html`;

/**
 * A page of this release, copied: a browser refuses to show a response that remembers a redirect.
 * @param {string} url
 */
async function ownPage(url) {
  const response = await fetch(url, { cache: "no-cache" });
  const text = await response.text();
  // During a deployment the host may still, or already, serve another release's page.
  if (!response.ok || !text.includes(release.id)) throw new Error(`${url} is not from this release`);
  return new Response(text, { headers: response.headers });
}

async function install() {
  const index = await ownPage(INDEX).catch(() => ownPage(scope));
  const cache = await caches.open(prefix + release.id);
  await cache.addAll(release.files);
  await cache.put(INDEX, index);
  // A host may leave this download out, and the site works without it.
  await ownPage(ONE_FILE).then(
    (file) => cache.put(ONE_FILE, file),
    () => {},
  );
  await worker.skipWaiting();
}

async function activate() {
  // The release before this one stays, for tabs that are still running it.
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + release.id);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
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
  const kept = await caches.match(copy, { cacheName: prefix + release.id });
  if (!kept || !nested) return kept ?? fresh;
  const text = (await kept.text()).replace("<head>", `<head><base href="${scope}" />`);
  return new Response(text, { headers: kept.headers });
}

/** @param {Request} request */
async function file(request) {
  return (
    (await caches.match(request, { cacheName: prefix + release.id })) ?? (await caches.match(request)) ?? fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[#?]/)[0];
  if (url === scope || url === INDEX) event.respondWith(page(event.request, INDEX));
  else if (url === ONE_FILE) event.respondWith(page(event.request, ONE_FILE));
  else if (event.request.mode === "navigate" && release.languages.some((lang) => url.startsWith(`${scope}${lang}/`)))
    event.respondWith(page(event.request, INDEX, true));
  else if (url.startsWith(scope) && event.request.method === "GET") event.respondWith(file(event.request));
});
