// Nothing that a player enters is lost: across pages, Back, reloads, other people's links and two tabs.
import { readFileSync } from "node:fs";
import {
  button,
  choose,
  closeEditor,
  editor,
  expect,
  field,
  file,
  go,
  pick,
  result,
  roster,
  settled,
  shelf,
  stored,
  test,
  type,
  undo,
  unfolded,
} from "./fixtures.js";

const shows = async (page, values) => {
  for (const [name, text] of Object.entries(values)) await expect(await unfolded(page, name)).toHaveValue(text);
};

test("Back shows my current values", async ({ page, open }) => {
  await open("l2/luck");
  await go(page, "l2/craft");
  await type(page, "luc", "62");
  await type(page, "luc_table", "62\t500");
  await page.goBack();
  await expect(page.locator(".panel"), "Back closes the editor").toHaveCount(0);
  await expect(page).toHaveURL(/l2\/craft.*luc_table=62:500/);
  await page.goBack();
  await type(page, "rate", "70");
  await go(page, "l2/craft");
  await shows(page, { luc: "62" });
  await expect(page).toHaveURL(/luc_table=62:500/);
  await type(page, "luc_table", "");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-thing=server]")).toBeFocused();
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
    await page.locator(".tabs [aria-current]").click();
    await go(page, next);
    await page.reload();
    await shows(page, { level: "12" });
    expect(await stored(page)).toEqual(mine);
    await button(page, "Back to mine").click();
    await shows(page, { level: "77" });
    await closeEditor(page);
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
  await expect(page.locator("[data-thing=build]")).toContainText("From a link");
  await shows(page, { base_int: "46" });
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
  await choose(page, "scroll", "cheapest");
  await type(page, "price_item", "77kk");
  await choose(page, "rates", "custom");
  await type(page, "custom", "100,100,100,50,50,50,50,50");
  await choose(page, "scroll", "blessed");
  await choose(page, "rates", "modern");
  await page.reload();
  await choose(page, "scroll", "cheapest");
  await choose(page, "rates", "custom");
  await shows(page, { price_item: "77000000", custom: "100,100,100,50,50,50,50,50" });

  await go(page, "mm1/party");
  await type(page, "c6_hp", "33");
  await page.locator(".member").last().getByRole("button", { name: "Leave out of the party" }).click();
  await page.reload();
  await (await editor(page, "party")).getByText("At the inn").click();
  await button(page, "Take along").click();
  await shows(page, { c6_hp: "33" });
});

test("no luck, by the rates or by the box, keeps my LUC", async ({ page, open }) => {
  await open("l2/enchant");
  await type(page, "luc", "62");
  await choose(page, "rates", "high_five");
  await expect(page).toHaveURL(/luc=none/);
  await go(page, "l2/luck");
  await expect(field(page, "luc")).toHaveValue("62");
  await field(page, "luc/on").click();
  await expect(page).toHaveURL(/luc=62/);
  await (await unfolded(page, "has_luck")).uncheck();
  await expect(result(page, "death_save")).toHaveText("0%");
  await go(page, "l2/enchant");
  await choose(page, "rates", "modern");
  await expect(page).toHaveURL(/luc=62/);
});

test("a link within the app changes only what it names", async ({ page, open }) => {
  await open("l2/fight");
  await type(page, "melee_factor", "77");
  await pick(page, "spell", "prominence");
  await go(page, "l2/sheet");
  await type(page, "level", "66");
  await page.getByRole("link", { name: "Take this build into a fight" }).click();
  await expect(page).toHaveURL(/fight\?source=sheet&monster=20651.*spell=1230.*level=66.*shots=1.*melee_factor=77/);
});

test("the Bestiary's monster and Bless reach the other pages, and Back finds its search", async ({ page, open }) => {
  await open("mm1/bestiary");
  await page.getByRole("searchbox").fill("orc ");
  await page.locator("#column-1").click();
  await page.getByRole("link", { name: "Orc Leader" }).click();
  await go(page, "mm1/attack");
  await expect(field(page, "monster")).toHaveText("Orc Leader");
  await (await unfolded(page, "bless")).check();
  await closeEditor(page);
  await page.goBack();
  await expect(page).toHaveURL(/mm1\/duel.*bless=1/);
  await page.goBack();
  await settled(page);
  await expect(page.getByRole("searchbox")).toHaveValue("orc ");
  await expect(page.locator("th[aria-sort=descending]")).toHaveText("Win");
});

test("two tabs see each other's edits, and overwrite none", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("l2/luck");
  await open("l2/craft", other);
  await type(page, "level", "88");
  await type(other, "luc", "61");
  for (const tab of [page, other]) await shows(tab, { level: "88", luc: "61" });
});

test("Undo refuses a step that another tab has built on, and says so", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("l2/sheet");
  await open("l2/sheet", other);
  await type(page, "level", "61");
  await shows(other, { level: "61" });
  await type(other, "enchant", "7");
  await shows(page, { enchant: "7" });
  await undo(page);
  await expect(page.locator(".toast")).toContainText("Not undone");
  await shows(page, { level: "61", enchant: "7" });
});

