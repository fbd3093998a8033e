import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, copyLink, expect, field, result, settled, stored, test, type } from "./fixtures.js";
import { DIST } from "./machine.js";

test("typing updates the answer and the address, and only a new route adds to history", async ({ page, open }) => {
  await open("");
  await page.getByRole("link", { name: "What the next LUC point gives" }).click();
  const length = await page.evaluate(() => history.length);
  await page.getByLabel("Level", { exact: true }).fill("110");
  for (const key of ["ArrowUp", "ArrowUp"]) await field(page, "luc").press(key);
  await expect(result(page, "death_save@110,52")).toHaveText("14%");
  await expect(page.locator("[aria-live]")).toContainText("14%");
  await expect(page).toHaveURL(/#\/l2\/luck\?level=110&luc=52&rate=60/);
  expect(await page.evaluate(() => history.length)).toBe(length);
  await field(page, "rate").fill("70");
  await page.locator("#menu").click();
  await page.getByRole("link", { name: "Craft and drops" }).click();
  await expect(page.locator("[data-thing=character]")).toContainText("LUC 52");
  await page.goBack();
  await expect(field(page, "rate")).toHaveValue("70");
});

test("a link neither reads nor writes saved inputs, and a bare route restores them", async ({ page, open }) => {
  await open("l2/luck");
  expect(await stored(page)).toEqual({});
  await field(page, "level").fill("88");
  const saved = await stored(page);
  await open("l2/luck?luc=60&colour=red");
  await expect(field(page, "level")).toHaveValue("105");
  await expect(page.locator(".notices")).toContainText("colour=red");
  expect(await stored(page)).toEqual(saved);
  await open("l2/luck");
  await expect(field(page, "level")).toHaveValue("88");
  await open("l2/nothing");
  await expect(page.locator("h1")).toHaveText("Know the odds before you roll");
  await expect(page.locator("main a")).toHaveCount(12);
});

test("bad input keeps its text, the cursor and the other inputs, and hides every result", async ({ page, open }) => {
  await open("l2/luck?level=99&luc=40&lang=ru");
  await field(page, "rate").fill("");
  await field(page, "rate").pressSequentially("17 %");
  await field(page, "rate").press("Home");
  await field(page, "rate").pressSequentially("66");
  await expect(field(page, "rate")).toHaveValue("6617 %");
  await expect(page.locator("[data-error=rate]")).toContainText("от 0 до 100");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await page.keyboard.type(",");
  await expect(result(page, "final")).toHaveText("67,2 %");
  await open("l2/luck?levels=500");
  await expect(page.locator("[data-error=levels]")).toBeVisible();
});

test("language and theme come from the browser, and can be switched", async ({ browser, open }) => {
  const page = await browser.newPage({ locale: "ru-RU", colorScheme: "dark" });
  await open("l2/luck", page);
  await expect(page.locator("h1")).toHaveText("Удача");
  await button(page, "Сменить тему").click();
  await page.getByRole("button", { name: /^EN/ }).click();
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Luck");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.close();
});

test("a link is copied, or offered as text when the clipboard refuses", async ({ page, context, open, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("l2/craft?rate=66,5");
  await copyLink(page);
  await expect(page.locator("dialog")).toContainText(/No public address is set.*Copied\./);
  const link = `${site.url}en/l2/craft/#/l2/craft?rate=66.5`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await button(page, "Copy link").click();
  await expect(page.locator("dialog textarea")).toHaveValue(link);
  await expect(page.locator("dialog textarea")).toBeFocused();
});

test("tables download as CSV and charts as SVG, with the public address", async ({ page, open }) => {
  const download = async (name) => {
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await saved.path(), "utf8");
  };
  await open("l2/luck");
  await button(page, "Picture or export: By LUC, at level 105").click();
  await button(page, "Export").click();
  await field(page, "site").fill("https://example.org/odds");
  await field(page, "format").selectOption("csv");
  expect(await download("Download")).toMatch(
    /^\ufeff"By LUC[^]*\r\n50,11%,6%\r\n[^]*https:\/\/example.org\/odds\/#\/l2\/luck/,
  );
  const svg = await download("Download SVG");
  expect(
    await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror, .curve").length,
      svg,
    ),
  ).toBe(2);
});

