import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, field, result, share, test, unfolded } from "./fixtures.js";
import { DIST, NEXT, serve } from "./machine.js";

const box = (link, more = "") => `<div class="lady-luck" data-link="${link}" ${more}><p>static</p></div>`;
const frame = (page, index) => page.locator(".lady-luck").nth(index).frameLocator("iframe");

/** Opens a page on another origin that loads embed.js from the site. */
async function hostPage(page, site, body, headers) {
  const host = await serve({
    headers,
    pages: {
      "page.html": `<!doctype html><html lang="ru"><meta charset="utf-8">${body}<script src="${site.url}embed.js"></script>`,
    },
  });
  page.on("close", host.close);
  await page.goto(`${host.url}page.html`);
}

test("several embeds are independent, and follow their content's height and the page's looks", async ({
  page,
  site,
}) => {
  await hostPage(
    page,
    site,
    box("l2/luck?level=105&luc=50") + box("l2/sheet?class=31&only=results", 'data-lang="en" data-title="Sheet"'),
  );
  await expect(result(frame(page, 0), "death_save")).toHaveText("11 %");
  await expect(result(frame(page, 0), "enchant_luck@110,70")).toBeVisible();
  await page.locator(".lady-luck").nth(1).scrollIntoViewIfNeeded();
  await expect(result(frame(page, 1), "mp")).toHaveText("39");
  await expect(page.getByText("static")).toHaveCount(0);
  await expect(page.locator("iframe[title=Sheet]")).toHaveAttribute("sandbox", /^allow-scripts(?!.*same-origin)/);

  const [length, height] = [
    await page.evaluate(() => history.length),
    async () => (await page.locator("iframe").first().boundingBox()).height,
  ];
  const folded = await height();
  await frame(page, 0).locator(".more > summary").click();
  await expect.poll(height).toBeGreaterThan(folded + 300);
  await frame(page, 0).locator(".more > summary").click();
  await expect.poll(height).toBe(folded);
  await field(frame(page, 0), "luc").fill("60");
  await expect(frame(page, 0).getByRole("link", { name: /Открыть/ })).toHaveAttribute(
    "href",
    /^http.*#\/l2\/luck\?level=105&luc=60(?!.*embed)/,
  );

  await page.evaluate(() => Object.assign(document.documentElement, { lang: "en", style: "color: #eee" }));
  await expect(result(frame(page, 0), "death_save")).toHaveText("17%");
  await expect(frame(page, 0).locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test("the table stays for a bad link, a failed load, a far-off box, and a message from anyone else", async ({
  page,
  site,
}) => {
  await page.route(/frame\.js|\.wasm\.js/, (route) => route.abort());
  await hostPage(
    page,
    site,
    `${box("l2/luck")}${box("https://example.org/")}<div style="height: 9000px"></div>${box("l2/craft")}`,
  );
  await expect(frame(page, 0).locator("[role=alert]")).toHaveCount(1);
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("message", done);
        postMessage({ type: "lady-luck:height", height: 500 }, "*");
      }),
  );
  await expect(page.getByText("static")).toHaveCount(3);
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(page.locator("iframe")).toBeHidden();
});

test("several snippets share one script and one download", async ({ page, site }) => {
  const snippet = `${box("l2/luck?level=105&luc=50&only=results")}<script src="${site.url}embed.js" defer></script>`;
  await hostPage(page, site, snippet.repeat(3));
  for (const index of [0, 1, 2]) await expect(result(frame(page, index), "death_save")).toHaveText("11 %");
  await expect(page.locator("iframe")).toHaveCount(3);
  const parts = site.requests
    .filter((url) => /frame\.js|wasm/.test(url))
    .map((url) => url.match(/(\w+)-\w+\.wasm/)?.[1]);
  expect(parts.sort()).toEqual(["app", "embeds", "small_embeds"]);
});

