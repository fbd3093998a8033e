// Every kind of box, typed into key by key, as a player does.
import { expect, field, settled, stored, test, unfolded } from "./fixtures.js";

async function typeOver(page, name, text) {
  const box = await unfolded(page, name);
  await box.focus();
  await box.selectText();
  let typed = "";
  for (const key of text) {
    await page.keyboard.insertText(key);
    typed += key;
    await expect(box, "the box keeps what is typed").toHaveValue(typed);
    await expect(box).toBeFocused();
  }
  return box;
}

const counted = (page, name) => () => new URLSearchParams(page.url().split("?")[1]).get(name);

// The kind of box, a link, its name, the text, and the parameter and value that then count.
for (const [kind, link, name, text, parameter, value] of [
  ["a question's decimal", "l2/craft", "rate", "0,5", "rate", "0.5"],
  ["a count with spaces", "l2/enchant", "budget", "14 000 000", "budget", "14000000"],
  ["a price in shorthand", "l2/enchant?scroll=cheapest", "price_item", "1.5kk", "price_item", "1500000"],
  ["an item's price", "l2/item?prices=79:1", "prices/79", "14 000 000", "prices", "79:14000000"],
  ["an item in stock", "l2/item?own=1864:1", "stock/1864", "1 200", "own", "1864:1200"],
  ["a list", "l2/bag", "copies", "4, 5 6", "copies", "4,5,6"],
  ["a table's values", "l2/craft?table=final&rows=rate:5", "rows", "10..30/10, 45", "rows", "rate:10..30/10, 45"],
  ["an editor's number", "l2/craft", "luc", "120", "luc", "120"],
  ["a name", "l2/sheet", "name", "Old Glad, 2", "name", "Old Glad, 2"],
  ["a dye", "l2/sheet?class=2", "dyes/con", "-4", "dyes", "con-4"],
  ["an own effect", "l2/sheet?effects=patk:per:5", "effects/0/2", "-12.5", "effects", "patk:per:-12.5"],
  ["a list of rates", "l2/enchant?rates=custom&custom=90&to=1", "custom", "100, 66.7, 50", "custom", "100,66.7,50"],
  ["the grid of rates", "l2/enchant?rates=custom&custom=90,80&to=2", "rates/1.0", "0,75", "custom", "90,0.75"],
  ["a pasted table", "l2/tables", "luc_table", "50\t300\n51\t310", "luc_table", "50:300,310"],
  ["a member's number", "mm1/party", "c2_hp", "1 050", "c2_hp", "1050"],
  ["a monster's stat", "mm1/duel", "monster_base_hp", "150", "monster_base_hp", "150"],
]) {
  test(`${kind} keeps each key, and counts the whole text`, async ({ page, open }) => {
    await open(link);
    const box = await typeOver(page, name, text);
    await expect.poll(counted(page, parameter)).toBe(value);
    await box.blur();
    await page.reload();
    await settled(page);
    await expect.poll(counted(page, parameter)).toBe(value);
  });
}

test("text that ends up not valid leaves no shorter number behind", async ({ page, open }) => {
  await open("l2/item");
  await page.getByRole("link", { name: "enter the market’s price" }).click();
  await (await typeOver(page, "prices/line/79", "5kk")).blur();
  const before = await stored(page);
  await typeOver(page, "prices/line/79", "14 000 0");
  await expect(page.locator("[data-error='prices/line/79']")).toContainText("Meanwhile, 5000000 counts");
  expect(await stored(page)).toEqual(before);
});

test("the 5 of 58 changes nothing, and one Undo takes back the whole entry", async ({ page, open }) => {
  await open("l2/enchant");
  await typeOver(page, "to", "12");
  await page.locator("[data-action=undo]").click();
  await expect(field(page, "to")).toHaveValue("8");

  const mage = "l2/sheet?class=12&level=60&rotation=1230-19&shots=1";
  await open(mage);
  await field(page, "level").fill("58");
  await expect(page).toHaveURL(/level=58/);
  const atOnce = page.url();
  await open(mage);
  await typeOver(page, "level", "58");
  await expect(page).toHaveURL(atOnce);
});
