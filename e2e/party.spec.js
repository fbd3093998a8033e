// Might and Magic with a party: its table, the maps, and what to buy.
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
  test,
  type,
  unfolded,
  value,
} from "./fixtures.js";

const names = (page) => page.locator(".member summary b");
async function load(page, ...all) {
  await field(page, "shelf").setInputFiles(file(roster(...all)));
  await expect(names(page).first()).toContainText(all[0]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 667 } });

  test("from the front page, a tap and a roster give the party's ranked maps", async ({ page, open }) => {
    await open("");
    await page.getByRole("link", { name: "Where should my party go next?" }).click();
    await load(page, "ZED", "ALDIS", "BRENNA");
    await expect(page.locator(".summary")).toContainText("ZED 3, ALDIS 4, BRENNA 5");
    await closeEditor(page);
    await settled(page);
    await expect(page.locator("[data-table=maps] [data-result^='win@']")).toHaveCount(55);
    await expect(page.locator("[data-table=overworld]")).toContainText("★");
    const win = await value(page, "win@AREAC2");
    await page.locator("[data-block=maps] summary").click();
    await page.locator("[data-table=maps]").getByRole("link", { name: "C-2 Surface" }).click();
    await expect(field(page, "map")).toHaveText("C-2 Surface");
    await type(page, "fights", "1000");
    await expect(result(page, "win")).toHaveAttribute("data-value", String(win));
  });
});

test("the party is one table for every page, and its rows move whole", async ({ page, open }) => {
  await open("mm1/party");
  await load(page, "OLD", "ONES");
  await load(page, "ZED", "ALDIS", "BRENNA");
  await expect(names(page)).toHaveText([/ZED/, /ALDIS/, /BRENNA/]);
  await type(page, "c3_hp", "77");
  await choose(page, "c3_tactic", "shoot");
  await button(page, "Move up: BRENNA").click();
  await go(page, "mm1/explore");
  await page.reload();
  await editor(page, "party");
  await expect(page.locator(".member summary").nth(1)).toHaveText(/BRENNA.*77.*Shoot/);

  await go(page, "mm1/duel");
  await editor(page, "party");
  await button(page, "BRENNA").click();
  await expect(field(page, "hp")).toHaveValue("77");
  await type(page, "hp", "80");
  await go(page, "mm1/party");
  await editor(page, "party");
  await expect(page.locator(".member summary").nth(1)).toHaveText(/BRENNA.*80.*Shoot/);
});

test("another class on the page is a what-if, and my knight is one tap away", async ({ page, open }) => {
  await open("mm1/spell");
  await field(page, "shelf").setInputFiles(file(roster("ALDIS")));
  await expect(page.locator("[data-thing=party]")).toContainText("ALDIS (Knight");
  await closeEditor(page);
  await choose(page, "class", "sorcerer");
  await expect(page.locator("[data-thing=party]")).toContainText("What if: ALDIS (Sorcerer");
  await editor(page, "party");
  await button(page, "ALDIS").click();
  await expect(page.locator("[data-thing=party]")).toContainText("ALDIS (Knight");
});

test("the target has one editor, and its chip says that it is changed", async ({ page, open }) => {
  await open("mm1/monster");
  await type(page, "monster_ac", "17");
  await expect(result(page, "ac")).toHaveText("17");
  await go(page, "mm1/duel");
  await expect(page.locator("[data-thing=target]")).toContainText("Harpy (stats changed)");
});

test("a group of monsters can be added, counted and removed", async ({ page, open }) => {
  await open("mm1/party?monsters=5x5&fights=50");
  await pick(page, "monsters/add", "acidic blob");
  await choose(page, "monsters/1", "3");
  await button(page, "Remove Goblin").click();
  await expect(page).toHaveURL(/monsters=33x3(&|$)/);
});

test("fight or run is answered for the very group", async ({ page, open }) => {
  await open("mm1/party?size=2&map=SORPIGAL&monsters=5x5&fights=500");
  await expect(page.locator(".summary p").first()).toContainText("Try to retreat.");
  await expect(result(page, "retreat")).toHaveText("10%");
  await open("mm1/party?c1_level=12&c1_hp=120&c1_die=12&map=SORPIGAL&monsters=5x1&fights=500");
  await expect(page.locator(".summary p").first()).toContainText("Fight.");
});

