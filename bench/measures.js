// The sites, the browser, and each way to time a page in it.
import { chromium } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { launchOptions, serve } from "../e2e/machine.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof serve>>} Site */

export const host = await serve({ gzip: true });
export const other = process.env.BESIDE ? await serve({ root: process.env.BESIDE, gzip: true }) : undefined;
export const browser = await chromium.launch(launchOptions);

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
export async function inTab(link, measure, site = host.url) {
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
export const timed = (page, link, batches, calls) =>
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
 * @type {(page: Page, link: string, patience: number) => Promise<{ ms: number, first: number, unfinished: number, longest: number, megabytes: number, errors: number }>}
 */
export const opened = (page, link, patience) =>
  page.evaluate(
    async ({ link, patience }) => {
      const [{ seen }, start] = [/** @type {any} */ (window), performance.now()];
      /** @param {number} ms */
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      seen.longest = 0;
      location.hash = `#/${link}`;
      await new Promise((resolve) => addEventListener("hashchange", resolve));
      let first = Infinity;
      do {
        await sleep(5);
        if (first === Infinity && document.querySelector("[data-result]")) first = performance.now() - start;
      } while (document.querySelector("progress, .state [role=status]") && performance.now() - start < patience);
      const [ms, done] = [performance.now() - start, !document.querySelector("progress, .state [role=status]")];
      await sleep(200);
      return {
        ms,
        first,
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
 * @type {(address: string, answer: string, site: string) => Promise<{ seconds: number, shift: number, kilobytes: number }>}
 */
export const onPhone = (address, answer, site) =>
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
    const kilobytes = await page.evaluate(
      (until) =>
        /** @type {PerformanceResourceTiming[]} */ ([
          ...performance.getEntriesByType("navigation"),
          ...performance.getEntriesByType("resource"),
        ])
          .filter((entry) => entry.responseEnd <= until)
          .reduce((sum, entry) => sum + entry.encodedBodySize / 1000, 0),
      seconds * 1000,
    );
    await page.waitForSelector("#example", { state: "detached", timeout: 60_000 });
    await page.waitForTimeout(1000);
    const shift = await page.evaluate(() => /** @type {any} */ (window).seen.shift);
    return { seconds, shift, kilobytes };
  });

/** @type {(link: string, name: string, first: number, site: string) => Promise<{ frames: number[], answers: number[] }>} the times, sorted */
export const keystrokes = (link, name, first, site) =>
  inTab(
    link,
    async (page) => {
      await page.waitForSelector(".editor > .loading", { state: "detached" });
      // A box that the question lacks is in a thing's editor.
      for (const chip of await page.locator("[data-thing]").all()) {
        if (await page.locator(`[name="${name}"]`).count()) break;
        await chip.click();
        await page.waitForSelector("[data-action=reset-thing]");
        // Folds hold folds.
        for (let depth = 0; depth < 2 && !(await page.locator(`[name="${name}"]`).count()); depth++) {
          await page
            .locator("#editor details")
            .evaluateAll((all) => all.forEach((own) => own.setAttribute("open", "")));
          await page.waitForTimeout(100);
        }
      }
      return page.evaluate(
        async ({ name, first }) => {
          /** @type {number[][]} */
          const [frames, answers] = [[], []];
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
            document.body.getBoundingClientRect();
            frames.push(performance.now() - start);
            while (document.querySelector("progress, .state [role=status]"))
              await new Promise((resolve) => setTimeout(resolve));
            document.body.getBoundingClientRect();
            answers.push(performance.now() - start);
          }
          return { frames: frames.sort((a, b) => a - b), answers: answers.sort((a, b) => a - b) };
        },
        { name, first },
      );
    },
    site,
  );

/**
 * What a page downloads to show one embed, in gzipped KB.
 * @type {(link: string, site: Site) => Promise<number>}
 */
export const embedded = (link, site) =>
  inTab(null, async (page) => {
    const html = `<div class="lady-luck" data-link="${link}"></div><script src="${site.url}embed.js"></script>`;
    const wiki = await serve({ pages: { "page.html": html } });
    site.requests.length = 0;
    await page.goto(`${wiki.url}page.html`);
    await page.frameLocator("iframe[title]").locator("[data-result], svg").first().waitFor();
    wiki.close();
    const sizes = site.requests.map(async (path) => {
      const response = await fetch(new URL(path, site.url));
      return response.ok ? gzipSync(await response.arrayBuffer()).length / 1000 : 0;
    });
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  });

/**
 * Gives a server's files to the app, and waits for words of its answer.
 * @type {(paths: string[], answer: string) => Promise<{ longest: number, megabytes: number, seconds: number }>}
 */
export const loaded = (paths, answer) =>
  inTab("l2/tables", async (page) => {
    await page.waitForSelector("input[type=file]", { state: "attached" });
    await page.evaluate(() => Object.assign(/** @type {any} */ (window).seen, { longest: 0 }));
    const start = performance.now();
    await page.setInputFiles("input[type=file]", paths);
    await page.getByText(answer).first().waitFor({ state: "attached" });
    const seconds = (performance.now() - start) / 1000;
    const [longest, megabytes] = await page.evaluate(() => {
      const { seen } = /** @type {any} */ (window);
      return [seen.longest, seen.megabytes()];
    });
    return { longest, megabytes, seconds };
  });
