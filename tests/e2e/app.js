// The page object that every journey uses. Each test has its own server, with the release build at a sub-path.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/server.mjs";

export { expect };
export const DIST = process.env.IRONSPIKE_DIST ?? "dist";
const BUSY = "main[aria-busy=true]";

export class App {
  /** Console errors, uncaught errors and requests to other origins. A test fails if any are left here. */
  faults = [];

  constructor(page, site) {
    this.page = page;
    this.site = site;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === new URL(site.url).origin || this.faults.push(request.url()));
  }

  /** Loads the app at a route and waits until every part has arrived. */
  async open(route = "#/party") {
    // A screen that is reading the archive will be redrawn in place, so a button found before then may become another.
    // Playwright holds every action and assertion until a handler's locator has gone.
    await (this.patience ??= this.page.addLocatorHandler(this.page.locator(BUSY), async () => {}));
    await (this.pace ??= this.page.addInitScript(paceTaps));
    await this.page.goto(this.site.url + route);
    await this.settled();
  }

  async reload() {
    await this.page.locator("html[data-archived=no]").waitFor({ state: "detached" });
    await this.page.reload();
    await this.settled();
  }

  async settled() {
    await this.page.waitForSelector("html[data-ready][data-loaded][data-checked][data-archived=yes]");
    await this.drawn();
  }

  /** Waits for the whole of a redraw, so that what is read next is not half of one. */
  async drawn() {
    await this.page.locator(BUSY).waitFor({ state: "detached" });
  }

  /** Where a finger can reach: the topmost dialog, or else the page. */
  async reach() {
    const dialogs = this.page.locator("dialog[open]");
    return (await dialogs.count()) > 0 ? dialogs.last() : this.page.locator("body");
  }

  /** Taps the button or link with this name, which is exact unless it is a pattern. */
  async tap(name) {
    const reach = await this.reach();
    await reach.getByRole("button", { name, exact: true }).or(reach.getByRole("link", { name, exact: true })).first().tap();
    await this.drawn();
  }

  async tab(name) {
    await this.page.getByRole("navigation").getByRole("link", { name, exact: true }).tap();
    await this.drawn();
  }

  /** Types into a field and enters it. */
  async enter(label, text) {
    const field = (await this.reach()).getByLabel(label, { exact: true }).first();
    await field.fill(String(text));
    await field.blur();
    await this.drawn();
  }

  async choose(label, option) {
    await (await this.reach()).getByRole("combobox", { name: label, exact: true }).first().selectOption({ label: option });
    await this.drawn();
  }

  /** Chooses an option that does nothing until its button is tapped, and taps that. */
  async pick(label, option, verb) {
    await this.choose(label, option);
    await this.tap(`${verb}: ${label}`);
  }

  get screen() {
    return this.page.getByRole("main");
  }

  get dialog() {
    return this.page.locator("dialog[open]").last();
  }

  /** The last result, in the tray. */
  get said() {
    return this.page.locator("footer .said");
  }

  /** The stored records of the first campaign, by key. */
  stored() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("ironspike:main:")).map(([key, text]) => [key.slice(15), JSON.parse(text).data])),
    );
  }
}

/** Follows an address within the app that is already open. */
export async function go(app, route) {
  await app.page.evaluate(
    (hash) => location.hash === hash || new Promise((done) => (addEventListener("hashchange", () => done(), { once: true }), (location.hash = hash))),
    route,
  );
  await app.drawn();
}

/**
 * Runs in the page, and spaces taps `window.tapGap` milliseconds apart, which is at first a second. A test's finger is
 * far quicker than a person's, and two of its taps in one place would otherwise be a double tap. With no gap, the
 * browser's own times stand.
 */
function paceTaps() {
  let clock = 0;
  window.tapGap = 1000;
  addEventListener("click", (event) => window.tapGap && Object.defineProperty(event, "timeStamp", { value: (clock += window.tapGap) }), true);
}

/** Runs in the page, and makes the dice repeatable in a sequence that carries on across reloads. */
export function seedDice(first) {
  let state = Number(window.name || first);
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[index] = state >>> 24;
    }
    window.name = String(state);
    return array;
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(DIST);
    await use(site);
    await site.stop();
  },
  app: async ({ page, site }, use) => {
    await page.addInitScript(seedDice, 1974);
    const app = new App(page, site);
    await use(app);
    expect(app.faults).toEqual([]);
  },
});
