// A slow tablet, and a stopwatch from a finger or key to the next paint.
import fs from "node:fs";
import path from "node:path";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, url: string, campaigns: string }} Bench */

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** @param {Page} page @param {number} rate */
export async function slow(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return session;
}

/** Runs in the page, and notes on `window` when each input was painted. */
function stopwatch() {
  /** @param {Event} event */
  const time = ({ timeStamp }) => {
    const painted = new Promise((done) =>
      // A link's screen is drawn on `hashchange`, which is a later task than its click.
      setTimeout(() => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)))),
    );
    Object.assign(window, { painted });
  };
  for (const type of ["click", "input"]) addEventListener(type, time, true);
}

/** Milliseconds from an input to the end of the frame that shows its result. @param {Page} page @param {() => Promise<unknown>} input @returns {Promise<number>} */
export async function toPaint(page, input) {
  await input();
  return page.evaluate("window.painted");
}

/** The app, installed, with a campaign in storage and every part loaded. @param {Bench} bench @param {string} name @param {number} rate */
export async function playing({ browser, url, campaigns }, name, rate) {
  const page = await (await browser.newContext(TABLET)).newPage();
  await page.addInitScript(stopwatch);
  await page.goto(`${url}#/campaign`);
  await page.locator("input[type=file]").setInputFiles(path.join(campaigns, `${name}.json`));
  await page.getByRole("button", { name: "Accept" }).tap();
  await page.waitForSelector("html[data-offline]");
  await page.goto(`${url}#/party`);
  await page.reload();
  await page.waitForSelector("html[data-loaded][data-checked]");
  await slow(page, rate);
  return page;
}

/** @param {Bench} bench @param {string} name */
export const read = ({ campaigns }, name) => JSON.parse(fs.readFileSync(path.join(campaigns, `${name}.json`), "utf8"));

/** @param {Page} page @param {string} route */
export async function visit(page, route) {
  await page.evaluate((hash) => void (location.hash = hash), route);
  await page.waitForTimeout(250);
}