test("a visit says what keeping it would replace", async ({ page, open }) => {
  await open("l2/sheet?class=12&level=40");
  await expect(page.locator(".visit")).not.toContainText("replaces");
  await button(page, "Keep as mine").click();
  await open("l2/sheet?class=2&level=50");
  await expect(page.locator(".visit")).toContainText("Keeping replaces your own: Build.");
});

test("a search result asks about my things, and is no visit", async ({ page, open }) => {
  await open("l2/sheet");
  await type(page, "level", "61");
  const mine = (await stored(page))["lady-luck:part:l2-build"];
  for (const words of ["tallum", "archmage", "might", "stun attack"]) {
    await page.locator("header .find").click();
    await page.locator("dialog input").fill(words);
    await expect(page.locator("dialog .found a").first()).toContainText(new RegExp(words, "i"));
    await page.keyboard.press("Enter");
    await settled(page);
    await expect(page.locator(".visit")).toHaveCount(0);
    expect((await stored(page))["lady-luck:part:l2-build"]).toBe(mine);
  }
});

test("a roster that is still being read when I leave the page is mine all the same", async ({ page, open }) => {
  await open("mm1/maps");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/party_editor.*\.wasm/, (route) => held.then(() => route.continue()));
  await field(page, "shelf").setInputFiles(file(roster("ALDIS", "BRENNA")));
  await go(page, "l2/luck");
  release();
  await expect(page.locator(".toast")).toContainText("ALDIS");
  await go(page, "mm1/party");
  await expect(page.locator("[data-thing=party]")).toContainText("ALDIS, BRENNA");
});

for (const promises of [true, false]) {
  test(`a browser that ${promises ? "promises" : "refuses"} lasting storage`, async ({ page, open }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => ((window.wasAsked = true), answer);
    }, promises);
    await open("l2/luck");
    await type(page, "luc", "61");
    await page.waitForFunction(() => window.wasAsked);
    await expect(page.locator("footer .reminder")).toHaveCount(promises ? 0 : 1);
  });
}

test("Reset resets the question alone; Undo names what it takes back, and Redo brings it again", async ({
  page,
  open,
}) => {
  await open("l2/craft");
  await type(page, "luc", "61");
  await type(page, "rate", "33");
  await page.locator("[data-action=reset]").click();
  await shows(page, { rate: "60" });
  await expect(page.locator("[data-thing=character]")).toContainText("LUC 61");
  await undo(page);
  await shows(page, { rate: "33" });
  await undo(page);
  await expect(page.locator(".toast")).toContainText(/Undone: .*: 33/);
  await button(page, "Redo").click();
  await shows(page, { rate: "33" });
});

test("text that is not valid stays in its editor, and pages go on with the last valid thing", async ({
  page,
  open,
}) => {
  await open("l2/craft");
  await type(page, "luc", "61");
  await type(page, "luc", "6x");
  await expect(page.locator("[data-error=luc]")).toContainText("LUC: “6x” is not a number");
  await go(page, "l2/blow");
  await expect(page).toHaveURL(/luc=61/);
  await expect(result(page, "survive")).toBeVisible();
  await shows(page, { luc: "6x" });
});

test("making a thing asks for lasting storage, and one file brings everything back", async ({ page, open }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await open("l2/luck?luc=40");
  await type(page, "luc", "41");
  await button(page, "Back to mine").click();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await type(page, "luc", "61");
  await page.waitForFunction(() => window.wasAsked);
  await go(page, "mm1/maps");
  await field(page, "shelf").setInputFiles(file(roster(..."ABCDEFGH")));
  await expect(page.locator(".member")).toHaveCount(6);
  const [backup] = await Promise.all([page.waitForEvent("download"), button(page, "Back up my data").click()]);
  const mine = await stored(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await field(page, "backup").setInputFiles(file(Buffer.from("{"), "backup.json"));
  await expect(page.locator("[data-error=backup]")).toContainText("damaged");
  await field(page, "backup").setInputFiles(await backup.path());
  await expect(page.locator("[data-thing=party]")).toContainText("A, B, C");
  expect(await stored(page)).toEqual(mine);
});

test("format 1 storage opens whole", async ({ page, open }) => {
  await open("");
  const fixture = JSON.parse(readFileSync("crates/calculators/tests/fixtures/storage-v1.json"));
  await page.evaluate((all) => Object.assign(localStorage, all), fixture);
  await page.reload();
  await open("l2/craft");
  await shows(page, { rate: "70", attempts: "25", level: "110", luc: "61" });
  await go(page, "mm1/duel");
  await shelf(page, "party");
  await page.getByRole("button", { name: /^Ярослав/ }).click();
  await shows(page, { level: "9", missile_die: "10", res_fire: "30" });
});
