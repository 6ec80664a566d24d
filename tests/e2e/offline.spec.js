// One visit is enough, an update is whole or not at all, and nothing leaves the origin.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/server.mjs";
import { DIST, expect, go, test as base } from "./app.js";
import { forgive, members, secondTab, startParty } from "./keeping.js";

const B = "build-bbbbbbbbbbbb/";

const test = base.extend({
  /** The folder of a second build: the same app under another name. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  buildB: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("b");
    fs.cpSync(fs.realpathSync(DIST), folder, { recursive: true });
    const old = `${fs.readdirSync(folder).find((name) => name.startsWith("build-"))}/`;
    fs.renameSync(path.join(folder, old), path.join(folder, B));
    for (const file of ["index.html", "sw.js"].map((name) => path.join(folder, name))) {
      fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(old, B));
    }
    await use(folder);
    fs.rmSync(folder, { recursive: true });
  },
});

const buildOf = (app) => app.page.locator("html").getAttribute("data-build");
const prompt = (app) => app.page.getByText("A new version of Ironspike is ready.");
const cacheNames = (app) => app.page.evaluate(() => caches.keys());
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function installed(app) {
  await app.page.waitForSelector("html[data-offline]");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Empties the browser's ordinary cache, so that only the offline copy can answer. */
async function forgetDownloads(app) {
  await (await app.page.context().newCDPSession(app.page)).send("Network.clearBrowserCache");
}

async function goOffline(app) {
  await app.site.stop();
  await forgetDownloads(app);
}

/** Comes back to the tab, which is when the app looks for an update. */
const returnTo = (app) => app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

/** Waits for the last things that a page fetches unasked: its parts, the font and any forecast's wasm. */
async function finishFetching(page) {
  await page.waitForSelector("html[data-loaded]");
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  for (const worker of page.workers()) await expect.poll(() => worker.evaluate(() => self.onmessage !== null)).toBe(true);
}

async function update(app) {
  // A request that reaches the old worker as it stops keeps it alive, for good when a debugger is attached.
  for (const page of app.page.context().pages()) await finishFetching(page);
  await Promise.all([app.page.waitForEvent("load"), app.tap("Update")]);
  await app.settled();
}

async function forecast(app) {
  await app.tab("Encounter");
  await app.tap("Roll encounter");
  await expect(app.screen).toContainText(/fights, right to/, { timeout: 60_000 });
}

test("after one visit everything works with no server, and is still there after a reload", async ({ app, page }) => {
  await app.open();
  await installed(app);
  await goOffline(app);
  await app.reload();

  await app.tap("Quick character");
  await app.tap("Share");
  await expect(app.dialog.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await app.dialog.getByLabel("Text to copy").inputValue();
  await app.tap("Close");
  await app.tab("Shop");
  await app.tap(/^Buy Mace/);
  await expect(app.said).toContainText(/mace/i);
  await app.tab("Monsters");
  await page.getByRole("searchbox").fill("troll");
  await app.tap(/^Troll/);
  await expect(app.screen.getByRole("heading", { name: "Troll", exact: true })).toBeVisible();
  await app.tap("d20");
  await expect(app.said).toContainText("d20");
  await forecast(app);
  await app.tab("Rules");
  await app.tap(/^Help for players/);
  await expect.soft(app.screen.locator(".prose")).toContainText(/shop/i);

  const saved = await app.stored();
  await app.reload();
  await app.tab("Party");
  await expect(members(app)).toHaveCount(1);
  expect(await app.stored()).toEqual(saved);
  expect(await page.evaluate(async () => (await document.fonts.load("1em Jost")).length)).toBeGreaterThan(0);
  const visitor = await secondTab(app, `index.html?from=chat${new URL(link).hash}`);
  await expect(visitor.screen).toContainText("Something has been shared with you");
});

test.describe("with build B deployed over A", () => {
  let a, saved;

  test.beforeEach(async ({ app }) => {
    await startParty(app);
    await installed(app);
    [a, saved] = [await buildOf(app), await app.stored()];
  });

  test("B arrives after one prompt, with the campaign intact, and works offline", async ({ app, site, buildB }) => {
    site.folder = buildB;
    await returnTo(app);
    await expect(prompt(app)).toBeVisible();
    await update(app);
    expect(await buildOf(app)).toBe(B);
    await installed(app);
    await expect(prompt(app)).toBeHidden();
    expect(await app.stored()).toEqual(saved);
    await goOffline(app);
    await app.reload();
    expect(await buildOf(app)).toBe(B);
    await expect(members(app)).toHaveCount(6);
  });

  test("B never arrives by itself during play", async ({ app, page, site, buildB }) => {
    let loads = 0;
    page.on("load", () => loads++);
    site.folder = buildB;
    await returnTo(app);
    await expect(prompt(app)).toBeVisible();
    await app.tap("Later");
    await returnTo(app);
    await forecast(app);
    await expect(prompt(app)).toBeHidden();
    expect(loads).toBe(0);
    await app.reload();
    expect(await buildOf(app)).toBe(a);
    await expect(prompt(app)).toBeVisible();
  });

  test("with the update cut halfway, A still starts offline", async ({ app, page, site, buildB }) => {
    Object.assign(site, { folder: buildB, drops: (file) => file.includes("split_") });
    const fate = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
      await registration.update();
      const worker = await found;
      return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state)));
    });
    expect(fate).toBe("redundant");
    await goOffline(app);
    await app.reload();
    expect(await buildOf(app)).toBe(a);
    await expect(prompt(app)).toBeHidden();
    expect(await app.stored()).toEqual(saved);
    await forecast(app);
  });

  test("a tab still running A never loads a part of B", async ({ app, page, site, buildB }) => {
    // With B's worker spoilt, a forecast can only come from A's.
    const wasm = fs.readFileSync(path.join(buildB, B, "forecast_bg.wasm"));
    fs.writeFileSync(path.join(buildB, B, "forecast_bg.wasm"), "spoilt");
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    site.folder = buildB;
    const other = await secondTab(app);
    await returnTo(other);
    await expect(prompt(other)).toBeVisible();
    await update(other);
    expect([await buildOf(app), await buildOf(other)]).toEqual([a, B]);
    await forgetDownloads(app);
    await forecast(app);
    const served = await page.evaluate(async (file) => {
      const hash = await crypto.subtle.digest("SHA-256", await (await fetch(file)).arrayBuffer());
      return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    }, `${a}forecast_bg.wasm`);
    expect(served).toBe(digest(wasm));
    expect(asked.filter((url) => url.includes(B))).toEqual([]);
  });

  test("A's cache is deleted, and other sites' caches survive", async ({ app, page, site, buildB }) => {
    const theirs = ["another-site", `ironspike ${new URL("/fork/", site.url)} build-000000000000/`];
    await page.evaluate((names) => Promise.all(names.map(async (name) => (await caches.open(name)).put("/theirs", new Response("kept")))), theirs);
    site.folder = buildB;
    await returnTo(app);
    await update(app);
    await expect.poll(() => cacheNames(app)).toEqual([...theirs, expect.stringContaining(B)]);
  });
});

