// A table of any figure, the pin, pictures and monster boxes.
import { readFileSync } from "node:fs";
import { button, expect, field, go, result, settled, share, test, type, value } from "./fixtures.js";
import { CALCULATORS } from "./machine.js";

test("three clicks give scrolls by target and LUC, with my own cell marked", async ({ page, open }) => {
  await open("l2/enchant");
  await button(page, "Make a table: Scrolls on average").click();
  await expect(page.getByRole("slider", { name: /^Scrolls on average/ })).toBeVisible();
  await field(page, "rows/by").selectOption("to");
  await field(page, "columns/by").selectOption("luc");
  const mine = page.locator("[data-table=table] tr.own td.own [data-result]");
  await expect(mine).toHaveAttribute("data-result", "table@8,50");
  await expect(mine).toHaveAttribute("data-value", String(await value(page, "scrolls")));

  await field(page, "from").fill("5");
  await expect(page.locator("[data-table=table] tbody tr").first()).toContainText("invalid");
  await field(page, "rows").fill("1..99");
  await expect(page.locator("[data-error=rows]")).toContainText("more than 30");
  await field(page, "rows").fill("6, 7");
  await page.reload();
  await expect(page.locator("[data-table=table] tbody th")).toHaveText(["6", "7"]);
  await button(page, "Remove A table of one figure").click();
  await expect(page).not.toHaveURL(/rows=/);

  await open("l2/enchant?table=scrolls&rows=to:5..7&embed=1&only=table");
  await expect(result(page, "table@6")).toBeVisible();
});

test("every calculator tabulates its first figure, pins it and draws it", async ({ page, open }) => {
  test.slow();
  for (const route of CALCULATORS.filter((route) => !["l2/tables", "l2/edition"].includes(route))) {
    await open(route);
    if (await field(page, "fights").count()) await type(page, "fights", "20");
    await settled(page);
    await button(page, "Pin").click();
    await expect(page.locator(".summary"), route).toContainText("Pinned.");
    await share(page, "Picture");
    await expect(page.locator("img.picture"), route).toHaveJSProperty("naturalWidth", 1120);
    await page.keyboard.press("Escape");
    await page.locator(".tabulate:visible").first().click();
    await expect(page.locator("[data-table=table] [data-result]").first(), route).toBeVisible();
  }
});

test("a pin shows each figure's difference, and stays on its page", async ({ page, open }) => {
  await open("l2/luck");
  await button(page, "Pin").click();
  await field(page, "luc").fill("55");
  await expect(page.locator(".lead .change")).toHaveText("+2 points (was 11%)");
  await expect(page.locator(".summary")).toContainText("LUC 50 → 55");
  await go(page, "l2/craft");
  await expect(page.locator(".change")).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(page.locator(".lead .change")).toHaveText("+2 points (was 11%)");
  await button(page, "Unpin").click();
  await expect(page.locator(".change")).toHaveCount(0);
});

test("a picture downloads, copies and goes to the share sheet", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], text }) => void (window.shared = [file.type, file.size, text]);
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await open("l2/luck?level=99&luc=61");
  await page.locator(".card:has(.chart) .quiet").first().click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download PNG").click()]);
  const png = readFileSync(await saved.path());
  expect([saved.suggestedFilename(), String(png.subarray(1, 4))]).toEqual(["lady-luck-l2-luck.png", "PNG"]);
  expect((await page.evaluate(() => window.written)).join(" ")).toMatch(
    /sub-path\/en\/l2\/luck .*Level:\s99 · LUC:\s61/,
  );
  await button(page.locator("dialog"), "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual([
    "image/png",
    png.length,
    expect.stringContaining("luc=61"),
  ]);
  await button(page, "Copy").click();
  await expect(page.locator("dialog")).toContainText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a monster's or an item's box is small and needs no character, and other embeds say whose odds they give", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [link, name] of [
    ["mm1/monster?monster=143", "Red Dragon"],
    ["l2/monster?monster=21321", "Hot Springs Atrox"],
    ["l2/item?item=80", "Tallum Blade"],
  ]) {
    await open(`${link}&embed=1`);
    await expect(page.locator("h1")).toContainText(name);
    await expect(page.locator(".control")).toHaveCount(0);
    expect((await page.locator("body").boundingBox()).height).toBeLessThan(650);
  }
  for (const [link, whose] of [
    ["mm1/duel?monster=143", "Knight, level 1"],
    [
      "mm1/duel?rules=guide&monster=143&name=Ann&level=9&only=rounds",
      "Ann (Knight, level 9) · Fan guide · Monster: Red Dragon",
    ],
    ["l2/luck?luc=60&only=death_save", "Level: 105 · LUC: 60"],
  ]) {
    await open(`${link}&embed=1`);
    await expect(page.locator(".whose, .chip").first()).toContainText(whose);
  }
});
