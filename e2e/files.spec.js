// Pasted tables and saved games, as a player brings them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, expect, field, file, result, roster, settled, test, undo, unfolded } from "./fixtures.js";

test("a doubtful table waits for a yes, and then can be added to and removed", async ({ page, open }) => {
  await open("l2/tables");
  await field(page, "luc_table").fill("40,0.078\n50,0.25");
  await expect(page.locator(".ask")).toContainText("1.25");
  await expect(page.locator("[data-error]")).toHaveCount(0);
  await button(page, "Yes, read it so").click();
  await expect(page).toHaveURL(/luc_table=40:78,50:250&/);
  await page.reload();
  await expect(result(page, "tables")).toHaveText("1");

  await open("l2/tables?luc_table=34:0,40:100");
  await field(page, "luc_table").fill(`${await field(page, "luc_table").inputValue()}\n60 500`);
  await expect(page).toHaveURL(/luc_table=34:0,40:100,60:500&/);
  await button(page, "Remove LUC bonus").click();
  await expect(result(page, "tables")).toHaveText("0");
});

test("a gzipped roster is read, switches to the DOS rules and names the wounded", async ({ page, open }) => {
  await open("mm1/character?rules=guide");
  await button(page, "Keep as mine").click();
  const bytes = roster("ALDIS");
  bytes[0x37] = 45;
  await field(page, "shelf").setInputFiles(file(gzipSync(bytes)));
  await expect(page.locator(".editor")).toContainText("30 HP of 45");
  await expect(page.locator(".editor")).toContainText("rules are now the DOS");
  await settled(page);
  await expect(page).toHaveURL(/rules=dos/);
  await field(page, "shelf").setInputFiles(file(gzipSync(Buffer.alloc(50_000_000))));
  await expect(page.locator("[data-error=file]")).toContainText("too large");
});

test("a file gives the same tables however Notepad has saved it", async ({ page, open }) => {
  const text = "// уровни\r\nlevel_bonus_begin\r\n\tlvl_105 = 2.5\r\nlevel_bonus_end\r\n";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const windows1251 = Buffer.from(
    text.replace(/[а-я]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 848)),
    "latin1",
  );
  for (const bytes of [Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16(), windows1251]) {
    await open("l2/tables");
    await field(page, "luc_table/file").setInputFiles(file(bytes, "pc_parameter.txt"));
    await expect(page).toHaveURL(/level_table=105:2.5/);
    await undo(page);
    await expect(page).not.toHaveURL(/level_table/);
  }
});

test("an exported character that was saved again as UTF-16 opens", async ({ page, open }) => {
  await open("mm1/character");
  const text = readFileSync("crates/calculators/tests/fixtures/characters-v1.json", "utf8");
  await field(page, "shelf").setInputFiles(file(Buffer.from(`\ufeff${text}`, "utf16le"), "characters.json"));
  await expect(page.locator(".shelf .use")).toContainText("Fingers");
});

/** A server's folder on disk, with a spare copy that disagrees and a log that is too large to open. */
function serverFolder(root) {
  const files = {
    "config/Rates.ini": "\ufeffRateXp = 9\r\nDeathDropChanceMultiplier = 10\r\nRateDropOfMyOwn = 3\r\n",
    "config/en/Rates.ini": "RateXp = 1\n",
    "log/chat.txt": "x".repeat(21 * 1024 * 1024),
    "luc.csv": "LUC;bonus\n40;1,1\n50;1,3\n",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, path === "config/Rates.ini" ? "utf16le" : "utf8");
  }
  return root;
}

for (const way of ["folder", "zip"]) {
  test(`a server's ${way} gives its rates, and says what it left out`, async ({ page, open }, { outputDir }) => {
    const folder = serverFolder(join(outputDir, "server"));
    await open("l2/tables");
    if (way === "zip") execFileSync("zip", ["-qr", "server.zip", "server"], { cwd: outputDir });
    await field(page, way === "zip" ? "luc_table/file" : "luc_table/folder").setInputFiles(
      way === "zip" ? `${folder}.zip` : folder,
    );
    await expect(page).toHaveURL(/luc_table=40:100,50:300.*multiplier=10&rate_rule=capped.*exp_rate=9/);
    for (const words of ["EnchantItemGroups.xml", "not server/config/en/Rates.ini", "RateDropOfMyOwn", "log/chat.txt"])
      await expect(page.locator(".done")).toContainText(words);
    await page.getByText("Where each value comes from").click();
    await expect(page.locator(".origins")).toContainText(/experience\s×9 — RateXp, server.config.Rates.ini, line 1/);
  });
}

test("files that disagree count only once the owner has chosen", async ({ page, open }) => {
  await open("l2/tables");
  const rates = (name, times) => file(Buffer.from(`RateXp = ${times}\nRateSp = 2`), name);
  await field(page, "luc_table/file").setInputFiles([rates("rates.ini", 5), rates("server.ini", 50)]);
  await expect(page).toHaveURL(/exp_rate=1&.*sp_rate=2/);
  await field(page, "doubt/0").selectOption({ label: "server.ini" });
  await expect(page).toHaveURL(/exp_rate=50&/);
});

test("one box sets every rate", async ({ page, open }) => {
  await open("l2/drop");
  const box = await unfolded(page, "all_rates");
  await box.selectText();
  await box.pressSequentially("x15");
  await expect(page).toHaveURL(/multiplier=15/);
  await open("l2/monster");
  await expect(page).toHaveURL(/exp_rate=15&.*raid_rate=15/);
});
