// What players come to do, from the front page, on a phone in Russian and on a desktop in English.
import {
  button,
  choose,
  closeEditor,
  expect,
  field,
  file,
  pick,
  result,
  roster,
  settled,
  share,
  test,
  type,
  unfolded,
  value,
} from "./fixtures.js";

for (const [locale, width] of [
  ["ru-RU", 390],
  ["en-GB", 1280],
]) {
  test.describe(`${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 800 } });
    const words = (en, ru) => (locale === "en-GB" ? en : ru);
    const go = async (page, route) => {
      await page.locator(`main a[href="#/${route}"]`).click();
      await settled(page);
    };
    test.beforeEach(({ open }) => open(""));

    test("find the LUC that reaches the cap at level 105", async ({ page }) => {
      await go(page, "l2/luck");
      await expect(page.locator(".summary")).toContainText(words("Cap of 20% from LUC 65", "Потолок 20 % — с LUC 65"));
    });

    test("budget a +8 weapon, with the answer in view", async ({ page }) => {
      await go(page, "l2/enchant");
      await type(page, "luc", "70");
      await expect(page.locator(".lead")).toContainText(/(Blessed|Благосл).*\+8/);
      await expect(result(page, "bring")).toBeInViewport();
      await choose(page, "scroll", "cheapest");
      await type(page, "price_item", "50kk");
      const cost = await value(page, "cost");
      await type(page, "price_blessed", words("0.5kk", "0,5кк"));
      await expect.poll(() => value(page, "cost")).toBeLessThan(cost);
    });

    test("learn which of two buffs stays", async ({ page }) => {
      await go(page, "l2/sheet");
      await field(page, "skills/none").click();
      await pick(page, "skills/add", "легкая походка");
      await pick(page, "skills/add", "pa'agrian haste");
      await expect(page.locator(".summary")).toContainText(
        words("Wind Walk 2. Displaced by Pa'agrian Haste", "Вытеснен"),
      );
    });

    test("compare two dye sets", async ({ page }) => {
      await go(page, "l2/sheet");
      await field(page, "pinned").click();
      await type(page, "dyes/str", "");
      await type(page, "dyes/dex", "4");
      await expect(page.locator("[data-table=compare] tr", { hasText: "STR" })).toContainText("−4");
      await expect(page.locator("[data-table=compare_fight] mark")).not.toHaveCount(0);
    });

    test("find what a roster's knight can beat", async ({ page }) => {
      await go(page, "mm1/bestiary");
      await field(page, "shelf").setInputFiles(file(roster("ALDIS", "BRENNA")));
      await button(page, "BRENNA").click();
      await closeEditor(page);
      await expect(page).toHaveURL(/rules=dos&class=knight&level=4&hp=30&armor=4&die=8/);
      await settled(page);
      await expect(page.locator("[data-table=bestiary] tbody tr")).toHaveCount(195);
      await page.getByRole("searchbox").fill("orc ");
      await page.locator("#column-1").press("Enter");
      await expect(page.locator("#column-1")).toBeFocused();
      await expect(page.locator("[data-table=bestiary] tbody th")).toHaveText(["Orc", "Orc Leader", "Orc Chieftain"]);
      const win = await value(page, "win@25");
      await page.getByRole("link", { name: "Orc Leader" }).click();
      expect(await value(page, "win")).toBeCloseTo(win, 6);
    });

    test("put the luck chart on a wiki", async ({ page }) => {
      await go(page, "l2/luck");
      await share(page, "Embed");
      await field(page, "only").selectOption("death_save");
      await field(page, "host").selectOption("mediawiki");
      await expect(page.locator("dialog textarea")).toHaveValue(
        /^<div class="lady-luck" data-link=.*only=death_save">\n\{\| class="wikitable"/,
      );
      await expect(result(page.frameLocator("dialog iframe"), "death_save@105,50")).toHaveAttribute(
        "data-value",
        "0.11",
      );
    });
  });
}

test("a run is played step by step, and its link replays it", async ({ page, open }) => {
  await open("l2/enchant");
  await button(page, "Play one run").click();
  await button(page, "Next step").click();
  await expect(page.locator("[data-table=log] tbody tr")).toHaveCount(2);
  await button(page, "To the end").click();
  await expect(page).toHaveURL(/play=one&seed=\d+&steps=2000/);
  const log = await page.locator("[data-table=log]").textContent();
  await page.reload();
  await expect(page.locator("[data-table=log]")).toHaveText(log);
});

test("a party from a roster fights, and a long simulation can be stopped or typed over", async ({ page, open }) => {
  await open("mm1/party?size=1");
  await (await unfolded(page, "shelf")).setInputFiles(file(roster("ALDIS", "BRENNA", "CORIN")));

  await expect(page.locator("[data-table=party] tbody th")).toHaveText(["1. ALDIS", "2. BRENNA", "3. CORIN"]);
  await type(page, "fights", "1000000");
  await expect(result(page, "fights")).toBeVisible();
  await button(page, "Stop").click();
  expect(await value(page, "fights")).toBeLessThan(1_000_000);
  await button(page, "Try again").click();
  await type(page, "fights", "50");
  await expect(result(page, "fights")).toHaveText("50");
});

test("a server's tables load from a file or a paste, and follow the player", async ({ page, open }) => {
  await open("l2/tables");
  const others = "\tattribute_1 = 5\r\n".repeat(100_000);
  const parameters = Buffer.from(
    `\ufeff${others}level_bonus_begin\r\n\tlvl_105 = 2.5\r\nlevel_bonus_end\r\n`,
    "utf16le",
  );
  await field(page, "luc_table/file").setInputFiles(file(parameters, "pc_parameter.txt"));
  await expect(page.locator(".done")).toContainText("no LUC section");
  await field(page, "luc_table/file").setInputFiles(file(Buffer.alloc(21 * 1024 * 1024), "huge.txt"));
  await expect(page.locator("[data-error=file]")).toContainText("20 MB");
  await field(page, "luc_table").fill("LUC\tbonus\n50\tmany");
  await expect(page.locator("[data-error=luc_table]")).toContainText("line 2");
  await field(page, "luc_table").fill("LUC\tbonus\n50\t1,3");
  await page.locator("#menu").click();
  await page.getByRole("link", { name: "Luck", exact: true }).click();
  await expect(result(page, "death_save")).toHaveText("15%");
  await expect(page).toHaveURL(/luc_table=50:300&level_table=105:2.5/);
});
