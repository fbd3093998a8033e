// The cases of the Rust tests, again: the browser's build uses SIMD, so its figures can differ from the native one's.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const FOLDER = "crates/calculators/tests/cases";
const FILES = readdirSync(FOLDER).map((name) => ({ name, cases: JSON.parse(readFileSync(`${FOLDER}/${name}`)) }));

/** With the tolerances of crates/calculators/tests/all/cases.rs. */
function agrees(name, found, expected) {
  if (expected === "inf" || found === undefined || found === null) return found === expected;
  const relative = name.startsWith("scrolls_p") && expected > 1e6 ? 1e-6 : 1e-9;
  return Math.abs(Number(found) - expected) <= Math.max(relative * Math.abs(expected), 1e-15);
}

/** Against the mean of 20,000 fights. */
function isNear(name, found, expected) {
  const tolerance = { fight_seconds: 0.03 * expected, hp_lost: Math.max(0.05 * expected, 25) }[name] ?? 0.02;
  return Math.abs(Number(found) - expected) <= tolerance;
}

const wrongResults = (found, { expect: exact, about }) =>
  Object.entries(about ?? exact)
    .filter(([name, value]) => !(about ? isNear : agrees)(name, found[name], value))
    .map(([name, value]) => `${name} is ${found[name]}, not ${value}`);

test("calculate gives every case its right answer or error", async ({ page, open }) => {
  test.slow();
  await open("about");
  const cases = FILES.flatMap((file) => file.cases);
  expect(cases).not.toEqual([]);
  for (const { link, error, ...expected } of cases) {
    const { results, errors } = await page.evaluate((link) => window.ladyLuck.calculate(link), link);
    expect.soft(Object.keys(errors), link).toEqual(error ? [error] : []);
    expect.soft(error ? Object.keys(results) : wrongResults(results, expected), link).toEqual([]);
  }
});

for (const { name, cases } of FILES) {
  test(`each page shows its first case and its first error of ${name}`, async ({ page, open }) => {
    const kind = ({ link, error }) => `${link.split("?")[0]} ${Boolean(error)}`;
    const firsts = cases.filter((one) => one === cases.find((other) => kind(other) === kind(one)));
    for (const { link, error, ...expected } of firsts) {
      await open(link);
      const shown = Object.fromEntries(
        await page
          .locator("[data-result]")
          .evaluateAll((all) => all.map(({ dataset }) => [dataset.result, dataset.value])),
      );
      if (error) await expect(page.locator(`[data-error="${error}"]`)).toBeVisible();
      expect(error ? Object.keys(shown) : wrongResults(shown, expected), link).toEqual([]);
    }
  });
}
