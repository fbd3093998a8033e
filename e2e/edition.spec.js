// An owner goes from a datapack to a hosted edition, and players use it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, expect, field, file, go, result, settled, STRICT, test, unfolded, value } from "./fixtures.js";
import { serve } from "./machine.js";

const MONSTERS = `<list><npc id="20651" level="60" name="Gamlin"><acquire exp="9000" sp="700"/><dropLists><drop>
<item id="79" min="1" max="1" chance="50"/></drop></dropLists></npc></list>`;
const NAME = "<i>Rat</i> x1";

async function load(page, open, text = MONSTERS) {
  await open("l2/tables");
  await field(page, "luc_table/file").setInputFiles(file(Buffer.from(text), "20000-20999.xml"));
}

async function publish(page, label) {
  await (await unfolded(page, "edition/name")).fill(NAME);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return download.path();
}

const expectDrop = (scope) => expect(result(scope, "drop@79")).toHaveAttribute("data-value", "0.5");

test("a datapack's drops outlast a reload, and a broken one changes nothing", async ({ page, open }) => {
  await load(page, open);
  await page.getByText("See what differs from our tables").click();
  await expect(result(page, "added")).toHaveAttribute("data-value", "1");
  await load(page, open, MONSTERS.replace("</drop>", "").replace("50", "1"));
  await expect(page.locator("[data-error=file]")).toContainText(
    "20000-20999.xml was not read: the XML is broken or cut short at line 2",
  );
  await page.reload();
  await settled(page);
  await go(page, "l2/monster");
  await expectDrop(page);
});

test("a published site has the server's drops on its pages, in a plan, in an embed and offline", async ({
  page,
  open,
  browser,
}) => {
  await load(page, open);
  await expect(page.getByText("Read: 1 monster")).toBeVisible();
  const root = mkdtempSync(join(tmpdir(), "edition-"));
  execFileSync("unzip", ["-q", await publish(page, "The whole site, as a zip"), "-d", root]);
  const wiki = `<!doctype html><div class="lady-luck" data-link="l2/monster?monster=20651&only=drops"></div><script src="embed.js"></script>`;
  const host = await serve({ root, base: "/rat/luck/", headers: STRICT });
  const wikiHost = await serve({ root, base: "/rat/luck/", pages: { "wiki.html": wiki } });
  const context = await browser.newContext({ serviceWorkers: "allow", locale: "en-GB" });
  const visitor = await context.newPage();

  await visitor.goto(`${wikiHost.url}wiki.html`);
  await expectDrop(visitor.frameLocator("iframe[title]"));
  await visitor.goto(`${host.url}en/l2/monster/`);
  await expect(visitor.locator("body > header .edition")).toHaveText(NAME);
  await expectDrop(visitor.locator("body > main"));
  await go(visitor, "l2/item");
  expect(await value(visitor, "hours_on@20651")).toBeLessThan(0.1);
  const link = visitor.url().split("#/")[1];

  await expect(visitor.getByText("The offline copy is ready")).toBeVisible();
  host.close();
  await visitor.goto("about:blank");
  await visitor.goto(`${host.url}#/l2/monster`);
  await expectDrop(visitor);
  await visitor.goto(`file://${root}/lady-luck.html#/l2/monster`);
  await expectDrop(visitor);
  await context.close();
  wikiHost.close();

  await open(link);
  await expect(page.locator("[data-error=edition]")).toContainText("which is not here");
  await open("l2/tables");
  await field(page, "luc_table/file").setInputFiles(join(root, "edition.js"));
  await expect(page.locator(".done")).toContainText(`Your server is now “${NAME}”`);
  await open(link);
  await expect(result(page, "hours_on@20651")).toBeVisible();
});

test("a luck link does not wait for an edition's drops, and damaged ones are not replaced by ours", async ({
  page,
  open,
}) => {
  await load(page, open, MONSTERS.replace("<item", '<item id="1" chance="1"/>'.repeat(200) + "<item"));
  await expect(page.getByText("Read: 1 monster")).toBeVisible();
  const text = readFileSync(await publish(page, "edition.js"), "utf8");
  const slow = await serve({ pages: { "edition.js": text } });
  slow.stalls = /edition/;
  await page.goto(`${slow.url}#/l2/luck`);
  await expect(result(page, "death_save")).toBeVisible({ timeout: 10_000 });
  await expect(page.locator("header .edition")).toHaveText(NAME);
  slow.close();

  const damaged = await serve({ pages: { "edition.js": text.slice(0, -100) } });
  await page.goto(`${damaged.url}#/l2/monster`);
  await expect(page.locator("[data-error=edition]")).toContainText("damaged or cut short");
  await expect(page.locator("[data-result]")).toHaveCount(0);
  damaged.close();
});
