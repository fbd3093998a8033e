// Keeps one whole release for offline use. Every file but the page has its release in its name, so two never mix.
/* global release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `lady-luck ${scope} `;
const NETWORK_PATIENCE_MS = 3000;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  // During a deployment the host may still, or already, serve another release's page.
  if (!(await page.clone().text()).includes(release.id)) throw new Error("the page is from another release");
  const cache = await caches.open(prefix + release.id);
  await cache.addAll(release.files);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  // The release before this one stays, for tabs that are still running it.
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + release.id);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest page if the network answers in time, else this release's.
 * @param {string} url
 */
async function page(url) {
  const fresh = await fetch(url, {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(NETWORK_PATIENCE_MS),
  }).catch(() => undefined);
  return fresh?.ok ? fresh : ((await caches.match(scope, { cacheName: prefix + release.id })) ?? fetch(url));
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
  if (url === scope || url === `${scope}index.html`) event.respondWith(page(url));
  else if (url.startsWith(scope) && event.request.method === "GET") event.respondWith(file(event.request));
});
