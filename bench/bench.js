// Measures the release build in Chromium. Exits non-zero if an answer differs from icepool's or a target is missed.
// `./run bench keys worst` runs only those parts, and `ONLY=l2/fight` only those of their links.
// `BESIDE=FOLDER` measures the keystrokes and the first answers of another release's site too, turn by turn.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { launchOptions, serve } from "../e2e/machine.js";
import { EXAMPLES, FILES, FIRST_LINKS, GROWTH, JOBS, KEYSTROKES, RIVALS, WORST } from "./work.js";

/** @typedef {import("@playwright/test").Page} Page */

const host = await serve({ gzip: true });
const other = process.env.BESIDE ? await serve({ root: process.env.BESIDE, gzip: true }) : undefined;
const browser = await chromium.launch(launchOptions);

/** @typedef {(string | number)[]} Cells */

/** @type {(cells: Cells, met?: boolean) => void} */
function row(cells, met = true) {
  const shown = cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : cell));
  console.log(`| ${shown.join(" | ")} |${met ? "" : " MISSED"}`);
  if (!met) process.exitCode = 1;
}

const RUNS = 3;

/**
 * Each figure's median over a fixed number of runs.
 * @template {Record<string, number>} Figures
 * @param {() => Promise<Figures>} measure
 */
async function medians(measure) {
  /** @type {Figures[]} */
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  /** @param {string} name */
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1];
  return /** @type {Figures} */ (Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(name)])));
}

/** Runs in the page before the app: keeps the WASM's memory, the longest task and the layout shift within reach. */
function watch() {
  const seen = { longest: 0, shift: 0, megabytes: () => 0 };
  Object.assign(window, { seen });
  const { Instance, instantiate } = WebAssembly;
  /** @param {Parameters<typeof instantiate>} given */
  async function watched(...given) {
    const made = await instantiate(...given);
    const memory = made instanceof Instance && made.exports.memory;
    if (memory instanceof WebAssembly.Memory) seen.megabytes = () => memory.buffer.byteLength / 2 ** 20;
    return made;
  }
  Object.assign(WebAssembly, { instantiate: watched });
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (seen.longest = Math.max(seen.longest, duration))),
  ).observe({ type: "longtask" });
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (seen.shift += entry.toJSON().value))).observe(
    { type: "layout-shift" },
  );
}

/**
 * Runs `measure` in a fresh tab.
 * @template T
 * @param {string | null} link what to open first
 * @param {(page: Page) => Promise<T>} measure
 * @param {string} site
 */
async function inTab(link, measure, site = host.url) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.addInitScript(watch);
  if (link !== null) {
    await page.goto(`${site}#/${link}`);
    await page.waitForSelector("[data-result], .prose, a.card");
    await page.waitForSelector("progress, .state [role=status]", { state: "detached" });
  }
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/**
 * The median time of `calculate`, over batches long enough for the timer's resolution.
 * @type {(page: Page, link: string, batches: number, calls: number) => Promise<{ ms: number, results: Record<string, number>, megabytes: number }>}
 */
const timed = (page, link, batches, calls) =>
  page.evaluate(
    async ({ link, batches, calls }) => {
      const { ladyLuck, seen } = /** @type {any} */ (window);
      const times = [];
      let answer;
      while (times.length < batches) {
        const start = performance.now();
        for (let call = 0; call < calls; call++) answer = await ladyLuck.calculate(link);
        times.push((performance.now() - start) / calls);
      }
      return { ms: times.sort((a, b) => a - b)[batches >> 1], results: answer.results, megabytes: seen.megabytes() };
    },
    { link, batches, calls },
  );

/**
 * Opens a link in a running app and waits for its answer, for at most `patience` ms.
 * @type {(page: Page, link: string, patience: number) => Promise<{ ms: number, unfinished: number, longest: number, megabytes: number, errors: number }>}
 */
const opened = (page, link, patience) =>
  page.evaluate(
    async ({ link, patience }) => {
      const [{ seen }, start] = [/** @type {any} */ (window), performance.now()];
      /** @param {number} ms */
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      seen.longest = 0;
      location.hash = `#/${link}`;
      await new Promise((resolve) => addEventListener("hashchange", resolve));
      do await sleep(5);
      while (document.querySelector("progress, .state [role=status]") && performance.now() - start < patience);
      const [ms, done] = [performance.now() - start, !document.querySelector("progress, .state [role=status]")];
      await sleep(200);
      return {
        ms,
        unfinished: Number(!done),
        longest: seen.longest,
        megabytes: seen.megabytes(),
        errors: document.querySelectorAll("[data-error], [role=alert]").length,
      };
    },
    { link, patience },
  );

