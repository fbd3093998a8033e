import { test as base, expect } from "@playwright/test";
import { serve } from "./machine.js";

export { expect };
export const STRICT = {
  "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'",
};

// Every test runs under a strict policy, from a sub-path, and fails on any uncaught error.
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  site: async ({}, use) => {
    const host = await serve({ headers: STRICT });
    await use(host);
    host.close();
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
  open: ({ page, site }, use) =>
    use(async (link, tab = page) => {
      await tab.goto(`${site.url}#/${link}`);
      await settled(tab);
    }),
});

const BUSY = "progress, .state [role=status], .loading";

export async function settled(page) {
  await page.waitForSelector("body > main");
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
  await expect(page.locator(BUSY)).toHaveCount(0, { timeout: 60_000 });
}

export const result = (scope, name) => scope.locator(`[data-result="${name}"]`);
export const value = async (scope, name) => Number(await result(scope, name).getAttribute("data-value"));
export const field = (scope, name) => scope.locator(`[name="${name}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export async function pick(page, control, query) {
  await (await unfolded(page, control)).click();
  await expect(page.getByRole("combobox", { name: /^(Search|Поиск)$/ })).toBeFocused();
  await page.keyboard.type(query);
  await page.keyboard.press("Enter");
  await expect(page.locator("dialog")).toBeHidden();
}

/** A ROSTER.DTA with one knight for each name. */
export function roster(...names) {
  const bytes = Buffer.alloc(2304);
  names.forEach((name, slot) => {
    const record = bytes.subarray(slot * 127);
    record.write(name);
    record[0x14] = 1;
    record.fill(17, 0x15, 0x23).fill(slot + 3, 0x23, 0x25);
    [record[0x33], record[0x3c], record[0x68]] = [30, 4, 8];
    bytes[18 * 127 + slot] = 1;
  });
  return bytes;
}

export const file = (buffer, name = "ROSTER.DTA") => ({ name, mimeType: "application/octet-stream", buffer });

/** Moves to a page through the search. */
export async function go(scope, route) {
  await scope.locator("header .find").click();
  await scope.locator(`dialog a[href="#/${route}"]`).click();
  await expect(scope.locator("dialog")).toBeHidden();
  await expect(scope.locator(BUSY)).toHaveCount(0, { timeout: 60_000 });
}

/** Opens the Share dialog at one of its ways: "Link", "Picture", "Export" or "Embed". */
export async function share(scope, way) {
  await scope.locator("[data-action=share]").click();
  await scope.locator(".ways button").nth(["Link", "Picture", "Export", "Embed"].indexOf(way)).click();
}

export async function copyLink(scope) {
  await share(scope, "Link");
  await scope.locator("dialog .primary").click();
}

/** Opens a thing's editor from its chip. */
export async function editor(scope, thing) {
  const chip = scope.locator(`[data-thing=${thing}]`);
  if ((await chip.getAttribute("aria-expanded")) !== "true") await chip.click();
  await scope.locator("[data-action=reset-thing]").waitFor();
  return scope.locator("#editor");
}

export async function closeEditor(scope) {
  const done = scope.locator(".panel > .block-title .primary");
  if (await done.count()) await done.click();
  await expect(scope.locator(".panel")).toHaveCount(0);
}

/** The list of saved builds or characters, unfolded. */
export async function shelf(scope, thing) {
  await (await editor(scope, thing)).locator(".shelf").evaluate((own) => (own.open = true));
}

/** Whether the control is on show now, once the folds that it may be in are open. */
function uncover(scope, name) {
  return scope.locator("body > main").evaluate(async (main, name) => {
    const find = () => main.ownerDocument.getElementsByName(name)[0];
    // An editor draws a fold's controls when it is first opened.
    for (let folds; !find() && (folds = [...main.querySelectorAll(".editor details:not([open])")]).length;) {
      folds.forEach((fold) => (fold.open = true));
      await new Promise((drawn) => setTimeout(drawn, 50));
    }
    for (let fold = find()?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    return Boolean(find());
  }, name);
}

/** A control, looked for as a player would: on the page, in its folds, and then behind each chip. */
export async function unfolded(scope, name) {
  await scope
    .locator("body > main .controls")
    .first()
    .waitFor({ state: "attached", timeout: 500 })
    .catch(() => {});
  if (await uncover(scope, name)) return field(scope, name);
  await closeEditor(scope);
  await scope.locator("body > main [data-thing]").first().waitFor();
  if (await uncover(scope, name)) return field(scope, name);
  for (const chip of await scope.locator("body > main [data-thing]").all()) {
    await editor(scope, await chip.getAttribute("data-thing"));
    if (await uncover(scope, name)) break;
  }
  return field(scope, name);
}

export const type = async (scope, name, text) => (await unfolded(scope, name)).fill(text);
export const choose = async (scope, name, option) => (await unfolded(scope, name)).selectOption(option);
export const undo = (scope) => scope.locator("[data-action=undo]").click();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
