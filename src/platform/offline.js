// Has the service worker keep the offline copy whole, and tells the page whether it is.
/* exported keepOffline */
/* global release, siteFolder */

/** The waits before each try. The first lets the answer reach the screen. */
const OFFLINE_DELAYS_MS = [1000, 3000, 15_000, 60_000];

/** Installs the host's newest worker, and has it fetch whatever its copy lacks. */
async function isCopyWhole() {
  const registration = await navigator.serviceWorker.register(`${siteFolder}service-worker.js`);
  // Without a network, the worker that is there still counts.
  if (!registration.installing) await registration.update().catch(() => {});
  const newest = registration.installing ?? registration.waiting;
  while (newest && !["activated", "redundant"].includes(newest.state))
    await new Promise((changed) => newest.addEventListener("statechange", changed, { once: true }));
  const { port1, port2 } = new MessageChannel();
  const isWhole = await new Promise((answered) => {
    port1.onmessage = ({ data }) => answered(data);
    // A worker that is stopped in the middle never answers.
    setTimeout(answered, registration.active ? 60_000 : 0, false);
    registration.active?.postMessage({ release: release.id }, [port2]);
  });
  dispatchEvent(new CustomEvent("lady-luck:offline", { detail: isWhole }));
  return isWhole && newest?.state !== "redundant";
}

function keepOffline() {
  let checking = false;
  async function check() {
    if (checking || document.hidden) return;
    checking = true;
    for (const delay of OFFLINE_DELAYS_MS) {
      await new Promise((waited) => setTimeout(waited, delay));
      if (await isCopyWhole().catch(() => false)) break;
    }
    checking = false;
  }
  check();
  addEventListener("online", check);
  // Any page of the same origin may have deleted the copy meanwhile.
  document.addEventListener("visibilitychange", check);
}
