// Measures the release build in Chromium, and writes the tables of docs/performance.md, which describes the options.
// Exits non-zero if an answer differs from icepool's or a target is missed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { browser, embedded, host, inTab, keystrokes, loaded, onPhone, opened, other, timed } from "./measures.js";
import { finishTable, row } from "./tables.js";
import { EXAMPLES, FILES, FIRST_LINKS, GROWTH, JOBS, KEYSTROKES, RIVALS, WORST } from "./work.js";

const RUNS = Number(process.env.RUNS ?? 1);
/** A word in a link, and what tells its row from the page's others. */
const KINDS = [
  ["cheapest", ", cheapest plan"],
  ["prices", ", a price"],
  ["rotation", ", a spell"],
  ["pinned", ", pinned"],
];
/** The worst inputs are watched for this long. */
const PATIENCE_S = 8;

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
    row(["Page", "First frame, ms", "Whole answer, ms", "Target, ms", ...(other ? ["Beside, ms"] : [])]);
    for (const [link, name, first] of KEYSTROKES.filter(([link]) => link.includes(process.env.ONLY ?? ""))) {
      const { frame, slow, beside } = await medians(async () => {
        const [times, before] = [
          await keystrokes(link, name, first, host.url),
          other && (await keystrokes(link, name, first, other.url)),
        ];
        return { frame: times.frames[94], slow: times.answers[94], beside: before?.answers[94] ?? NaN };
      });
      const usualTarget = other ? Math.min(16, Math.max(8, (beside * 2) / 3)) : 8;
      const target = link.startsWith("l2/item") ? 100 : usualTarget;
      const kind = KINDS.find(([word]) => link.includes(word))?.[1] ?? "";
      row([`\`${link.split("?")[0]}\`${kind}`, frame, slow, target, ...(other ? [beside] : [])], slow <= target);
    }
  },

  async worst() {
    row(["Worst inputs", "Longest task, ms", "WASM memory, MB", "Answer after, s"]);
    for (const [name, link] of WORST.filter(([, link]) => link.includes(process.env.ONLY ?? ""))) {
      const { ms, unfinished, longest, megabytes, errors } = await medians(() =>
        inTab(link.split("?")[0], (page) => opened(page, link, PATIENCE_S * 1000)),
      );
      row(
        [name, longest || "under 50", megabytes, unfinished ? `over ${PATIENCE_S}, with progress` : ms / 1000],
        longest <= 100 && megabytes < 128 && errors === 0,
      );
    }
  },

  async files() {
    row(["Files", "Longest task, ms", "WASM memory, MB", "Answer after, s", "Target, s"]);
    for (const { name, files, answer, target } of FILES) {
      const folder = mkdtempSync(join(tmpdir(), "lady-luck-"));
      const paths = Object.entries(files()).map(([file, bytes]) => {
        writeFileSync(join(folder, file), bytes);
        return join(folder, file);
      });
      const { longest, megabytes, seconds } = await medians(() => loaded(paths, answer));
      const met = longest <= 100 && megabytes < 128 && seconds <= (target ?? Infinity);
      row([name, longest || "under 50", megabytes, seconds, target ?? "none"], met);
      rmSync(folder, { recursive: true });
    }
  },

  async jobs() {
    row(["Job", "First figure, ms", "ms", "Target, ms", "Longest task, ms", "WASM memory, MB"]);
    for (const [name, link, target, firstTarget = target] of JOBS) {
      const { ms, first, errors, longest, megabytes } = await medians(() =>
        inTab(link.startsWith("l2") ? "l2/sheet" : "mm1/locks", async (page) => {
          // The page's code is downloaded first: `load` measures that.
          await page.evaluate(
            (route) => /** @type {any} */ (window).ladyLuck.calculate(route),
            `${link.split("?")[0]}?table=x`,
          );
          return opened(page, link, 60_000);
        }),
      );
      row(
        [name, first, ms, target, longest || "under 50", megabytes],
        first <= firstTarget && ms <= target && longest <= 100 && megabytes < 128 && errors === 0,
      );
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
    row([
      "Address",
      "KB",
      "First answer, s",
      "Target, s",
      "Layout shift",
      ...(other ? ["Beside, KB", "Beside, s"] : []),
    ]);
    /** @type {(address: string, answer: string, target: number) => Promise<void>} */
    async function measure(address, answer, target) {
      const { seconds, shift, kilobytes } = await medians(() => onPhone(address, answer, host.url));
      const site = other?.url;
      const before = site && (await medians(() => onPhone(address, answer, site)));
      const beside = before ? [before.kilobytes, before.seconds] : [];
      row(
        [`\`${address}\``, kilobytes, seconds, target === Infinity ? "none" : target, shift, ...beside],
        seconds <= target && shift === 0,
      );
    }
    for (const [address, target] of FIRST_LINKS) await measure(address, "body > main :is([data-value], td)", target);
    for (const address of EXAMPLES) await measure(address, "#example [data-value]", 1);
  },

  async downloads() {
    row(["Download", "KB", "Target", ...(other ? ["Beside, KB"] : [])]);
    const sites = other ? [host, other] : [host];
    const chart = [];
    for (const site of sites) chart.push(await embedded("l2/luck?only=over_luc", site));
    row(["A luck chart on a wiki", chart[0], 550, ...chart.slice(1)], chart[0] <= 550);
    const file = sites.map(({ root }) => statSync(join(root, "lady-luck.html")).size / 1000);
    row(["`lady-luck.html`, not gzipped", file[0], 2500, ...file.slice(1)], file[0] <= 2500);
  },
};

try {
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    await PARTS[part]();
    finishTable(part);
  }
} finally {
  await browser.close();
  host.close();
  other?.close();
}
