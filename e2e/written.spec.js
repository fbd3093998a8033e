// The pages that are written at build time.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { copyLink, expect, go, result, settled, test, type } from "./fixtures.js";
import { DIST, NEXT, ROUTES } from "./machine.js";

/** Keeps the app from starting until the returned function is called. */
async function holdApp(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every page has its tags, its picture and its example", async ({ page, site }) => {
    const titles = new Set();
    for (const folder of ["", ...ROUTES.map((route) => `${route}/`)].flatMap((route) => [
      `en/${route}`,
      `ru/${route}`,
    ])) {
      await page.goto(site.url + folder);
      titles.add(await page.title());
      await expect(page.locator("html")).toHaveAttribute("lang", folder.slice(0, 2));
      await expect(page.locator("main :is([data-result], .prose)").first(), folder).toBeVisible();
      await expect(page.locator("#loading")).toBeHidden();
      const awaited = await page.locator("link[rel=expect][blocking=render]").getAttribute("href");
      await expect(page.locator(`#example ~ ${awaited}`), "painting waits for the whole example").toHaveCount(1);
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /\S{3}/);
      const target = async (tag, name) => join(DIST, folder, await page.locator(tag).getAttribute(name));
      expect(readFileSync(await target('[property="og:image"]', "content")).readUInt32BE(16)).toBe(1200);
      expect(await target("link[hreflang=ru]", "href")).toBe(join(DIST, `ru${folder.slice(2)}`));
    }
    expect(titles.size).toBe(2 * (ROUTES.length + 1));
  });
});

for (const [lang, width] of [
  ["ru", 390],
  ["en", 1280],
]) {
  test(`the app takes over each ${lang} page at ${width} px with the same figures in the same places`, async ({
    browser,
    site,
  }) => {
    test.slow();
    const layout = (page) =>
      page
        .locator(
          "main :is(h1, .key-inputs, .headline .value, .groups, .words, .details > :first-child, .questions):visible",
        )
        .evaluateAll((all) =>
          all.map((part) => {
            const { x, y } = part.getBoundingClientRect();
            return [
              part.classList[0],
              Math.round(x),
              Math.round(y),
              part.matches(".value") ? part.textContent.trim() : "",
            ].join();
          }),
        );
    for (const route of ["", ...ROUTES.map((route) => `${route}/`)]) {
      const page = await browser.newPage({ serviceWorkers: "block", viewport: { width, height: 800 } });
      const release = await holdApp(page);
      await page.goto(`${site.url}${lang}/${route}`, { waitUntil: "domcontentloaded" });
      const written = await layout(page);
      release();
      await expect(page.locator("#example")).toHaveCount(0, { timeout: 60_000 });
      expect.soft(await layout(page), route).toEqual(written);
      await page.close();
    }
  });
}

test("the example never shows under a link's inputs, or mine", async ({ page, context, site }) => {
  const beforeApp = async (address, isShown) => {
    const tab = await context.newPage();
    await holdApp(tab);
    await tab.goto(site.url + address, { waitUntil: "domcontentloaded" });
    await expect(tab.locator("#example"), address).toBeVisible({ visible: isShown });
    await expect(tab.locator("#loading"), address).toBeVisible({ visible: !isShown });
    await tab.close();
  };
  await beforeApp("ru/l2/luck/#/l2/luck?theme=dark", true);
  for (const inputs of ["#/l2/luck?luc=60", "#?luc=60", "?luc=60", "#/l2/craft"])
    await beforeApp(`ru/l2/luck/${inputs}`, false);
  await page.goto(`${site.url}ru/l2/craft/`);
  await settled(page);
  await page.locator("#example").waitFor({ state: "detached" });
  await type(page, "level", "88");
  await beforeApp("ru/l2/luck/", false);
  await beforeApp("ru/mm1/duel/", true);
  await page.locator("header .tool[lang]").first().click();
  await beforeApp("ru/mm1/duel/", false);
});

test("copied links and the address bar name the calculator's page", async ({ page, context, site, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("l2/luck?luc=60&lang=ru");
  await copyLink(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site.url}ru/l2/luck/#/l2/luck?luc=60`);
  await page.goto(link);
  await expect(result(page, "death_save")).toHaveText("17 %");
  await go(page, "l2/sheet");
  await expect(page).toHaveURL(/sub-path\/ru\/l2\/sheet\/#\/l2\/sheet\?/);
  await page.reload();
  await settled(page);
  await page.goBack();
  await expect(result(page, "death_save")).toHaveText("17 %");

  await page.goto(`${pathToFileURL(join(DIST, "en/l2/luck/index.html"))}?luc=60`);
  await expect(result(page.locator("body > main"), "death_save")).toHaveText("17%");
  await go(page, "l2/craft");
});

test("a public address gives a sitemap and whole addresses in the tags", () => {
  const listed = [
    ...readFileSync(join(NEXT.root, "sitemap.xml"), "utf8").matchAll(/<loc>https:\/\/example.org\/luck\/(.*?)</g),
  ];
  expect(listed.filter(([, folder]) => existsSync(join(NEXT.root, folder, "index.html")))).toHaveLength(
    2 * (ROUTES.length + 1),
  );
  const page = readFileSync(join(NEXT.root, "ru/l2/enchant/index.html"), "utf8");
  expect(page).toContain('property="og:image" content="https://example.org/luck/ru/l2/enchant/preview.png"');
  expect(page).toContain('rel="canonical" href="https://example.org/luck/ru/l2/enchant/"');
});
