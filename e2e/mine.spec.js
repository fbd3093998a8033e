// Nothing that a player enters is lost: across pages, Back, reloads, other people's links and two tabs.
import { readFileSync } from "node:fs";
import { button, expect, field, go, pick, result, settled, stored, test, type, unfolded } from "./fixtures.js";

const shows = async (page, values) => {
  for (const [name, text] of Object.entries(values)) await expect(field(page, name)).toHaveValue(text);
};

test("Back shows my current values", async ({ page, open }) => {
  await open("l2/luck");
  await go(page, "l2/craft");
  await type(page, "luc", "62");
  await type(page, "luc_table", "62\t500");
  await page.goBack();
  await type(page, "rate", "70");
  await go(page, "l2/craft");
  await shows(page, { luc: "62" });
  await expect(page).toHaveURL(/luc_table=62:500/);
  await type(page, "luc_table", "");
  await page.goBack();
  await expect(page).toHaveURL(/l2\/luck\?level=105&luc=62&rate=70(?!.*luc_table)/);
});

test("Back keeps a language chosen after a link's", async ({ page, open }) => {
  await open("l2/luck?level=99&lang=ru");
  await go(page, "l2/craft");
  await page.getByRole("button", { name: /^EN/ }).click();
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Luck");
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Luck");
});

for (const [own, link, next] of [
  ["l2/luck", "l2/blow?level=90&luc=40", "l2/craft"],
  ["mm1/character", "mm1/duel?class=cleric&level=3", "mm1/attack"],
]) {
  test(`a friend's ${link} is a visit until I keep it`, async ({ page, open }) => {
    await open(own);
    await type(page, "level", "77");
    const mine = await stored(page);
    await open(link);
    await type(page, "level", "12");
    await page.locator(".neighbours [aria-current]").click();
    await go(page, next);
    await page.reload();
    await shows(page, { level: "12" });
    expect(await stored(page)).toEqual(mine);
    await button(page, "Back to mine").click();
    await shows(page, { level: "77" });
    await page.goBack();
    await button(page, "Keep as mine").click();
    await open(own);
    await shows(page, { level: "12" });
    await expect(page.locator(".visit")).toHaveCount(0);
  });
}

test("a myth's link leaves my build alone", async ({ page, open }) => {
  await open("l2/sheet");
  await type(page, "level", "70");
  await go(page, "l2/myths");
  await page.locator("main a[href*=base_int]").click();
  await expect(page.locator("summary", { hasText: "own values" })).toContainText("INT: 46");
  await pick(page, "class", "archmage");
  await button(page, "Back to mine").click();
  await shows(page, { level: "70", base_int: "", passives: "auto" });
});

test("a link's server tables follow me", async ({ page, open }) => {
  await open("l2/luck");
  await type(page, "rate", "70");
  await open("l2/tables?luc_table=50:300");
  await go(page, "l2/luck");
  await shows(page, { level: "105", luc: "50" });
  // 2.18^1.5 × 1.3^3 × 1.8 = 12.7, where the built-in 1.249 gives 11.3.
  await expect(result(page, "death_save")).toHaveText("12%");
});

test("inputs that do not matter now survive a reload", async ({ page, open }) => {
  await open("l2/enchant");
  await field(page, "scroll").selectOption("cheapest");
  await expect(page.locator("label[for=in-price_item]")).toContainText("example");
  await type(page, "price_item", "77kk");
  await expect(page.locator("label[for=in-price_item]")).not.toContainText("example");
  await field(page, "rates").selectOption("custom");
  await type(page, "custom", "100,100,100,50,50,50,50,50");
  await field(page, "scroll").selectOption("blessed");
  await field(page, "rates").selectOption("modern");
  await page.reload();
  await field(page, "scroll").selectOption("cheapest");
  await field(page, "rates").selectOption("custom");
  await shows(page, { price_item: "77kk", custom: "100,100,100,50,50,50,50,50" });

  await go(page, "mm1/party");
  await type(page, "c6_hp", "33");
  await type(page, "size", "4");
  await page.reload();
  await type(page, "size", "6");
  await shows(page, { c6_hp: "33" });
});

test("no luck, by the rates or by the box, keeps my LUC", async ({ page, open }) => {
  await open("l2/enchant");
  await type(page, "luc", "62");
  await field(page, "rates").selectOption("high_five");
  await expect(page).toHaveURL(/luc=none/);
  await go(page, "l2/luck");
  await expect(field(page, "luc")).toHaveValue("62");
  await field(page, "luc/none").uncheck();
  await expect(page).toHaveURL(/luc=62/);
  await field(page, "luc/none").check();
  await expect(result(page, "death_save")).toHaveText("0%");
  await field(page, "luc/none").uncheck();
  await go(page, "l2/enchant");
  await field(page, "rates").selectOption("modern");
  await expect(page).toHaveURL(/luc=62/);
});

test("a link within the app changes only what it names", async ({ page, open }) => {
  await open("l2/fight");
  await type(page, "melee_factor", "77");
  await pick(page, "spell", "prominence");
  await go(page, "l2/sheet");
  await type(page, "level", "66");
  await page.getByRole("link", { name: "Take this build into a fight" }).click();
  await expect(page).toHaveURL(/fight\?monster=20651.*shots=1.*spell=1230.*source=sheet.*level=66.*melee_factor=77/);
});

test("the Bestiary's monster and Bless reach the other pages, and Back finds its search", async ({ page, open }) => {
  await open("mm1/bestiary");
  await page.getByRole("searchbox").fill("orc ");
  await page.locator("#column-1").click();
  await page.getByRole("link", { name: "Orc Leader" }).click();
  await go(page, "mm1/attack");
  await expect(field(page, "monster")).toHaveText("Orc Leader");
  await (await unfolded(page, "bless")).check();
  await page.goBack();
  await expect(page).toHaveURL(/mm1\/duel.*bless=1/);
  await page.goBack();
  await settled(page);
  await expect(page.getByRole("searchbox")).toHaveValue("orc ");
  await expect(page.locator("th[aria-sort=descending]")).toContainText("Win: Fan guide");
});

test("two tabs see each other's edits, and overwrite none", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("l2/luck");
  await open("l2/craft", other);
  await type(page, "level", "88");
  await type(other, "luc", "61");
  for (const tab of [page, other]) await shows(tab, { level: "88", luc: "61" });
});

test("Reset brings the example back, and can be undone", async ({ page, open }) => {
  await open("l2/craft");
  await type(page, "rate", "33");
  await button(page, "Reset").click();
  await shows(page, { rate: "60" });
  await page.locator(".toast").getByRole("button", { name: "Close" }).click();
  await button(page, "Undo").click();
  await shows(page, { rate: "33" });
});

test("format 1 storage opens whole", async ({ page, open }) => {
  await open("");
  const fixture = JSON.parse(readFileSync("crates/calculators/tests/fixtures/storage-v1.json"));
  await page.evaluate((all) => Object.assign(localStorage, all), fixture);
  await open("l2/craft");
  await shows(page, { rate: "70", attempts: "25", level: "110", luc: "61" });
  await go(page, "mm1/duel");
  await page.locator(".shelf > summary").click();
  await page.getByRole("button", { name: /^Ярослав/ }).click();
  await shows(page, { level: "9", missile_die: "10", res_fire: "30" });
});
