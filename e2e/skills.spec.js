import { button, expect, field, go, pick, result, settled, shelf, test, type, unfolded, value } from "./fixtures.js";

test("a buffed, geared Adventurer takes six actions from an empty start, on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open("l2/sheet");
  await button(page, "Start empty").click();
  await expect(page.getByText("Buffs on: 0")).toBeVisible();
  await pick(page, "class", "adventurer");
  await field(page, "level").fill("76");
  await button(page, "Typical outfit").click();
  await expect(field(page, "items/0")).toContainText("Angel Slayer");
  const attack = await value(page, "patk");
  await button(page, "Might").click();
  await expect(button(page, "Might")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByText("Buffs on: 23")).toBeVisible();
  expect(await value(page, "patk")).toBeLessThan(attack);
  await expect(page.locator(".headline")).toBeInViewport();
});

test("on a phone the sheet's slots stand around its stats, and the best dyes among the dyes", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 667 });
  await open("l2/sheet");
  const top = async (part) => (await part.boundingBox()).y;
  const parts = [".key-inputs", ".slots.armor", ".headline", ".slots.jewels"].map((part) => page.locator(part));
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  const tops = await Promise.all(parts.map(top));
  expect(tops).toEqual([...tops].sort((one, other) => one - other));
  await expect(field(page, "monster")).toHaveCount(0);
  await field(page, "dye_goal").selectOption("patk");
  const best = page.locator("[data-block=best_dyes]");
  await expect(best).toContainText(/You lose.*DEX −5.*Atk\. Spd\.\s−/);
  const gap = (await top(best)) - (await top(field(page, "dye_goal")));
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(100);
});

test("a picker shows what each choice changes, and sorts by it", async ({ page, open }) => {
  await open("l2/sheet?class=94&level=78&items=6579&monster=21321");
  await (await unfolded(page, "dyes/add")).click();
  await field(page, "sort").selectOption({ label: "Best first: Cast. Spd." });
  await expect(page.getByText(/Comparing/)).toHaveCount(0);
  await expect(page.locator("#choice-0")).toContainText(/WIT \+4.*Cast\. Spd\.\s\+\d+/);
  await page.locator("#choice-0").click();
  await expect(page).toHaveURL(/dyes=[^&]*wit4/);
});

test("a saved build becomes the enemy, on the fight and skill pages alike", async ({ page, open }) => {
  await open("l2/fight");
  await type(page, "name", "Glad");
  await shelf(page, "build");
  await button(page, "Save this one").click();
  await pick(page, "class", "sorcerer");
  await pick(page, "enemy/entry", "Glad");
  await expect(page.locator("[data-thing=target]")).toContainText("Glad");
  await expect(page.locator("[data-table=sides]")).toContainText("Gladiator");
  await go(page, "l2/skill");
  await pick(page, "skill", "sleep");
  await expect(page.locator(".summary")).toContainText("Glad");
  await expect(result(page, "lands")).toBeVisible();
  await go(page, "l2/farm");
  await page.locator("[data-table=farm] tbody a").first().click();
  await expect(field(page, "monster")).toBeVisible();
  await expect(result(page, "rotation_win")).toBeVisible();
});

test("my prices and my ticked shopping list outlast Reset and a reload", async ({ page, open }) => {
  await open("l2/item");
  const before = await value(page, "make_cost");
  await page.locator('[data-table=plan] a[href$="line=4114"]').first().click();
  await field(page, "prices/line/4114").fill("1kk");
  await button(page.locator("dialog"), "Close").click();
  await page.locator("[data-block=shopping] summary").click();
  await expect.poll(() => value(page, "make_cost")).toBeGreaterThan(before);
  await page.locator("[data-table=shopping] tr", { hasText: "Enria" }).getByText("got it").click();
  await expect(result(page, "need@4042")).toHaveCount(0);
  await page.locator("[data-action=reset]").click();
  await page.reload();
  await page.locator("[data-block=shopping] summary").click();
  await expect(result(page, "need@4114")).toBeVisible();
  await expect(result(page, "need@4042")).toHaveCount(0);
  await page.locator('[data-table=plan] a[href$="line=4114"]').first().click();
  await expect(field(page, "prices/line/4114")).toHaveValue("1000000");
});

test("a material is a step aside from the plan, and Back returns to my sword", async ({ page, open }) => {
  await open("l2/item");
  await type(page, "count", "2");
  await settled(page);
  const hours = await value(page, "hours");
  await page.locator("[data-table=plan]").getByRole("link", { name: "Gemstone B" }).click();
  await expect(field(page, "item")).toContainText("Gemstone B");
  await page.goBack();
  await expect(field(page, "count")).toHaveValue("2");
  await expect.poll(() => value(page, "hours")).toBe(hours);
});

test("the best buffs are put on with one tap, and only the pages about the world download its tables", async ({
  page,
  open,
  site,
}) => {
  await open("l2/buffs");
  const promised = await value(page, "dps");
  await page.getByText(/Put on this set/).click();
  await page.getByText(/Take it into the fight/).click();
  await expect(result(page, "swings_mean")).toBeVisible();
  expect(await value(page, "rotation_dps")).toBeCloseTo(promised, 6);
  await expect(page.locator("[data-block=hit_curve] svg")).toBeVisible();
  expect(site.requests.join()).not.toContain("world");
  await go(page, "l2/level");
  expect(site.requests.join()).toContain("world");
});
