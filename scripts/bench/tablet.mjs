// A slow tablet, and a stopwatch from a finger or key until the screen is still.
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

/** How long the page must go unchanged to count as still, in milliseconds. */
const STILL = 120;

/** Runs in the page, and notes on `window` how long after each input its last change was painted. @param {number} still */
function stopwatch(still) {
  // An urgent task posted as a frame begins is the first to run once that frame is painted.
  /** @returns {Promise<number>} */
  const paint = () => new Promise((done) => requestAnimationFrame(() => /** @type {any} */ (window).scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" })));
  /** @param {Event} event */
  const time = async ({ timeStamp }) => {
    let last = paint();
    // The root's own marks are not seen.
    const changes = new MutationObserver(() => (last = paint()));
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    for (let seen; seen !== last && performance.now() < timeStamp + 2000; await new Promise((rest) => setTimeout(rest, still))) await (seen = last);
    changes.disconnect();
    return (await last) - timeStamp;
  };
  for (const type of ["click", "input"]) addEventListener(type, (event) => Object.assign(window, { painted: time(event) }), true);
}

/** Milliseconds from an input to the end of the last frame that it changes. @param {Page} page @param {() => Promise<unknown>} input @returns {Promise<number>} */
export async function toPaint(page, input) {
  await input();
  // Asking at once would take the page's time.
  await page.waitForTimeout(STILL);
  return page.evaluate("window.painted");
}

/** The median tap on a page that holds one button, which counts its taps. @param {Bench} bench @param {number} rate */
export async function emptyTap({ browser }, rate) {
  const page = await (await browser.newContext(TABLET)).newPage();
  await page.setContent(`<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>`);
  await page.evaluate(stopwatch, STILL);
  await slow(page, rate);
  const times = [];
  for (let tap = 0; tap < 31; tap++) times.push(await timeTap(page.locator("button")));
  await page.context().close();
  return median(times);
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
  await page.addInitScript(stopwatch, STILL);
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
