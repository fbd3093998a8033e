import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, field, go, result, STRICT, test } from "./fixtures.js";
import { DIST, serve } from "./machine.js";

const SAMPLES = [
  ["l2/luck?level=105&luc=50", "death_save", "11%"],
  ["mm1/locks?class=robber", "chest", "50%"],
  ["l2/sheet?class=31", "mp", "39"],
];
const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const builder = (args, env) => execFileSync(join(TARGET, "debug/site"), args, { env: { ...process.env, ...env } });

async function expectSamples(page, address) {
  for (const [link, name, text] of SAMPLES) {
    await page.goto(`${address}#/${link}`);
    await expect(result(page, name)).toHaveText(text);
  }
}

test("the one-file build computes from disk with no request", async ({ page }) => {
  const [address, requests] = [pathToFileURL(join(DIST, "lady-luck.html")).href, new Set()];
  page.on("request", (request) => requests.add(request.url().split("#")[0]));
  await expectSamples(page, address);
  expect([...requests]).toEqual([address]);
  await expectSamples(page, pathToFileURL(join(DIST, "index.html")).href);
});

test("the one-file build works in a bare sandbox, and the site offers it", async ({ page, open }) => {
  const host = await serve({
    pages: {
      "page.html": '<iframe width="900" height="700" sandbox="allow-scripts" src="lady-luck.html#/l2/luck"></iframe>',
    },
  });
  await page.goto(`${host.url}page.html`);
  const frame = page.frameLocator("iframe");
  await field(frame, "luc").fill("60");
  await expect(result(frame, "death_save")).toHaveText("17%");
  await go(frame, "l2/sheet");
  await expect(result(frame, "hp")).toBeVisible();
  host.close();
  await open("");
  await expect(page.locator("a[download]")).toHaveAttribute("href", "lady-luck.html");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const release = (root) =>
    readdirSync(root)
      .find((name) => name.endsWith(".wasm"))
      .slice(4, -5);
  const kept = (page, root) =>
    expect
      .poll(() =>
        page.evaluate(async (id) => {
          const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
          return (
            active?.state === "activated" &&
            !installing &&
            !waiting &&
            (await caches.keys()).some((name) => name.endsWith(id))
          );
        }, release(root)),
      )
      .toBe(true);

  test("one visit makes the whole site installable and usable offline", async ({ page, context, open, site }) => {
    await open("l2/luck");
    await kept(page, DIST);
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    site.close();
    await page.reload();
    await expectSamples(page, site.url);
    await page.goto(`${site.url}ru/mm1/locks/`);
    await expect(page.locator("h1")).toHaveText("Замки");
    await go(page, "l2/sheet");
    await expect(result(page, "hp")).toBeVisible();
  });

  for (const [host, answers] of Object.entries({
    "redirects the folder to index.html": { "": [302, "index.html"] },
    "redirects index.html to the folder": { "index.html": [301, "./"] },
    "has no directory index": { "": [404] },
  }))
    test(`a host that ${host} works online and offline`, async ({ page, site }) => {
      site.answers = answers;
      const address = site.url + (answers[""]?.[0] === 404 ? "index.html" : "");
      await page.goto(address);
      await expect(page.locator("footer")).toContainText("offline copy is ready");
      await page.goto("about:blank");
      await expectSamples(page, address);
      site.close();
      await page.goto("about:blank");
      await expectSamples(page, address);
    });

  test("a site's move is followed", async ({ page, open, site }) => {
    await open("l2/luck");
    await kept(page, DIST);
    const next = await serve();
    site.answers[""] = [301, next.url];
    await page.reload();
    await expect(page).toHaveURL(new RegExp(`^${next.url}`));
    next.close();
  });

  test("a failed install is tried again, and then the one file downloads offline", async ({ page, open, site }) => {
    site.answers["icon-512.png"] = [503];
    await open("l2/luck");
    await expect.poll(() => site.requests.join()).toContain("icon-512.png");
    site.answers = {};
    await expect(page.locator("footer")).toContainText("offline copy is ready");
    site.close();
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("a[download]").click()]);
    expect(readFileSync(await download.path()).equals(readFileSync(join(DIST, "lady-luck.html")))).toBe(true);
  });

  test("a new release replaces the old one whole", async ({ page, context }, { outputDir }) => {
    builder(["assemble", join(TARGET, "compiled"), outputDir], { LADY_LUCK_URL: "https://example.org/next/" });
    const [host, old] = [await serve({ headers: STRICT }), await context.newPage()];
    await old.goto(`${host.url}#/l2/luck`);
    await kept(old, DIST);
    host.root = outputDir;
    await page.goto(`${host.url}#/l2/luck`);
    await kept(page, outputDir);
    host.close();
    await page.reload();
    for (const [tab, root] of [
      [page, outputDir],
      [old, DIST],
    ]) {
      await expectSamples(tab, host.url);
      const releases = await tab.evaluate(() =>
        performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=-)[0-9a-f]{12}(?=\.)/) ?? []),
      );
      expect(releases.length).toBeGreaterThanOrEqual(4);
      expect(new Set(releases)).toEqual(new Set([release(root)]));
    }
  });
});

test("the zip serves from elsewhere, and the tarball has what a CDN needs", async ({ page }, { outputDir }) => {
  builder(["package", DIST, outputDir]);
  const [tarball, zip] = readdirSync(outputDir)
    .sort()
    .map((name) => join(outputDir, name));
  execFileSync("unzip", ["-q", zip, "-d", outputDir]);
  const host = await serve({ root: join(outputDir, "lady-luck") });
  await expectSamples(page, host.url);
  host.close();
  const packed = String(execFileSync("tar", ["-tzf", tarball])).split("\n");
  expect(packed).toEqual(
    expect.arrayContaining(
      ["package.json", "embed.js", "frame.js", "LICENSE", "CREDITS.md"].map((name) => `package/${name}`),
    ),
  );
});

test("a fresh clone serves the luck page with ./run", async ({ page }, { outputDir }) => {
  test.setTimeout(20 * 60_000);
  execFileSync("git", ["clone", "--quiet", ".", outputDir]);
  // A build folder of its own, kept between runs so that only the project's crates compile again.
  const env = { ...process.env, PORT: "0", DIST: "dist", CARGO_TARGET_DIR: join(TARGET, "clone") };
  const run = spawn("./run", { cwd: outputDir, env, detached: true });
  let log = "";
  const address = await new Promise((found, failed) => {
    run.stderr.on("data", (text) => (log += text));
    run.stdout.on("data", (text) =>
      String(text)
        .match(/http:\/\/127\S+/)
        ?.forEach(found),
    );
    run.on("exit", () => failed(new Error(log)));
  });
  try {
    await expectSamples(page, address);
  } finally {
    process.kill(-run.pid);
  }
});