test("a failed download says so in both languages, and the catalogue can be retried", async ({ page, open, site }) => {
  await page.route("**/catalogue-*", (route) => route.fulfill({ body: "<html>Not found</html>" }));
  await open("l2/sheet?class=31");
  await expect(page.locator("[data-error=catalogue]")).toBeVisible();
  await page.unroute("**/catalogue-*");
  await button(page, "Try again").click();
  await expect(result(page, "hp")).toHaveText("107");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/could not load[^]*не загрузилась/);
});

test("after a crash the example opens, and my values are kept", async ({ page, open }) => {
  await open("l2/drop");
  await field(page, "kills").fill("777");
  const mine = await stored(page);
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })),
  );
  await expect(page.getByRole("alert")).toContainText(/went wrong[^]*пошло не так/);
  await button(page, "Open the example").click();
  await expect(field(page, "kills")).toHaveValue("500");
  expect(await stored(page)).toEqual(mine);
  await button(page, "Back to mine").click();
  await expect(field(page, "kills")).toHaveValue("777");
});

test("a chance next to nothing survives a reload", async ({ page, open }) => {
  await open("l2/drop");
  await field(page, "chance").fill("3e-80");
  await expect(page).toHaveURL(/chance=0\.0{79}3/);
  await page.reload();
  await expect(result(page, "dry")).toBeVisible();
});

test("a browser without scripts gets a message", async ({ browser, site }) => {
  const bare = await browser.newPage({ javaScriptEnabled: false });
  await bare.goto(site.url);
  expect(await bare.locator("body").innerText()).toMatch(/needs JavaScript[^]*нужен JavaScript/);
  await bare.close();
});

test("a slow device draws the first answer with no progress bar before it", async ({ page, open }) => {
  await page.addInitScript(() => {
    let clock = 0;
    performance.now = () => (clock += 500);
    window.bars = 0;
    new MutationObserver(() => (window.bars += document.querySelectorAll("progress").length)).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await open("l2/luck?level=105&luc=50");
  await expect(page.locator('[data-result="death_save"]')).toHaveAttribute("data-value", "0.11");
  expect(await page.evaluate(() => window.bars)).toBe(0);
});

test("the downloads keep within their budgets", async ({ open, site }) => {
  const gzipped = () =>
    // This site is no edition, so that request brings nothing.
    [...new Set(site.requests)]
      .filter((url) => !url.endsWith("edition.js"))
      .reduce(
        (sum, url) =>
          sum + gzipSync(readFileSync(join(DIST, url.split("/").pop().split("?")[0] || "index.html"))).length,
        0,
      );
  await open("l2/luck");
  expect(site.requests.join()).not.toContain("catalogue");
  expect(gzipped()).toBeLessThanOrEqual(480_000);
  await open("l2/sheet");
  expect(site.requests.join()).toContain("catalogue");
  expect(gzipped()).toBeLessThanOrEqual(900_000);
  expect(readFileSync(join(DIST, "lady-luck.html")).length).toBeLessThanOrEqual(2_500_000);
});

test("the search finds a page, a monster or a class, and a class leaves my build alone", async ({ page, open }) => {
  const find = async (query, first) => {
    await page.locator("header .find").click();
    await page.getByRole("searchbox").fill(query);
    await expect(page.locator(".found a").first()).toContainText(first);
    await page.keyboard.press("Enter");
    await settled(page);
  };
  await open("l2/sheet");
  await type(page, "level", "70");
  await find("точка", "Enchant");
  await page.locator(".tabs").getByRole("link", { name: "Was I unlucky?" }).click();
  await expect(result(page, "at_most")).toBeVisible();
  await find("red dragon", "Red Dragon");
  await expect(field(page, "monster")).toHaveText("Red Dragon");
  await find("дагер", "Treasure Hunter");
  await expect(page.locator(".key-inputs")).toContainText("Treasure Hunter");
  await expect(page.locator(".visit")).toHaveCount(0);
  await expect(page.locator("[data-thing=build]")).toContainText("Gladiator, level 70");
});
