import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, field, go, result, STRICT, share, test } from "./fixtures.js";
import { builder, DIST, NEXT, releaseOf, serve } from "./machine.js";

const SAMPLES = [
  ["l2/luck?level=105&luc=50", "death_save", "11%"],
  ["mm1/locks?rules=guide&class=robber", "chest", "50%"],
  ["l2/sheet?class=31", "mp", "39"],
];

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
        }, releaseOf(root)),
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

  test("a new release replaces the old one whole", async ({ page, context }) => {
    const [host, old] = [await serve({ headers: STRICT }), await context.newPage()];
    await old.goto(`${host.url}#/l2/luck`);
    await kept(old, DIST);
    host.root = NEXT.root;
    await page.goto(`${host.url}#/l2/luck`);
    await kept(page, NEXT.root);
    host.close();
    await page.reload();
    for (const [tab, root] of [
      [page, NEXT.root],
      [old, DIST],
    ]) {
      await expectSamples(tab, host.url);
      const releases = await tab.evaluate(() =>
        performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=-)[0-9a-f]{12}(?=\.)/) ?? []),
      );
      expect(releases.length).toBeGreaterThanOrEqual(4);
      expect(new Set(releases)).toEqual(new Set([releaseOf(root)]));
    }
  });

  const READY = "offline copy is ready";
  const caches = (page) => page.evaluate(() => window.caches.keys());

  for (const Vary of ["Origin", "*"])
    test(`a host that sends Vary: ${Vary} works offline`, async ({ page }) => {
      const host = await serve({ headers: { Vary } });
      await page.goto(`${host.url}ru/`);
      await expect(page.locator("footer")).toContainText("Офлайн-копия готова");
      host.close();
      await page.goto("about:blank");
      await expectSamples(page, host.url);
    });

  test("a copy that somebody has deleted is not called ready until it is refilled", async ({ page, open, site }) => {
    await open("l2/luck");
    await expect(page.locator("footer")).toContainText(READY);
    await page.evaluate((names) => Promise.all(names.map((name) => window.caches.delete(name))), await caches(page));
    site.answers["icon-512.png"] = [503];
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.locator("footer")).not.toContainText(READY);
    site.answers = {};
    await expect(page.locator("footer")).toContainText(READY);
    site.close();
    await page.reload();
    await expectSamples(page, site.url);
  });

  test("a failed install leaves nothing behind, and old files stay while a tab runs them", async ({
    page,
    context,
    site,
  }) => {
    const old = await context.newPage();
    await old.goto(`${site.url}#/l2/luck`);
    await expect(old.locator("footer")).toContainText(READY);
    const before = await caches(old);
    Object.assign(site, { root: NEXT.root, answers: { "icon-512.png": [503] }, requests: [] });
    await page.goto(`${site.url}#/l2/luck`);
    await expect.poll(() => site.requests.join()).toContain("icon-512.png");
    expect(await caches(page)).toEqual(before);
    site.answers = {};
    await kept(page, NEXT.root);
    await old.evaluate(() => (window.sameDocument = true));
    await expectSamples(old, site.url);
    expect(await old.evaluate(() => window.sameDocument)).toBe(true);
    await old.close();
    await page.reload();
    await expect.poll(() => caches(page)).toEqual([expect.stringContaining(releaseOf(NEXT.root))]);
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

test("./run serves the whole app, with no error on the way", async ({ page }) => {
  test.setTimeout(20 * 60_000);
  const run = spawn("./run", { env: { ...process.env, PORT: "0" }, detached: true });
  let log = "";
  try {
    const address = await new Promise((found, failed) => {
      for (const stream of [run.stdout, run.stderr])
        stream.on("data", (text) => (log += text).match(/http:\/\/127[\d.:]+\//)?.forEach(found));
      run.on("exit", () => failed(new Error(log)));
    });
    expect(log).not.toMatch(/\berror\b[ :[]/i);
    await expectSamples(page, address);
    await page.goto(`${address}#/l2/luck?lang=ru`);
    await share(page, "Embed");
    await expect(result(page.frameLocator("dialog iframe"), "death_save")).toHaveText("11 %");
  } finally {
    process.kill(-run.pid);
  }
});
