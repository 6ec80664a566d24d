// Cold and warm starts, beside an empty page's.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { serve } from "../server.mjs";
import { TABLET, median, slow } from "./tablet.mjs";

const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page, notes when each mark was put on it, and reports them all at the last. @param {string} last */
function watchMarks(last) {
  /** @type {Record<string, number>} */
  const marks = {};
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) marks[`${attributeName}`] = performance.now() / 1000;
    if (last in marks) console.log(JSON.stringify(marks));
  }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-player", "data-referee", "data-tabs", "data-loaded", "data-offline"] });
}

/**
 * Seconds from asking for a page until each mark. The page reports by itself, because polling would slow it.
 * @param {import("@playwright/test").BrowserContext} context @param {string} url @param {string} last
 * @returns {Promise<Record<string, number>>}
 */
async function load(context, url, last) {
  const page = await context.newPage();
  await page.addInitScript(watchMarks, last);
  await (await slow(page, 4)).send("Network.emulateNetworkConditions", LINE);
  const [report] = await Promise.all([page.waitForEvent("console"), page.goto(url, { waitUntil: "commit" })]);
  await page.close();
  return JSON.parse(report.text());
}

/** @param {import("./tablet.mjs").Bench} bench */
export async function start({ browser, url }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ironspike-empty-"));
  fs.writeFileSync(path.join(folder, "index.html"), "<!doctype html><title>Empty</title><script>document.documentElement.dataset.ready=''</script>");
  const empty = await serve(folder);
  for (const [name, address, last] of [["An empty page", empty.url, "data-ready"], ["Ironspike", url, "data-offline"]]) {
    const runs = [];
    for (let run = 0; run < 5; run++) {
      const context = await browser.newContext(TABLET);
      runs.push([await load(context, address, last), await load(context, address, last)]);
      await context.close();
    }
    for (const [visit, kind] of ["cold", "warm"].entries()) {
      const marks = runs.map((run) => run[visit]);
      const seconds = Object.keys(marks[0]).map((mark) => `${mark.slice(5)} ${median(marks.map((run) => run[mark])).toFixed(2)} s`);
      console.log(`${name}, ${kind}: ${seconds.join(", ")}`);
    }
  }
  await empty.stop();
  fs.rmSync(folder, { recursive: true });
}
