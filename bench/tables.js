// Prints the benchmark's tables, and puts them into the manual.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const MANUAL = "docs/performance.md";

/** @type {string[]} */
let lines = [];

/**
 * A table's first row is its header.
 * @type {(cells: (string | number)[], met?: boolean) => void}
 */
export function row(cells, met = true) {
  const shown = cells.map((cell) =>
    typeof cell === "number" ? Number(cell.toPrecision(3)).toLocaleString("en") : cell,
  );
  const line = `| ${shown.join(" | ")} | ${lines.length === 0 ? "Missed" : met ? "" : "✗"} |`;
  console.log(line);
  lines.push(line);
  if (lines.length === 1) lines.push(`${"|---".repeat(cells.length + 1)}|`);
  if (!met) process.exitCode = 1;
}

/**
 * Replaces the manual's table of that name, unless only some of its rows were measured.
 * @param {string} name
 */
export function finishTable(name) {
  console.log();
  const commit = String(execFileSync("git", ["log", "-1", "--format=%h"])).trim();
  const changes = String(execFileSync("git", ["status", "--porcelain", "--", ".", `:!${MANUAL}`]));
  const table = `${lines.join("\n")}\n\nCommit ${commit}${changes ? ", with changes" : ""}.`;
  lines = [];
  if (process.env.ONLY) return;
  const section = new RegExp(`(<!-- ${name} -->\\n)[^]*?(<!-- end -->)`);
  writeFileSync(
    MANUAL,
    readFileSync(MANUAL, "utf8").replace(section, (_, start, end) => `${start}\n${table}\n\n${end}`),
  );
}
