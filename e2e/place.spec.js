// On a phone, the player keeps their place, and the keyboard reaches what it should.
import { expect, go, settled, share, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 800 } });

const topOf = async (locator) => (await locator.boundingBox()).y;

test("a tick on a plan leaves the list where it is", async ({ page, open }) => {
  await open("l2/item");
  const tick = page.getByRole("link", { name: "done" }).nth(2);
  await tick.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const list = page.locator("[data-block=plan]");
  const before = await topOf(list);
  await tick.click();
  await expect(page.getByRole("link", { name: "untick" })).toBeVisible();
  await settled(page);
  expect(Math.abs((await topOf(list)) - before)).toBeLessThan(4);
});

test("Back finds my place in a guide", async ({ page, open }) => {
  await open("l2/guide/luck");
  const link = page.getByRole("link", { name: "Check your own streak" });
  await link.scrollIntoViewIfNeeded();
  const before = await topOf(link);
  await link.click();
  await settled(page);
  await page.goBack();
  await expect.poll(async () => Math.abs((await topOf(link)) - before)).toBeLessThan(4);
});

test("Escape closes the menu, wherever the focus is", async ({ page, open }) => {
  await open("l2/luck");
  for (const leave of [false, true]) {
    await page.locator("#menu").click();
    if (leave) await page.locator("#menu").blur();
    await page.keyboard.press("Escape");
    await expect(page.locator(".menu")).not.toHaveAttribute("open");
    await expect(page.locator("#menu")).toBeFocused();
  }
});

test("Share is the next stop after the answer", async ({ page, open }) => {
  await open("l2/enchant");
  await page.locator(".headline button, .words a").last().focus();
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-action=share]")).toBeFocused();
});

test("arrows move through what the search finds", async ({ page, open }) => {
  await open("l2/luck");
  await page.locator("header .find").click();
  await page.locator("dialog input").fill("tallum");
  const second = page.locator("dialog .found a").nth(1);
  await expect(second).toContainText("Tallum");
  const item = (await second.getAttribute("href")).slice(2);
  await page.keyboard.press("ArrowDown");
  await expect(second).toBeFocused();
  await page.keyboard.press("Enter");
  await expect.poll(() => page.url()).toContain(item);
});

test("a search that could not be downloaded says so, and tries again", async ({ page, open }) => {
  await open("l2/luck");
  await page.route(/world.*\.wasm/, (route) => route.abort());
  await page.locator("header .find").click();
  await page.locator("dialog input").fill("tallum");
  await expect(page.locator("dialog [role=status]")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await page.locator("dialog").getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("dialog .found a").first()).toContainText("Tallum");
});

test("a link that was cut short says so, and opens only on request", async ({ page, open }) => {
  await open("l2/luck");
  await go(page, "mm1/party");
  await share(page, "Link");
  const link = (await page.locator("dialog textarea").inputValue()).split("#/")[1];
  await open(link.slice(0, link.indexOf("&c4_")));
  await expect(page.locator("[data-error=cut]")).toContainText("cut short");
  await expect(page.locator("[data-result]")).toHaveCount(0);
  await page.getByRole("button", { name: "Use what has arrived" }).click();
  await expect(page.locator("[data-result=win]")).toBeVisible();
});
