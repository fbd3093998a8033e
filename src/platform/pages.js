// The pages that are written at build time, such as ru/l2/enchant/: where the app is among them, and how it takes over.
/* exported currentPage, currentRoute, pageAddress, siteFolder, adoptPage, takeOver */
/* global release, bundle, attempt */

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The site's own files are beside the script. Read once: a relative `src` follows the page's address as it changes. */
const scriptAddress = ownScript.src;
const siteFolder = scriptAddress ? new URL(".", scriptAddress).href : "";

/** Nothing unless the address is that of such a page. */
function currentPage() {
  const [folder, address] = [siteFolder, location.href.split(/[#?]/)[0]];
  const [, lang, route, file] = address.slice(folder.length).match(/^(\w+)\/?(.*?)\/?(index\.html)?$/) ?? [];
  if (!folder || !address.startsWith(folder) || !release.languages.includes(lang)) return undefined;
  const inputs = location.hash.startsWith("#?") ? location.hash.slice(1) : location.search;
  const link = location.hash.startsWith("#/") ? location.hash : `#/${route}${inputs}`;
  return { lang, route, link, file: file ?? "", home: folder + (file ?? "") };
}

const currentRoute = () =>
  (currentPage()?.link ?? (location.hash || (document.documentElement.dataset.link ?? ""))).slice(2).split(/[?&]/)[0];

/**
 * The path that a route's address has, so that a link from the address bar previews the right calculator. It is empty,
 * and so stays as it is, on the site's other pages and on disk.
 * @param {string} route
 */
function pageAddress(route) {
  const page = currentPage();
  if (!page || bundle) return "";
  const folders = [document.documentElement.lang, ...(Object.hasOwn(release.needs, route) ? [route] : [])];
  return `${siteFolder}${folders.join("/")}/${page.file}`;
}

/** Runs before the first paint, on a page that the host has served. */
function adoptPage() {
  // These are read when they are needed, by which time the page's address may have changed.
  for (const link of document.querySelectorAll("link"))
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  // A host's cache may give out the last release's page, whose style is gone.
  if (!isOwnPage())
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: siteFolder + release.style }),
    );
  veilExample();
}

const isOwnPage = () => (document.documentElement.dataset.release ?? "") === release.id;

/** The example is hidden unless it is just what the app will show. */
function veilExample() {
  const [root, page] = [document.documentElement, currentPage()];
  if (!page) return;
  // Offline, the English index stands in for every written page.
  root.lang = page.lang;
  const keys = attempt(() => Object.keys(localStorage), []);
  /** @param {string} start */
  const isSaved = (start) => keys.some((key) => key.startsWith(start));
  const [settingsKey, field] = release.settings;
  const settings = new URLSearchParams(attempt(() => JSON.parse(localStorage[settingsKey])[field], ""));
  const [route, query] = page.link.slice(2).split(/[?&](.*)/);
  const asked = new URLSearchParams(query);
  root.dataset.theme = asked.get("theme") ?? settings.get("theme") ?? "";
  const isExample =
    isOwnPage() &&
    route === page.route &&
    (asked.get("lang") ?? settings.get("lang") ?? page.lang) === page.lang &&
    [...asked.keys()].every((name) => name === "lang" || name === "theme") &&
    !root.dataset.records?.split(" ").some(isSaved);
  root.classList.add(isExample ? "example" : "veiled");
}

/** The example stays until the app has its whole answer, or the player reaches for the page. */
function takeOver() {
  const [root, example] = [document.documentElement, document.getElementById("example")];
  const swap = () => {
    watcher.disconnect();
    example?.remove();
    root.classList.remove("example", "veiled");
  };
  const isBusy = () => document.querySelector("body > main :is(progress, .state [role=status], .loading)");
  const watcher = new MutationObserver(() => isBusy() || swap());
  if (!example || !root.classList.contains("example") || !isBusy()) return swap();
  watcher.observe(document.body, { childList: true, subtree: true });
  // A link in the example leads to another page by itself.
  example.addEventListener("click", ({ target }) => (target instanceof Element && target.closest("a")) || swap());
  ["keydown", "popstate"].forEach((type) => addEventListener(type, swap, { once: true }));
}