test("a gear picker shows prices and changes, sorts by them and keeps to my gold", async ({ page, open }) => {
  await open("mm1/duel");
  await (await unfolded(page, "gear/0")).click();
  await field(page, "gold").fill("100");
  await field(page, "sort").selectOption({ label: "Best first: Win" });
  await expect(page.locator("dialog [role=status]")).toBeEmpty();
  const lines = await page.getByRole("option").filter({ hasText: "gold" }).allTextContents();
  expect(Math.max(...lines.map((line) => Number(line.match(/([\d,]+) gold/)[1].replace(",", ""))))).toBeLessThanOrEqual(
    100,
  );
  expect([lines[0], lines.at(-1)]).toEqual([
    expect.stringMatching(/Win\s\+/),
    expect.stringMatching(/Win\s−.*Damage\s−/),
  ]);
  await page.keyboard.press("Escape");
  await page.reload();
  await pick(page, "gear/2", "chain mail");
  await field(page, "gear/0").click();
  await expect(field(page, "gold")).toHaveValue("100");
  await page.getByRole("combobox", { name: "Search" }).fill("great axe");
  await expect(page.locator("dialog [role=status]")).toHaveText("Everything found costs more than you have.");
});

test("a new class and level offer HP and a weapon, and change neither by themselves", async ({ page, open }) => {
  await open("mm1/character");
  await pick(page, "gear/0", "great axe");
  await type(page, "hp", "46");
  await choose(page, "class", "sorcerer");
  await type(page, "level", "1");
  await expect(field(page, "hp")).toHaveValue("46");
  await button(page, "Set typical HP: 7").click();
  await button(page, "Take a legal one: Staff").click();
  await page.locator("[name^='offer/']").click();
  await expect(page).toHaveURL(/class=sorcerer&level=1&hp=7&armor=4&die=8&bonus=0/);
  await expect(page.locator("[name^='offer/']")).toHaveCount(0);
});

test("a typical party is one choice away, a save replaces it, and a damaged one does not", async ({ page, open }) => {
  await open("mm1/maps");
  await field(page, "party_level").fill("5");
  await expect(page.locator("[data-thing=party]")).toContainText("An example of level 5");
  await settled(page);
  expect(await value(page, "hours")).toBeLessThan(2);
  await editor(page, "party");
  const bytes = roster("ANN", "BOB");
  await field(page, "shelf").setInputFiles(file(bytes));
  await expect(page.locator("[data-thing=party]")).toContainText("ANN, BOB");
  bytes[127 + 0x3f] = 0xc0;
  await field(page, "shelf").setInputFiles(file(bytes));
  await expect(page.locator(".notices")).toContainText("BOB (dead)");
  await expect(page.getByText("Since the last save — BOB: dead.")).toBeVisible();
  bytes[0x14] = 9;
  await field(page, "shelf").setInputFiles(file(bytes));
  await expect(page.locator("[data-error=file]")).toContainText("Slot 1 is damaged");
  await expect(page.locator("[data-thing=party]")).toContainText("ANN, BOB");
  await closeEditor(page);
  await expect(field(page, "party_level")).toHaveCount(0);
});

test("a link to a trip opens its map, and the best place's page gives the ranking's hours", async ({ page, open }) => {
  await open("mm1/trip?party_level=2&map=CAVE1");
  await expect(field(page, "map")).toHaveText("C-2 Sorpigal Dungeon");
  await open("mm1/maps?party_level=2");
  await settled(page);
  const hours = await value(page, "hours");
  await page.locator("[data-block=places] tbody a").first().click();
  await expect(page).toHaveURL(/mm1\/explore/);
  await settled(page);
  expect(await value(page, "hours")).toBe(hours);
});

test("a place that is opened in another tab is for the same party", async ({ page, open, context }) => {
  await open("mm1/explore");
  await field(page, "shelf").setInputFiles(file(roster("ANN", "BOB")));
  await expect(page.locator("[data-thing=party]")).toContainText("ANN, BOB");
  await closeEditor(page);
  await settled(page);
  const opened = context.waitForEvent("page");
  await page.locator("[data-table=fixed] a").first().click({ button: "middle" });
  await expect((await opened).locator("[data-thing=party]")).toContainText("ANN, BOB");
});

test("a link to a page that has not been opened yet also takes the party to another tab", async ({ page, open }) => {
  await open("mm1/monster?monster=5");
  await button(page, "Keep as mine").click();
  const asked = page.waitForResponse(/\/party-.*\.wasm$/);
  const link = page.locator("[data-table=homes] a").first();
  await link.hover();
  await asked;
  await expect.poll(() => link.dispatchEvent("contextmenu").then(() => link.getAttribute("href"))).toContain("c1_");
});
