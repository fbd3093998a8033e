// What the browser tests and the benchmark need from the machine: a browser, and a static host on loopback.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = resolve(process.env.DIST ?? "dist");

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Runs the site builder that `./run build` has compiled.
 * @type {(args: string[], env?: Record<string, string>) => void}
 */
export function builder(args, env) {
  const program = readdirSync(TARGET)
    .map((host) => join(TARGET, host, "debug/site"))
    .find(existsSync);
  execFileSync(program ?? "site", args, { env: { ...process.env, ...env } });
}

/** The next release of the same app: built for a public address, and so with another id. */
export const NEXT = { root: join(TARGET, "next-release"), address: "https://example.org/luck/" };
export const buildNextRelease = () =>
  builder(["assemble", join(TARGET, "parts"), NEXT.root], { LADY_LUCK_URL: NEXT.address.slice(0, -1) });

/** @param {string} root */
export const releaseOf = (root) => readFileSync(join(root, "index.html"), "utf8").match(/data-release="(\w+)"/)?.[1];

/** @param {...string} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

export const launchOptions = {
  executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  // With no graphics card, emulating one takes more time than the pages do.
  args: ["--disable-gpu"],
};

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves `host.root` from a sub-path, with no CORS headers and the wrong type for `.wasm`, as a careless host would.
 * @param {{ root?: string, headers?: Record<string, string>, pages?: Record<string, string>, gzip?: boolean, base?: string }} [options]
 * `host.answers` overrides a path with a status and, for a redirect, where to. A file that `host.stalls` matches stops halfway.
 */
export async function serve({ root = DIST, headers = {}, pages = {}, gzip = false, base = "/some/sub-path/" } = {}) {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = createServer((request, response) => {
    host.requests.push(request.url ?? "");
    const path = (request.url ?? "").split("?")[0];
    const [status, location] = host.answers[path.slice(base.length)] ?? [];
    if (status) return response.writeHead(status, location ? { location } : {}).end();
    const name = path.slice(base.length) + (path.endsWith("/") ? "index.html" : "");
    const file = join(host.root, name);
    if (!path.startsWith(base) || !(name in pages || statSync(file, { throwIfNoEntry: false })?.isFile()))
      return response.writeHead(404).end();
    const body = pages[name] ?? readFileSync(file);
    if (gzip && !zipped.has(name)) zipped.set(name, gzipSync(body));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      ...(gzip && { "Content-Encoding": "gzip" }),
      ...headers,
    });
    if (host.stalls?.test(name)) return response.write(body.slice(0, body.length / 2));
    response.end(zipped.get(name) ?? body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    root,
    port,
    url: `http://127.0.0.1:${port}${base}`,
    answers: /** @type {Record<string, [status: number, location?: string]>} */ ({}),
    stalls: /** @type {RegExp | undefined} */ (undefined),
    requests: /** @type {string[]} */ ([]),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** Every calculator with inputs has a section in the link reference, which a Rust test holds to the declarations. */
const DOCUMENTED = [...readFileSync("docs/links.md", "utf8").matchAll(/^<!-- (\w+\/\w+) -->$/gm)];
export const CALCULATORS = DOCUMENTED.map(([, route]) => route);
export const ROUTES = [...CALCULATORS, "l2/guide/luck", "l2/guide/stats", "l2/myths", "mm1/guide", "about"];
