// The Rust tests check every case. These check that the WASM, the page and `calculate` pass the answers on.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

function agrees(name, found, expected) {
  if (expected === "inf" || found === undefined) return found === expected;
  const relative = name.startsWith("scrolls_p") && expected > 1e6 ? 1e-6 : 1e-9;
  return Math.abs(Number(found) - expected) <= Math.max(relative * Math.abs(expected), 1e-15);
}

for (const name of ["luck", "mm1", "sheet", "planner", "upgrades", "skills", "dungeon", "tables"]) {
  test(`each page's first ${name} case and first error, in the page and through calculate`, async ({ page, open }) => {
    const cases = JSON.parse(readFileSync(`crates/calculators/tests/cases/${name}.json`));
    const kind = ({ link, error }) => `${link.split("?")[0]} ${Boolean(error)}`;
    const firsts = cases.filter((own) => own === cases.find((other) => kind(other) === kind(own)));
    for (const { link, error, expect: results = {} } of firsts) {
      await open(link);
      const shown = Object.fromEntries(
        await page
          .locator("[data-result]")
          .evaluateAll((all) => all.map(({ dataset }) => [dataset.result, dataset.value])),
      );
      const answer = await page.evaluate((link) => window.ladyLuck.calculate(link), link);
      if (error) {
        await expect(page.locator(`[data-error="${error}"]`)).toBeVisible();
        expect([shown, answer.results, Object.keys(answer.errors)]).toEqual([{}, {}, [error]]);
      }
      const wrong = Object.entries(results).filter(
        ([name, expected]) => ![shown, answer.results].every((all) => agrees(name, all[name], expected)),
      );
      expect(wrong, link).toEqual([]);
    }
  });
}