test("a page that fades its colours gets the theme that it ends in", async ({ page, site }) => {
  await hostPage(page, site, `<style>body { transition: color 0.3s }</style><body>${box("l2/luck?lang=en")}`);
  await expect(result(frame(page, 0), "death_save")).toHaveText("11%");
  await page.evaluate(() => (document.body.style.color = "#eee"));
  await expect(frame(page, 0).locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a page that may load the script but frame nothing gets a srcdoc frame", async ({ page, site }) => {
  const policy = `default-src 'none'; frame-src 'none'; script-src ${new URL(site.url).origin} 'wasm-unsafe-eval'`;
  await hostPage(page, site, box("mm1/locks?rules=guide&class=robber"), { "Content-Security-Policy": policy });
  await expect(result(frame(page, 0), "chest")).toHaveText("50 %");
  await expect(page.locator("iframe[srcdoc]")).toBeVisible();
});

test("an embed ignores saved state and saves nothing", async ({ page, open }) => {
  await open("l2/luck");
  await field(page, "level").fill("88");
  const saved = await page.evaluate(() => ({ ...localStorage }));
  await open("l2/luck?embed=1");
  await expect(field(page, "level")).toHaveValue("105");
  await field(page, "level").fill("90");
  await expect(page.locator("header")).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(saved);
});

test("on a real MediaWiki the gadget shows two embeds, and exported wikitext renders", async ({ page, open, site }, {
  outputDir,
}) => {
  const wikitext = async (link) => {
    await open(link);
    await share(page, "Export");
    if (link.startsWith("l2")) await field(page, "own").uncheck();
    return page.locator("dialog textarea").inputValue();
  };
  const name = "{{a}}|[[b]]<i>''~~~~";
  const pages = {
    "MediaWiki:Gadgets-definition": readFileSync("dist/mediawiki/Gadgets-definition.txt"),
    "MediaWiki:Gadget-lady-luck.js": readFileSync("dist/mediawiki/Gadget-lady-luck.js", "utf8").replace(
      "https://example.org/lady-luck/",
      site.url,
    ),
    "Template:Lady Luck": readFileSync("dist/mediawiki/Template-Lady-Luck.txt"),
    Live: "{{Lady Luck|link=l2/luck?level=105&luc=50&only=death_save}}\n{{Lady Luck|link=mm1/locks?rules=guide&class=robber&level=6&tools=1|lang=ru}}",
    Chart: await wikitext("l2/luck?level=100&luc=45"),
    Named: await wikitext(`mm1/party?fights=5&c1_name=${encodeURIComponent(name)}`),
  };

  const spare = await serve();
  spare.close();
  const [home, address] = ["/usr/share/mediawiki", `127.0.0.1:${spare.port}`];
  const env = { ...process.env, MW_CONFIG_FILE: `${outputDir}/LocalSettings.php`, PHP_CLI_SERVER_WORKERS: "2" };
  mkdirSync(outputDir, { recursive: true });
  const options = [
    "--dbtype",
    "sqlite",
    "--dbpath",
    outputDir,
    "--confpath",
    outputDir,
    "--scriptpath",
    "",
    "--server",
    `http://${address}`,
    "--extensions",
    "Gadgets",
  ];
  execFileSync(
    "php",
    [`${home}/maintenance/install.php`, ...options, "--pass", "a-throwaway-password", "Test", "Admin"],
    { env },
  );
  // As on Miraheze: scripts from one outside host, frames from none.
  const policy = `script-src 'self' 'unsafe-inline' 'unsafe-eval' ${new URL(site.url).origin}; frame-src 'self'`;
  appendFileSync(
    env.MW_CONFIG_FILE,
    `\n$wgCacheDirectory = "${outputDir}"; if (PHP_SAPI !== "cli") header("Content-Security-Policy: ${policy}");\n`,
  );
  for (const [title, input] of Object.entries(pages))
    execFileSync("php", [`${home}/maintenance/edit.php`, "--user", "Admin", title], { env, input });
  const php = spawn("php", ["-S", address, "-t", home], { env, stdio: "ignore", detached: true });
  try {
    await expect(() => page.goto(`http://${address}/index.php?title=Live`)).toPass();
    await expect(result(frame(page, 0), "death_save@105,50")).toHaveText("11%");
    await expect(result(frame(page, 1), "chest")).toHaveText("80 %");
    await (await unfolded(frame(page, 1), "rules")).selectOption("dos");
    await expect(result(frame(page, 1), "chest")).toHaveText("79 %");

    await page.goto(`http://${address}/index.php?title=Chart`);
    const published = readFileSync("crates/lineage2/data/luck_chart.tsv", "utf8").trim().split("\n").slice(1);
    await expect(page.locator(".wikitable", { hasText: "LUC 34" }).locator("td")).toHaveText(
      published.map((line) => `${line.split("\t")[3]}%`),
    );
    await page.goto(`http://${address}/index.php?title=Named`);
    await expect(page.locator(".wikitable th", { hasText: "1. " })).toHaveText(`1. ${name}`);
  } finally {
    process.kill(-php.pid);
  }
});

test("a picker opens where the reader is, and the page does not move", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await hostPage(page, site, `<div style="height: 700px"></div>${box("l2/sheet?class=2&level=60")}`);
  const opener = await unfolded(frame(page, 0), "items/8");
  await opener.evaluate((button) => button.scrollIntoView({ block: "center" }));
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(700);
  await opener.click();
  await expect(frame(page, 0).locator("dialog .search")).toBeFocused();
  await expect(frame(page, 0).locator("dialog .search")).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("from a CDN's short address, nothing outside the release is loaded", async ({ page }) => {
  const files = {
    "lady-luck@1": "embed.js",
    "lady-luck@1/frame-start.js": "frame-start.js",
    "lady-luck@1/frame.js": "frame.js",
  };
  const pages = Object.fromEntries(
    Object.entries(files).map(([path, name]) => [path, readFileSync(join(DIST, name), "utf8")]),
  );
  const cdn = await serve({ base: "/npm/", pages });
  const wiki = await serve({
    pages: { "page.html": `${box("l2/luck")}<script src="${cdn.url}lady-luck@1"></script>` },
  });
  await page.goto(`${wiki.url}page.html`);
  await expect(result(frame(page, 0), "death_save")).toHaveText("11%");
  expect(cdn.requests.filter((url) => !/^\/npm\/lady-luck@1(\/[\w.-]+)?$/.test(url))).toEqual([]);
  expect(cdn.requests).toEqual(expect.arrayContaining(Object.keys(files).map((path) => `/npm/${path}`)));
  [cdn, wiki].forEach((host) => host.close());
});

test("data-site comes before the address that the release was built with", async ({ page }) => {
  const site = await serve({ root: NEXT.root });
  for (const [attributes, address] of [
    ['data-site="https://wiki.example/odds/"', "https://wiki.example/odds/"],
    ['data-site="https://wiki.example/odds/" data-frame="srcdoc"', "https://wiki.example/odds/"],
    ['data-site="" data-frame="srcdoc"', NEXT.address],
  ]) {
    const wiki = await serve({
      pages: { "page.html": `${box("l2/luck")}<script src="${site.url}embed.js" ${attributes}></script>` },
    });
    await page.goto(`${wiki.url}page.html`);
    await expect(frame(page, 0).getByRole("link", { name: /in full/ })).toHaveAttribute(
      "href",
      new RegExp(`^${address}en/l2/luck/#`),
    );
    wiki.close();
  }
  site.close();
});
