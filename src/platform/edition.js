// The file that makes this site a server's own edition. `crates/session/src/edition.rs` writes and reads it.
/* exported editionHead, editionText, oneFileWith */
/* global release, scriptAddress, siteFolder, mayFetch, once, fetchWatched, parsed */

const EDITION_START = "ladyLuckEdition(";
const EDITION_FILE = "edition.js";

/** @returns {Promise<string | undefined>} its text, as a page that may not fetch can have it */
function editionByScript() {
  return new Promise((resolve) => {
    /** @type {string | undefined} */
    let text;
    /** @type {(head: unknown, tables: unknown) => void} */
    const ladyLuckEdition = (head, tables) =>
      void (text = `${EDITION_START}${JSON.stringify(head)},\n${JSON.stringify(tables)});`);
    Object.assign(window, { ladyLuckEdition });
    const damaged = () => (text ??= EDITION_START);
    addEventListener("error", damaged);
    const script = Object.assign(document.createElement("script"), { src: siteFolder + EDITION_FILE });
    script.onload = script.onerror = () => {
      removeEventListener("error", damaged);
      resolve(text);
    };
    document.head.append(script);
  });
}

/** @param {boolean} whole or else only until the first line has come */
async function fetchEdition(whole) {
  const body = await fetchWatched(siteFolder + EDITION_FILE, "no-cache").catch((error) => {
    // Hosts refuse a missing file in several ways.
    if (error.cause >= 400 && error.cause < 500) return undefined;
    throw error;
  });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part; reader && (whole || !text.includes("\n")) && (part = (await reader.read()).value);) text += part;
  reader?.cancel().catch(() => {});
  // Some answer it with their front page.
  return reader && !text.trimStart().startsWith("<") ? text : undefined;
}

/** @type {(whole: boolean) => Promise<string | undefined>} */
function readEdition(whole) {
  if (release.id === "") return Promise.resolve(undefined);
  if (!scriptAddress) return parsed.then(() => document.getElementById("edition")?.textContent ?? undefined);
  return mayFetch ? fetchEdition(whole) : once("edition by script", editionByScript);
}

/** Nothing if the site is no edition. It fails if that cannot be known. */
const editionHead = () => once("edition's head", () => readEdition(false).then((text) => text?.split("\n")[0]));
const editionText = () => once("edition", () => readEdition(true));

/**
 * The one-file build, with an edition in it.
 * @param {string | undefined} edition
 */
async function oneFileWith(edition) {
  const page = await new Response(await fetchWatched(`${siteFolder}lady-luck.html`)).text();
  const end = page.indexOf("</head>");
  const head = page.slice(0, end).replace(/<script type="text\/plain" id="edition">[^<]*<\/script>/, "");
  const block = edition ? `<script type="text/plain" id="edition">${edition.replaceAll("<", "\\u003c")}</script>` : "";
  return head + block + page.slice(end);
}
