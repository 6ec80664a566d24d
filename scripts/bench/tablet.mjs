// A slow tablet, and a stopwatch from a finger or key to the next paint.
import fs from "node:fs";
import path from "node:path";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, url: string, campaigns: string }} Bench */

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** @typedef {import("@playwright/test").CDPSession} Session @type {WeakMap<Page, Session>} */
const sessions = new WeakMap();

/** @param {Page} page @param {number} rate */
export async function slow(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  sessions.set(page, session);
  return session;
}

/** Runs in the page, and notes on `window` when each input was painted. */
function stopwatch() {
  /** @param {Event} event */
  const time = ({ timeStamp }) => {
    const painted = new Promise((done) =>
      // An urgent task posted as a frame begins is the first to run once that frame is painted.
      requestAnimationFrame(() => /** @type {any} */ (window).scheduler.postTask(() => done(performance.now() - timeStamp), { priority: "user-blocking" })),
    );
    Object.assign(window, { painted });
  };
  for (const type of ["click", "input"]) addEventListener(type, time, true);
}

/** Milliseconds from an input to the end of the frame that shows its result. @param {Page} page @param {() => Promise<unknown>} input @returns {Promise<number>} */
export async function toPaint(page, input) {
  await input();
  // Asking at once would take the page's time.
  await page.waitForTimeout(50);
  return page.evaluate("window.painted");
}

/** Times a touch from when the finger lifts, 60 ms after it lands. @param {import("@playwright/test").Locator} control */
export async function timeTap(control) {
  const { x, y } = await control.evaluate(async (element) => {
    element.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30)));
    const box = element.getBoundingClientRect();
    Object.assign(window, { painted: NaN });
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  const page = control.page();
  const finger = /** @type {Session} */ (sessions.get(page));
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(60);
  return toPaint(page, () => finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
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
  await reloadWithoutUndo(page);
  await slow(page, rate);
  return page;
}

/** Makes the campaign as it stands the furthest that Undo goes back. @param {Page} page */
export async function reloadWithoutUndo(page) {
  await page.waitForSelector("html[data-archived=yes]");
  await page.evaluate(async () => {
    /** @type {(request: IDBRequest) => Promise<any>} */
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("ironspike"));
    await result(database.transaction("archive", "readwrite").objectStore("archive").delete(IDBKeyRange.bound("step/", "step0")));
  });
  await page.reload();
  await page.waitForSelector("html[data-loaded][data-checked]");
}

/** @param {Bench} bench @param {string} name */
export const read = ({ campaigns }, name) => JSON.parse(fs.readFileSync(path.join(campaigns, `${name}.json`), "utf8"));

/** @param {Page} page @param {string} route */
export async function visit(page, route) {
  await page.evaluate((hash) => void (location.hash = hash), route);
  await atRest(page);
}

/** Waits until the screen is whole and its forecast done. @param {Page} page */
export async function atRest(page) {
  await page.waitForTimeout(150);
  await page.waitForFunction(() => !/Working it out|so far/.test(`${document.querySelector(".precision")?.textContent}`));
}
