// From every way into the site, to every page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, expect, field, result, settled, STRICT, test } from "./fixtures.js";
import { DIST, NEXT, releaseOf, ROUTES, serve } from "./machine.js";

/** Runs in the page: goes to each route in turn, and lists those that give no answer. */
async function unanswered({ routes, embedded }) {
  const has = (selector) => document.querySelector(`body > main ${selector}`);
  const failed = [];
  // The menu leads to the first of some tabs, and each of those to the others.
  const linked = (route) => document.querySelector(`:is(header, footer, .tabs) a[href="#/${route}"]`);
  const inTabs = (route) => document.querySelector(`.tabs a[href="#/${route}"]`);
  // The myths are a part of a guide, and only old links lead to them alone.
  const isUnlisted = (route) => route === "l2/myths";
  for (const left = new Set(routes); left.size;) {
    const here = location.hash.slice(2).split("?")[0];
    const others = [...left].filter((route) => route !== here);
    const route = embedded ? others[0] : (others.find(inTabs) ?? others.find(linked) ?? others.find(isUnlisted));
    if (!route) return [...failed, ...others];
    left.delete(route);
    const last = document.querySelector("body > main");
    if (embedded) location.hash = `#/${route}?embed=1`;
    else if (isUnlisted(route)) location.hash = `#/${route}`;
    else linked(route).click();
    while (last.isConnected || !has(":is([data-result], .prose, progress, [data-error])"))
      await new Promise((waited) => setTimeout(waited, 10));
    if (has("[data-error]")) failed.push(route);
  }
  return failed;
}

async function crawl(scope, { embedded = false } = {}) {
  await settled(scope);
  await expect(scope.locator("#example")).toHaveCount(0);
  const here = await scope.evaluate(() => location.hash.slice(2).split("?")[0]);
  // About comes first: its address is one folder shallower than the others'.
  const routes = [...new Set(["about", ...ROUTES])].filter((route) => route !== here);
  expect(await scope.evaluate(unanswered, { routes, embedded })).toEqual([]);
}

for (const [way, base] of [
  ["", "/"],
  ["ru/", "/some/sub-path/"],
  ["en/l2/luck/", "/ru/l2/"],
  ["ru/about/index.html", "/a%20b/"],
])
  test(`every page is reached from ${base}${way}`, async ({ page }) => {
    const host = await serve({ headers: STRICT, base });
    await page.goto(host.url + way);
    await crawl(page);
    for (const name of ["icon", "manifest"])
      expect(await page.locator(`link[rel=${name}]`).evaluate(({ href }) => new URL(".", href).href)).toBe(host.url);
    await page.reload();
    await expect(page.locator("body > main :is([data-result], .prose)").first()).toBeVisible();
    host.close();
  });

for (const name of ["lady-luck.html", "ru/index.html"])
  test(`every page is reached from ${name} on disk`, async ({ page }) => {
    await page.goto(pathToFileURL(join(DIST, name)).href);
    await crawl(page);
  });

test("every page is reached in an embed, and from its link to the site", async ({ page, context, site }) => {
  const body = `<div class="lady-luck" data-link="l2/luck"></div><script src="${site.url}embed.js"></script>`;
  const wiki = await serve({ pages: { "page.html": body } });
  await page.goto(`${wiki.url}page.html`);
  const opened = context.waitForEvent("page");
  await page
    .frameLocator(".lady-luck iframe")
    .getByRole("link", { name: /in full/ })
    .click();
  await crawl(await opened);
  await page.bringToFront();
  await crawl(await (await page.locator(".lady-luck iframe").elementHandle()).contentFrame(), { embedded: true });
  wiki.close();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("every page is reached offline", async ({ page, site }) => {
    await page.goto(`${site.url}en/l2/luck/`);
    await expect(page.locator("body > footer")).toContainText("offline copy is ready");
    site.close();
    await page.goto(`${site.url}ru/mm1/duel/`);
    await crawl(page);
  });
});

test.describe("after a new release, on a host that caches everything for ten minutes", () => {
  const headers = { ...STRICT, "Cache-Control": "max-age=600" };
  const running = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );

  test("an open tab moves to it, and keeps the player's values", async ({ page }) => {
    const host = await serve({ headers });
    await page.goto(`${host.url}en/l2/luck/`);
    await settled(page);
    await field(page, "luc").fill("61");
    host.root = NEXT.root;
    await page.locator("#menu").click();
    await page.locator(".topics").getByRole("link", { name: "Enchant" }).click();
    await expect(result(page.locator("body > main"), "scrolls")).toBeVisible();
    await expect(page).toHaveURL(/luc=61/);
    expect(await running(page)).toContain(releaseOf(NEXT.root));
    await crawl(page);
    host.close();
  });

  test("a page from the browser's cache finds it", async ({ page }) => {
    const host = await serve({ headers });
    await page.goto(host.url);
    await settled(page);
    await page.goto("about:blank");
    host.root = NEXT.root;
    await page.goto(`${host.url}#/mm1/duel`);
    await expect(result(page, "win")).toBeVisible();
    host.close();
  });

  test("a page that the host's own cache still gives out starts it", async ({ page }) => {
    const name = "ru/l2/enchant/index.html";
    const host = await serve({ headers, root: NEXT.root, pages: { [name]: readFileSync(join(DIST, name), "utf8") } });
    await page.goto(`${host.url}ru/l2/enchant/`);
    await expect(result(page.locator("body > main"), "scrolls")).toBeVisible();
    await expect(page.locator(".bar")).toHaveCSS("display", "flex");
    host.close();
  });
});

test("a stalled download leaves the app usable, then ends with a way to try again", async ({ page, site }) => {
  await page.clock.install();
  site.stalls = /^catalogue/;
  await page.goto(`${site.url}#/l2/sheet`);
  await expect(page.locator("#menu")).toBeVisible();
  // The first page's download is tried once more before it is reported.
  await page.clock.fastForward(16_000);
  await expect.poll(() => site.requests.filter((path) => path.includes("catalogue")).length).toBe(2);
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(page.locator("[data-error=catalogue]")).toContainText("could not be downloaded", { timeout: 500 });
  }).toPass({ timeout: 10_000 });
  site.stalls = undefined;
  await button(page, "Try again").click();
  await expect(result(page, "hp")).toBeVisible();

  site.stalls = /^app-.*wasm/;
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(page.getByRole("alert")).toContainText("could not load", { timeout: 1000 });
  }).toPass();
  site.stalls = undefined;
  await button(page, "Try again").click();
  await expect(result(page, "hp")).toBeVisible();
});
