// Every route: accessible, within the screen, and unharmed by any input.
import AxeBuilder from "@axe-core/playwright";
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { button, closeEditor, editor, expect, field, shelf, test, value } from "./fixtures.js";
import { CALCULATORS, onPath, ROUTES, serve } from "./machine.js";

const violations = async (page) =>
  (
    await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
      .exclude("iframe")
      .analyze()
  ).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
/** Runs in the page. Of like rows and options, axe needs to see only a few. */
function dropRepeats() {
  const shape = (part) =>
    [part, ...part.querySelectorAll("*")].map((node) => [node.tagName, node.className, node.dataset?.shade]).join();
  for (const list of document.querySelectorAll("tbody, select")) {
    const shapes = [...list.children].map(shape);
    [...list.children].filter((_, index) => shapes.indexOf(shapes[index]) < index - 1).forEach((part) => part.remove());
  }
}

/** Opens every fold. An editor draws a fold's inside only then, and there may be more folds in it. */
async function unfold(page) {
  const closed = page.locator("details:not(.as-table, [open])");
  while (await closed.count()) {
    await closed.evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }
}

for (const route of ["", ...ROUTES]) {
  test(`${route || "the front page"} has no axe violations or overflow in either theme`, async ({ page, open }) => {
    for (const [view, width] of [
      ["lang=en&theme=light", 1280],
      ["lang=ru&theme=dark", 320],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await open(`${route}?${view}`);
      await unfold(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await page.evaluate(dropRepeats);
      expect(await violations(page)).toEqual([]);
    }
  });
}

const EDITORS = [
  ["l2/enchant", "server"],
  ["l2/craft", "character"],
  ["l2/fight", "build"],
  ["l2/item", "stock"],
  ["mm1/duel", "party"],
  ["mm1/explore", "party"],
];

for (const [route, thing] of EDITORS) {
  test(`the ${thing}'s editor on ${route} has no axe violations, and leaves the answer in view`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`${route}?lang=ru&theme=dark`);
    await editor(page, thing);
    const [answer, panel] = await Promise.all([".lead", ".panel"].map((part) => page.locator(part).boundingBox()));
    expect(answer.y + answer.height / 2).toBeLessThan(panel.y);
    await page.setViewportSize({ width: 1280, height: 800 });
    await unfold(page);
    await page.evaluate(dropRepeats);
    expect(await violations(page)).toEqual([]);
  });
}

test("a whole party's editor, with all six members opened, has no axe violations", async ({ page, open }) => {
  await open("mm1/party");
  await editor(page, "party");
  await unfold(page);
  for (const member of [1, 2, 3, 4, 5, 6]) await expect(field(page, `c${member}_level`)).toBeVisible();
  await page.evaluate(dropRepeats);
  expect(await violations(page)).toEqual([]);
});

test("the stock's editor lists, changes and removes items, with no axe violations", async ({ page, open }) => {
  await open("l2/item?own=4042:5,1864:50");
  await editor(page, "stock");
  expect(await violations(page)).toEqual([]);
  await field(page, "stock/4042").fill("7");
  await button(page, "Remove Stem").click();
  await expect(field(page, "stock/1864")).toHaveCount(0);
  await closeEditor(page);
  await expect(page).toHaveURL(/own=4042:7(&|$)/);
});

