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

export async function settled(page) {
  await page.waitForSelector("body > main");
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
  await expect(page.locator("progress, .state [role=status]")).toHaveCount(0, { timeout: 60_000 });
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

/** Moves to a calculator through the menu. */
export async function go(scope, route) {
  await scope.locator("#menu").click();
  await scope.locator(`.topics a[href="#/${route}"]`).click();
  await expect(scope.locator(`.topics a[href="#/${route}"]`)).toHaveAttribute("aria-current", "page");
  await expect(scope.locator("progress, .state [role=status]")).toHaveCount(0, { timeout: 60_000 });
}

/** A control, with its group unfolded. */
export async function unfolded(scope, name) {
  const summary = scope.locator(`details:not([open]):has([name="${name}"]) > summary`);
  await field(scope, name).waitFor({ state: "attached" });
  if (await summary.count()) await summary.click();
  return field(scope, name);
}

export const type = async (scope, name, text) => (await unfolded(scope, name)).fill(text);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
