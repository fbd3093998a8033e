import { button, choose, expect, field, file, go, result, settled, test, type, unfolded, value } from "./fixtures.js";

test("the bag follows successes and failures, and takes them back", async ({ page, open }) => {
  await open("l2/bag");
  const start = await value(page, "best");
  await button(page, "Success").click();
  await expect(field(page, "copies")).toHaveValue("6,5,5");
  await expect(page.locator("[data-table=one_more]")).toBeVisible();
  expect(await value(page, "best")).toBeGreaterThan(start);
  await button(page, "Failure").click();
  await expect(field(page, "copies")).not.toHaveValue("6,5,5");
  await button(page, "Undo the attempt").click();
  await expect(field(page, "copies")).toHaveValue("6,5,5");
  await button(page, "Undo the attempt").click();
  await expect(result(page, "best")).toHaveAttribute("data-value", String(start));
});

test.describe("the bag on a phone, in Russian", () => {
  test.use({ locale: "ru-RU", viewport: { width: 390, height: 800 } });
  const success = (page) => page.locator(".prompt .buttons > .good");
  const failure = (page) => page.locator(".prompt .buttons > .bad");

  /** Notes each place and size that the two buttons have in any frame, even while the answer is worked out. */
  const watchButtons = (page) =>
    page.evaluate(() => {
      window.places = new Set();
      const look = () => {
        const boxes = [...document.querySelectorAll(".prompt .buttons > :is(.good, .bad)")].map((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return [x, y + scrollY, width, height].map(Math.round);
        });
        window.places.add(JSON.stringify(boxes));
        requestAnimationFrame(look);
      };
      look();
    });

  for (const [name, bag, shows] of [
    ["a sure step, and then a risky one", "copies=2,0&to=6&have_normal=20", ".bad[aria-disabled]"],
    ["a giant’s scroll", "copies=3,3,3&to=12&have_giant=9&have_stones=1&stone=10", ".rarer .good:not([hidden])"],
    ["several kinds of scroll", "copies=5,5&to=9&have_normal=9&have_blessed=2&have_ancient=1", ".good"],
  ]) {
    test(`Success and Failure keep their places through ${name}`, async ({ page, open }) => {
      await open(`l2/bag?${bag}`);
      await expect(page.locator(`.prompt ${shows}`).first()).toBeVisible();
      await watchButtons(page);
      for (const press of [success(page), failure(page), button(page, "Отменить попытку")]) {
        const before = page.url();
        await press.click();
        await expect(page).not.toHaveURL(before);
        await settled(page);
        const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1;
        for (const part of await page.locator(".prompt > p, .prompt button:visible, .lead > [aria-live]").all()) {
          expect(await part.evaluate(isCut), await part.textContent()).toBe(false);
        }
      }
      expect(await page.evaluate(() => [...window.places])).toHaveLength(1);
    });
  }
});

test("my server is one choice for every page, and its rates can be edited as a table", async ({ page, open }) => {
  await open("l2/enchant");
  await choose(page, "rates", "essence");
  await choose(page, "item", "dragon_belt");
  await go(page, "l2/craft");
  await expect(result(page, "final")).toHaveText("60%");
  await go(page, "l2/bag");
  await expect(await unfolded(page, "item")).toHaveValue("dragon_belt");
  await go(page, "l2/enchant");
  await type(page, "to", "2");
  const cell = await unfolded(page, "rates/1.1");
  await cell.pressSequentially("12,5");
  await expect(cell).toHaveValue("12,5");
  await expect(result(page, "one_run")).toHaveText("7.5%");
  await page.reload();
  await expect(await unfolded(page, "rates/1.1")).toHaveValue("12.5");
  await expect(page).toHaveURL(/rates=essence&changed_rates=essence.dragon_belt.blessed.1:12.5&/);
  await field(page, "rates/item").selectOption("weapon");
  await expect(field(page, "rates/1.1")).toHaveValue("");
});

test("an owner loads a file on any page, and one link gives a player its odds", async ({ page, open, browser }) => {
  await open("l2/luck");
  const rates = "EnchantChanceWeapon = 80\r\nEnchantChanceWeaponCrystal = 90\r\nEnchantSafeMax = 6\r\n";
  await (await unfolded(page, "luc_table/file")).setInputFiles(file(Buffer.from(rates), "enchant.properties"));
  await expect(page.getByText("Skipped EnchantChanceWeaponCrystal")).toBeVisible();
  await button(page, "No luck").click();
  await go(page, "l2/tables");
  await expect(result(page, "ladders")).toHaveText("1");
  const player = await browser.newPage();
  await open(page.url().split("#/")[1], player);
  await go(player, "l2/enchant");
  await expect(result(player, "one_run")).toHaveText("64%");
  await player.close();
});

test("a part that fails to download says so, and can be tried again", async ({ page, open }) => {
  await open("l2/luck");
  await page.route("**/upgrades-*", (route) => route.abort(), { times: 1 });
  await go(page, "l2/drop");
  await expect(page.locator("[data-error=catalogue]")).toContainText("could not be downloaded");
  await button(page, "Try again").click();
  await expect(result(page, "kills_p50")).toHaveText("231");
});

test("several files load together, and what they leave open is asked once", async ({ page, open }) => {
  const cases = (...names) => names.map((name) => `crates/lineage2/tests/files/${name}`);
  await open("l2/enchant?scroll=blessed&to=5");
  const input = await unfolded(page, "luc_table/file");
  await input.setInputFiles(cases("second-scroll-group.EnchantItemGroups.xml", "rates.properties"));
  await expect(page.locator(".editor")).toContainText(/Does this server have luck.*experience\s×3/);
  await page.getByText("Where each value comes from").click();
  await expect(page.locator(".origins")).toContainText("Weapon — second-scroll-group.EnchantItemGroups.xml, line 1");
  await field(page, "doubt/0").selectOption({ label: "Blessed: every item" });
  await expect(result(page, "one_run")).toHaveText("81%");
  await button(page, "It has luck").click();
  await input.setInputFiles(cases("second-scroll-group.EnchantItemData.xml"));
  await expect(field(page, "doubt/0")).toHaveCount(0);
  await expect(button(page, "It has luck")).toHaveCount(0);
  await expect(result(page, "one_run")).toHaveText("82.1%");
  await input.setInputFiles(file(Buffer.from("<list><enchantRateGroup name='A'>"), "cut.xml"));
  await expect(page.locator("[data-error=file]")).toContainText("cut short");
  await expect(result(page, "one_run")).toHaveText("82.1%");
});