test("dialogs, errors and embeds have no axe violations, and a chart reads out by keyboard", async ({ page, open }) => {
  await open("mm1/duel?theme=dark");
  for (const opener of [field(page, "monster"), button(page, "Share")]) {
    await opener.press("Enter");
    await expect(page.locator("dialog")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(opener).toBeFocused();
  }
  await page.getByRole("slider").first().press("ArrowRight");
  await expect(page.locator(".read-out").first()).toContainText(/Rounds: \d+ · DOS game: .*%/);
  for (const link of ["l2/enchant?to=99", "l2/luck?embed=1&theme=light", "l2/luck?embed=1&only=death_save"]) {
    await open(link);
    expect(await violations(page), link).toEqual([]);
  }
});

const QUESTIONS = CALCULATORS.map((route) => [route]);

for (const [route, thing] of [...QUESTIONS, ...EDITORS]) {
  test(`${route} survives extremes and rubbish in every input of its ${thing ?? "question"}`, async ({
    page,
    open,
  }) => {
    await open(route);
    await (thing ? editor(page, thing) : undefined);
    await unfold(page);
    await page.locator(".controls :is(input, select, button)").first().waitFor({ state: "attached" });
    const faults = await page.evaluate(async () => {
      const RUBBISH = [
        "",
        "-1",
        "1e999",
        "0.5",
        "1,000",
        "nan",
        "<img src=x onerror=alert(1)>",
        "%",
        "ё".repeat(300),
        "9".repeat(30),
      ];
      const CHANCE =
        /^(win|hit|kill|lands|survive|final|one_run|within_budget|at_least|at_most|door|chest|sober|death_save|enchant_luck|will_save)(@|$)/;
      let seed = 7;
      const rubbish = () => RUBBISH[(seed = (seed * 48271) % 2147483647) % RUBBISH.length];
      const [faults, done] = [[], new Set()];
      const set = async (name, text) => {
        const input = document.getElementsByName(name)[0];
        if (!input) return;
        if (input.type === "checkbox") input.checked = text === "1";
        else input.value = text;
        input.dispatchEvent(
          new Event(input.matches("select, [type=checkbox]") ? "change" : "input", { bubbles: true }),
        );
        await new Promise((resolve) => setTimeout(resolve));
        for (const { dataset } of document.querySelectorAll("[data-result]")) {
          const value = dataset.value === "inf" ? Infinity : Number(dataset.value);
          if (Number.isNaN(value) || (CHANCE.test(dataset.result) && !(value >= 0 && value <= 1)))
            faults.push(`${name}=${text}: ${dataset.result} is ${dataset.value}`);
        }
        if (
          !document.querySelector("main") ||
          document.querySelector("main img") ||
          /NaN|undefined/.test(document.querySelector(".details").textContent)
        )
          faults.push(`${name}=${text}`);
      };
      const next = () =>
        [...document.querySelectorAll(".controls :is(input:not([type=file]), select, textarea)")].find(
          // Members and rows of rates repeat the first. The Rust tests go through them all.
          ({ name }) => !done.has(name) && !/^c[2-6]_|^rates\/[1-9]/.test(name),
        );
      // Choices stay on their last value, which uncovers the inputs that depend on them.
      for (let input = next(); input; input = next()) {
        const { name, value, type, options } = input;
        done.add(name);
        if (options || type === "checkbox") {
          for (const text of options ? [options[0].value, options[options.length - 1].value] : ["1"])
            await set(name, text);
          if (document.querySelector("[data-error]")) await set(name, options ? value : "0");
          continue;
        }
        // The message for an empty or unreadable number gives its range.
        await set(name, "?");
        const range = document
          .querySelector("[data-error]")
          ?.textContent.replaceAll(",", "")
          .replaceAll("−", "-")
          .match(/from (-?[\d.]+) to ([\d.]+)/);
        for (const text of [...(range?.slice(1) ?? []), rubbish(), rubbish(), value]) await set(name, text);
      }
      return done.size > 0 || document.querySelector(".pick") ? faults : ["no inputs were found"];
    });
    expect(faults).toEqual([]);
  });
}

/** Background services that would otherwise call out at start-up. */
const OFFLINE_FIREFOX = [
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "datareporting.policy.dataSubmissionEnabled",
  "app.normandy.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "browser.newtabpage.enabled",
  "dom.push.connection.enabled",
];

const figureSum = () =>
  [...document.querySelectorAll("[data-result]")].reduce((sum, { dataset }) => sum + Number(dataset.value), 0);

test("every route computes in Firefox, where seeds and files give Chromium's figures", async ({ page, open }, {
  outputDir,
}) => {
  const seeded = "l2/enchant?play=many&runs=1000&seed=5";
  const party = "mm1/party?size=2&c1_die=6&c2_class=sorcerer&c2_tactic=cast&monsters=5x2&fights=2000";
  await open(party);
  const won = await value(page, "win");
  await open("mm1/character?class=paladin&level=9&might=19&die=12&name=Ann");
  await shelf(page, "party");
  await button(page, "Save this one").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Export to a file").click()]);
  const [exported, figures] = [readFileSync(await saved.path(), "utf8"), await page.evaluate(figureSum)];
  await open(seeded);
  // Playwright cannot drive a stock Firefox, so a page visits the routes and reports by asking for a URL.
  const visit = async (routes, seeded, party, exported, figureSum) => {
    const frame = document.querySelector("iframe");
    const done = [];
    for (const route of routes) {
      frame.src = `index.html?${done.length}#/${route}`;
      await new Promise((resolve) => (frame.onload = resolve));
      const has = (selector) => frame.contentDocument.querySelector(selector);
      while (!has("[data-result], .prose") || has("progress")) await new Promise((resolve) => setTimeout(resolve, 50));
      done.push(route);
    }
    const { results } = await frame.contentWindow.ladyLuck.calculate(seeded);
    const { win } = (await frame.contentWindow.ladyLuck.calculate(party)).results;
    frame.src = "index.html?file#/mm1/character";
    await new Promise((resolve) => (frame.onload = resolve));
    const found = async (selector) => {
      while (!frame.contentDocument.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
      return frame.contentDocument.querySelector(selector);
    };
    const [input, files] = [await found("[name=shelf]"), new DataTransfer()];
    files.items.add(new frame.contentWindow.File([exported], "saved.json"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    (await found(".shelf .use")).click();
    await new Promise((resolve) => setTimeout(resolve, 500));
    await fetch(
      `report?${done.length},${results.simulated_mean},${win},${frame.contentWindow.eval(`(${figureSum})()`)}`,
    );
  };
  const host = await serve({
    pages: {
      "visit.html": `<iframe width="1200" height="800"></iframe><script>(${visit})(${JSON.stringify(ROUTES)}, "${seeded}", "${party}", ${JSON.stringify(exported)}, ${figureSum})</script>`,
    },
  });
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/user.js`, OFFLINE_FIREFOX.map((name) => `user_pref("${name}", false);`).join("\n"));
  const firefox = spawn(
    onPath("firefox", "firefox-esr"),
    ["--headless", "--no-remote", "--profile", outputDir, `${host.url}visit.html`],
    { stdio: "ignore" },
  );
  try {
    await expect
      .poll(() => host.requests.find((url) => url.includes("report?"))?.split("?")[1], { timeout: 110_000 })
      .toBe(`${ROUTES.length},${await value(page, "simulated_mean")},${won},${figures}`);
  } finally {
    firefox.kill();
    host.close();
  }
});

test.describe("on a phone, in Russian", () => {
  test.use({ locale: "ru-RU", viewport: { width: 390, height: 667 } });

  test("the question and the answer are on the first screen, a table starts within 800 px under one fold, and the answer stays whole in view", async ({
    page,
    open,
  }) => {
    // Without a datapack, that page has nothing to list.
    const calculators = CALCULATORS.filter((route) => route !== "l2/edition");
    for (const link of [...calculators, "l2/enchant?to=20&scroll=cheapest&price_item=5kk&price_normal=300k"]) {
      await open(link);
      expect((await page.locator("header").boundingBox()).height).toBeLessThan(60);
      // The sheet's answer is its whole panel of stats.
      const answer = link === "l2/sheet" ? ".headline" : ".lead";
      for (const part of await page.locator(`.key-inputs:visible, ${answer}`).all())
        await expect(part, link).toBeInViewport({ ratio: 1 });
      // The sheet has its equipment where other pages have a table.
      const main = link === "l2/sheet" ? ".slots.jewels" : ".details :is(table, .chart):visible";
      const first = await page.locator(main).first().boundingBox();
      expect(first.y, link).toBeLessThanOrEqual(800);
      const folds = await page
        .locator("main details:visible")
        .evaluateAll((all) => all.map((fold) => fold.getBoundingClientRect().top));
      expect(folds.filter((top) => top < first.y).length, link).toBeLessThanOrEqual(1);
      await page.locator("[data-action=share]").scrollIntoViewIfNeeded();
      await expect(page.locator(answer), link).toBeInViewport({ ratio: 0.99 });
      const clipped = await page
        .locator(answer)
        .evaluate((lead) => lead.scrollWidth > lead.clientWidth || lead.scrollHeight > lead.clientHeight);
      expect(clipped, link).toBe(false);
      await page.evaluate(() => scrollTo(0, 0));
    }
  });
});

test("on a phone nothing in an editor is squeezed into one column of its grid", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [route, thing] of [["l2/tables"], ["l2/farm", "server"], ["l2/farm", "build"], ["mm1/maps", "party"]]) {
    await page.goto("about:blank");
    await open(route);
    if (thing) await editor(page, thing);
    await unfold(page);
    const squeezed = await page
      .locator(".controls:not(.slots) > :visible")
      .evaluateAll((all) =>
        all.filter((own) => own.clientWidth < own.parentElement.clientWidth / 4).map((own) => own.textContent),
      );
    expect(squeezed, route).toEqual([]);
  }
});