test("the security policy blocks every kind of request to another origin", async ({ app, page }) => {
  const elsewhere = await serve(DIST);
  const reached = [];
  elsewhere.drops = (file) => void reached.push(file);
  try {
    await app.open();
    await page.evaluate((url) => {
      window.blocked = new Set();
      addEventListener("securitypolicyviolation", (event) => window.blocked.add(event.effectiveDirective));
      const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
      fetch(url, { mode: "no-cors" }).catch(() => {});
      add("img", { src: `${url}icon.svg` });
      add("script", { src: `${url}sw.js` });
      add("link", { rel: "stylesheet", href: url });
      add("iframe", { src: url });
    }, elsewhere.url);
    await expect.poll(() => page.evaluate(() => [...window.blocked].sort())).toEqual(["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"]);
    expect(reached).toEqual([]);
    forgive(app, new RegExp(new URL(elsewhere.url).host));
  } finally {
    await elsewhere.stop();
  }
});

test("no request leaves the site, whether from the page or its workers", async ({ app, context, site }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await startParty(app);
  await installed(app);
  await forecast(app);
  for (const route of ["table", "monsters/troll", "shop", "rules/sources", "campaign", "print", "party"]) await go(app, `#/${route}`);
  await expect(members(app)).toHaveCount(6);
  expect(asked).toContainEqual(expect.stringContaining("forecast_bg.wasm"));
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test("the manifest and the icons are served, at the sizes that they claim", async ({ app, page, site }) => {
  await app.open();
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await page.request.get(address)).json();
  expect(manifest).toMatchObject({ name: "Ironspike", display: "standalone" });
  expect([manifest.start_url, manifest.scope].map((url) => new URL(url, address).href)).toEqual([site.url, site.url]);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  const linked = await page.locator("link[rel*=icon]").evaluateAll((links) => links.map((link) => ({ src: link.href, sizes: "any" })));
  for (const { src, sizes } of [...manifest.icons, ...linked]) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(src, address).href);
    expect([size, "any"]).toContain(sizes);
  }
});

test("everything requested before first use comes to at most 190,000 gzip bytes", async ({ app, page, site }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
  await app.open();
  await installed(app);
  const early = await page.evaluate(() => performance.getEntriesByType("resource").filter((entry) => entry.startTime < window.readyAt).map((entry) => entry.name));
  const files = ["index.html", ...early.map((url) => url.slice(site.url.length))];
  const bytes = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(site.folder, file))).length, 0);
  console.log(`Gzip bytes before first use: ${bytes.toLocaleString("en")} (${files.join(", ")})`);
  expect(files).toContainEqual(expect.stringContaining("ironspike_bg.wasm"));
  expect(bytes).toBeLessThanOrEqual(190_000);
});