/**
 * Opens an address on the throttled phone, and times the first painting of `answer`. Any shift counts until the app is done.
 * @type {(address: string, answer: string, site: string) => Promise<{ seconds: number, shift: number }>}
 */
const onPhone = (address, answer, site) =>
  inTab(null, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 1.6e6 / 8,
      uploadThroughput: 750e3 / 8,
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(site + address, { waitUntil: "commit" });
    // It is polled once a frame, and there are no frames until the page may paint.
    const shown = await page.waitForFunction(
      (answer) => [...document.querySelectorAll(answer)].some((value) => value.checkVisibility()) && performance.now(),
      answer,
    );
    const seconds = Number(await shown.jsonValue()) / 1000;
    await page.waitForSelector("#example", { state: "detached", timeout: 60_000 });
    await page.waitForTimeout(1000);
    const shift = await page.evaluate(() => /** @type {any} */ (window).seen.shift);
    return { seconds, shift };
  });

/** @type {(link: string, name: string, first: number, site: string) => Promise<number[]>} the times, sorted */
const keystrokes = (link, name, first, site) =>
  inTab(
    link,
    async (page) => {
      await page.waitForSelector(".editor > .loading", { state: "detached" });
      // A box that the question lacks is in a thing's editor.
      for (const chip of await page.locator("[data-thing]").all()) {
        if (await page.locator(`[name="${name}"]`).count()) break;
        await chip.click();
        await page.waitForSelector("[data-action=reset-thing]");
        await page
          .getByText("Constants", { exact: true })
          .evaluateAll((titles) => titles.forEach((own) => /** @type {HTMLElement} */ (own).click()));
        await page.waitForTimeout(100);
      }
      return page.evaluate(
        async ({ name, first }) => {
          const times = [];
          for (let key = 0; key < 100; key++) {
            // A quick typist. Any faster, and on two cores the last frame's painting competes with this key.
            await new Promise((resolve) => setTimeout(resolve, 80));
            const [input, start] = [
              /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]),
              performance.now(),
            ];
            input.value = String(first + (key % 10));
            input.dispatchEvent(new Event("input", { bubbles: true }));
            // Leptos redraws in microtasks; reading a size then forces the layout.
            for (let turn = 0; turn < 50; turn++) await null;
            while (document.querySelector("progress, .state [role=status]"))
              await new Promise((resolve) => setTimeout(resolve));
            document.body.getBoundingClientRect();
            times.push(performance.now() - start);
          }
          return times.sort((a, b) => a - b);
        },
        { name, first },
      );
    },
    site,
  );

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  async icepool() {
    const rival = JSON.parse(String(execFileSync("python3", ["bench/icepool_jobs.py"])));
    row(["Question", "icepool, ms", "Lady Luck, ms", "Times faster", "Target", "Answer"]);
    for (const { name, link, result, ratio } of RIVALS) {
      const { ms, answer } = await medians(async () => {
        const { ms, results } = await inTab("", (page) => timed(page, link, 15, 40));
        return { ms, answer: results[result] };
      });
      const [agrees, faster] = [Math.abs(answer - rival[name].answer) < 1e-11, rival[name].ms / ms];
      const found = `${answer.toFixed(12)}${agrees ? "" : ` against ${rival[name].answer}`}`;
      row([name, rival[name].ms, ms, faster, ratio, found], agrees && faster >= ratio);
    }
  },

  async keys() {
    row(["Page", "Median, ms", "95th percentile, ms", "Target, ms", ...(other ? ["Beside, ms"] : [])]);
    for (const [link, name, first] of KEYSTROKES.filter(([link]) => link.includes(process.env.ONLY ?? ""))) {
      const { usual, slow, beside } = await medians(async () => {
        const [times, before] = [
          await keystrokes(link, name, first, host.url),
          other && (await keystrokes(link, name, first, other.url)),
        ];
        return { usual: times[50], slow: times[94], beside: before?.[94] ?? NaN };
      });
      const target = name.startsWith("prices") ? 16 : other ? Math.min(beside, Math.max(8, beside / 2)) : 8;
      const kind = link.includes("cheapest")
        ? ", cheapest plan"
        : link.includes("rotation")
          ? ", a spell"
          : link.includes("pinned")
            ? ", pinned"
            : "";
      row([`\`${link.split("?")[0]}\`${kind}`, usual, slow, target, ...(other ? [beside] : [])], slow <= target);
    }
  },

  async worst() {
    row(["Worst inputs", "Longest task, ms", "WASM memory, MB", "Answer after, s"]);
    for (const [name, link] of WORST.filter(([, link]) => link.includes(process.env.ONLY ?? ""))) {
      const { ms, unfinished, longest, megabytes, errors } = await medians(() =>
        inTab(link.split("?")[0], (page) => opened(page, link, 15_000)),
      );
      row(
        [name, longest || "under 50", megabytes, unfinished ? "over 15, with progress" : ms / 1000],
        longest <= 100 && megabytes < 128 && errors === 0,
      );
    }
  },

  async files() {
    row(["Worst files", "Longest task, ms", "WASM memory, MB", "Answer after, s"]);
    const path = join(mkdtempSync(join(tmpdir(), "lady-luck-")), "pc_parameter.txt");
    for (const [name, line, encoding] of FILES) {
      writeFileSync(path, Buffer.alloc(20 * 2 ** 20, (encoding === "utf16le" ? "\ufeff" : "") + line, encoding));
      const { longest, megabytes, seconds } = await medians(() =>
        inTab("l2/tables", async (page) => {
          await page.evaluate(() => Object.assign(/** @type {any} */ (window).seen, { longest: 0 }));
          const start = performance.now();
          await page.setInputFiles("input[type=file]", path);
          await page.getByText("The file was not read").waitFor();
          const seconds = (performance.now() - start) / 1000;
          const [longest, megabytes] = await page.evaluate(() => {
            const { seen } = /** @type {any} */ (window);
            return [seen.longest, seen.megabytes()];
          });
          return { longest, megabytes, seconds };
        }),
      );
      row([name, longest || "under 50", megabytes, seconds], longest <= 100 && megabytes < 128);
    }
    rmSync(dirname(path), { recursive: true });
  },

  async jobs() {
    row(["Job", "ms", "Target, ms"]);
    for (const [name, link, target] of JOBS) {
      const { ms, errors } = await medians(() =>
        inTab(link.startsWith("l2") ? "l2/sheet" : "mm1/locks", async (page) => {
          // The page's code is downloaded first: `load` measures that.
          await page.evaluate(
            (route) => /** @type {any} */ (window).ladyLuck.calculate(route),
            `${link.split("?")[0]}?table=x`,
          );
          return opened(page, link, 60_000);
        }),
      );
      row([name, ms, target], ms <= target && errors === 0);
    }
  },

  async growth() {
    row(["Grows tenfold", "Time, ms", "WASM memory, MB"]);
    for (const [name, link, size] of GROWTH) {
      const runs = [];
      for (const times of [1, 10]) runs.push(await inTab("", (page) => timed(page, link + size * times, 5, 3)));
      row([
        `${name}, from ${size}`,
        runs
          .map(({ ms }) => ms.toPrecision(2))
          .map(Number)
          .join(" → "),
        runs.map(({ megabytes }) => megabytes.toFixed(1)).join(" → "),
      ]);
    }
  },

  async load() {
    row(["Address", "First answer, s", "Target, s", "Layout shift", ...(other ? ["Beside, s"] : [])]);
    /** @type {(address: string, answer: string, target: number) => Promise<void>} */
    async function measure(address, answer, target) {
      const { seconds, shift, beside } = await medians(async () => ({
        ...(await onPhone(address, answer, host.url)),
        beside: other ? (await onPhone(address, answer, other.url)).seconds : NaN,
      }));
      row(
        [`\`${address}\``, seconds, target === Infinity ? "none" : target, shift, ...(other ? [beside] : [])],
        seconds <= target && shift === 0,
      );
    }
    for (const [address, target] of FIRST_LINKS) await measure(address, "body > main [data-value]", target);
    for (const address of EXAMPLES) await measure(address, "#example [data-value]", 1);
  },
};

try {
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    await PARTS[part]();
    console.log();
  }
} finally {
  await browser.close();
  host.close();
  other?.close();
}
