import { readFileSync } from "node:fs";
import { button, expect, field, file, result, roster, shelf, test, undo } from "./fixtures.js";

async function save(page, name, level) {
  await shelf(page, page.url().includes("mm1") ? "party" : "build");
  await field(page, "name").fill(name);
  await field(page, "level").fill(level);
  await button(page, "Save this one").click();
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export to a file").click()]);
  return readFileSync(await download.path());
}

test("two tabs lose no character, even under one name", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("mm1/character");
  await open("mm1/duel", other);
  await save(page, "<b>Ann</b>", "3");
  await save(other, "Bo", "4");
  await save(page, "Bo", "5");
  await button(page, "Keep both").click();
  for (const tab of [page, other]) {
    await expect(tab.locator(".use")).toHaveText([
      "<b>Ann</b> (Knight, level 3)",
      "Bo (Knight, level 4)",
      "Bo (2) (Knight, level 5)",
    ]);
  }
});

test("delete takes one build, even on a double click, and it can be restored", async ({ page, open }) => {
  await open("l2/sheet");
  for (const name of ["Ann", "Bo", "Cy"]) await save(page, name, "60");
  await button(page, "Delete Ann").dblclick();
  await expect(page.locator(".use")).toHaveText([/^Bo/, /^Cy/]);
  await undo(page);
  await button(page, "Delete Bo").click();
  await button(page, "Undo").click();
  await page.reload();
  await page.locator(".shelf > summary").click();
  await expect(page.locator(".use")).toHaveText([/^Ann/, /^Bo/, /^Cy/]);
});

test("Save asks before it replaces a build of the same name", async ({ page, open }) => {
  await open("l2/sheet");
  await save(page, "Ann", "60");
  await page.reload();
  await save(page, "Ann", "61");
  await button(page, "Replace it").click();
  await open("l2/sheet?class=10&name=Ann");
  await save(page, "Ann", "20");
  await button(page, "Keep both").click();
  await expect(page.locator(".use")).toHaveText([/^Ann \(Gladiator, level 61/, /^Ann \(2\).*level 20/]);
  await save(page, "Bad", "abc");
  await expect(page.locator(".shelf p.error")).toContainText("Not saved. Level");
});

test("the offer to replace a build ends when its name changes", async ({ page, open }) => {
  await open("l2/sheet");
  await save(page, "Ann", "60");
  await save(page, "Bo", "61");
  await save(page, "Ann", "62");
  await expect(button(page, "Replace it")).toBeVisible();
  await field(page, "name").fill("Bo");
  await expect(button(page, "Replace it")).toHaveCount(0);
  await expect(page.locator(".use")).toHaveText([/^Ann.*level 60/, /^Bo.*level 61/]);
});

test("loading can be undone, and an export holds only what is listed", async ({ page, open }) => {
  await open("l2/sheet");
  await page.locator(".shelf > summary").click();
  await expect(button(page, "Export to a file")).toBeDisabled();
  await save(page, "Ann", "60");
  await field(page, "name").fill("Unsaved");
  await field(page, "level").fill("44");
  expect(JSON.parse(await exported(page)).map(({ inputs }) => new URLSearchParams(inputs).get("name"))).toEqual([
    "Ann",
  ]);
  await page.locator(".use").click();
  await expect(field(page, "level")).toHaveValue("60");
  await button(page, "Undo").click();
  await expect(field(page, "level")).toHaveValue("44");
});

test("full storage keeps what was saved and says that the rest was not", async ({ page, open }) => {
  await open("mm1/character");
  await save(page, "Ann", "3");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await save(page, "Bo", "4");
  await expect(page.locator(".unsaved")).toContainText("blocked or full");
  expect(String(await exported(page))).toMatch(/name=Ann[^]*name=Bo/);
  await open("l2/tables");
  await field(page, "luc_table").fill("50\t300");
  await expect(page.locator(".unsaved")).toContainText("Not saved");
  await open("mm1/character");
  await page.reload();
  await shelf(page, "party");
  await expect(page.locator(".use")).toHaveText([/^Ann/]);
});

test("with storage blocked, a build still computes, exports and imports", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await open("l2/sheet");
  await save(page, "Glad", "70");
  await expect(page.locator(".unsaved")).toContainText("blocked or full");
  const [hp, saved] = [await result(page, "hp").textContent(), await exported(page)];
  await open("l2/sheet?class=10");
  await field(page, "shelf").setInputFiles(file(saved, "builds.json"));
  await page.getByRole("button", { name: /^Glad/ }).click();
  await expect(result(page, "hp")).toHaveText(hp);
});

test("a wrong roster names its cause, a damaged record leaves the rest, and a dropped one is read", async ({
  page,
  open,
  site,
}) => {
  await open("mm1/character");
  const damaged = roster("ALDIS", "BRENNA");
  damaged[0x14] = 77;
  for (const [bytes, message] of [
    [Buffer.alloc(100), "too short"],
    [Buffer.alloc(5000), "too large"],
    [Buffer.alloc(42_000_000), "too large"],
    [Buffer.alloc(2304, "text"), "no record in it"],
    [damaged, "Slot 1 is damaged"],
  ]) {
    await field(page, "shelf").setInputFiles(file(bytes));
    await expect(page.locator("[data-error=file]")).toContainText(message);
  }
  const requests = site.requests.length;
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "ROSTER.DTA"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...roster("CORIN")],
  );
  await expect(page.locator("[name^='member/']"), "a newer roster replaces the older").toHaveText([
    "CORIN",
    "Someone else",
  ]);
  expect(site.requests.length).toBe(requests);
});
