// Taps every kind of control on every screen, and types in every search box, on a CPU slowed four times.
import { emptyTap, median, playing, reloadWithoutUndo, timeTap, toPaint, visit } from "./tablet.mjs";

/** @typedef {import("./tablet.mjs").Page} Page */

const RULES = ["settings", "topics", "tables", "charts", "spells", "items", "odds"].map((page) => `#/rules/${page}`);
/** These leave the page for a file or the printer, or cannot be undone. */
const SKIPPED = /^(Print|Export|Back up|Download|Install|New campaign|Restore|Rename|Delete|Undo|Redo)/;

/** One control of each kind: lists repeat theirs. @param {Page} page @param {string} within */
function controls(page, within) {
  return page.locator(within).evaluateAll((all) => {
    const kinds = new Map();
    for (const [place, control] of all.entries()) {
      const name = (control.ariaLabel ?? /** @type {HTMLElement} */ (control).innerText).replace(/\s+/g, " ").slice(0, 40);
      const repeated = control.matches(".row, .member, .fighter, .card, .figure, .plain, .die, .chip");
      const kind = repeated ? control.className + control.closest("section")?.firstChild?.textContent : name.replace(/\d+/g, "").split(" ")[0];
      if (!kinds.has(kind) && control.checkVisibility() && !control.matches(":disabled")) kinds.set(kind, { place, name });
    }
    return /** @type {{ place: number, name: string }[]} */ ([...kinds.values()]);
  });
}

/** Puts back whatever a tap changed. @param {Page} page @param {string} route */
async function putBack(page, route) {
  await page.evaluate(async () => {
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    const undo = /** @type {HTMLButtonElement} */ (document.querySelector("footer > button:last-of-type"));
    for (; !undo.disabled; await new Promise((drawn) => setTimeout(drawn))) undo.click();
    // A screen keeps its own state until it gives way to another.
    location.hash = "#/receive";
    await new Promise((left) => addEventListener("hashchange", left, { once: true }));
  });
  await visit(page, route);
}

/** @param {Page} page @param {string} route @param {string} within @returns {Promise<[string, number][]>} */
async function screen(page, route, within = "main :is(button, a)") {
  await putBack(page, route);
  /** @type {[string, number][]} */
  const times = [];
  for (const { place, name } of (await controls(page, within)).filter(({ name }) => !SKIPPED.test(name))) {
    times.push([`${route} “${name}”`, await timeTap(page.locator(within).nth(place))]);
    await putBack(page, route);
  }
  for (const search of await page.locator("main .search").all()) {
    await search.focus();
    for (const key of "sw") times.push([`${route} typing “${key}”`, await toPaint(page, () => page.keyboard.press(key))]);
  }
  return times;
}

/** Taps a button, and reloads so that it is not undone with the rest. @param {Page} page @param {string} name */
async function moveOn(page, name) {
  await putBack(page, "#/encounter");
  await page.getByRole("button", { name }).first().tap();
  await reloadWithoutUndo(page);
}

/** @param {import("./tablet.mjs").Bench} bench */
export async function taps(bench) {
  const empty = await emptyTap(bench, 4);
  const budget = 2.5 * empty;
  console.log(`A tap on an empty page: ${empty.toFixed(0)} ms, for a budget of ${budget.toFixed(0)} ms`);
  for (const campaign of ["usual", "tenfold"]) {
    const page = await playing(bench, campaign, 4);
    const sheet = `${await page.locator("main a[href^='#/party/']").first().getAttribute("href")}`;
    const times = await screen(page, "#/party", ":is(nav, footer) :is(button, a)");
    for (const route of ["#/party", sheet, "#/shop", "#/monsters", "#/monsters/troll", "#/table", "#/table/journal", "#/world", "#/rules", ...RULES, "#/campaign"]) {
      times.push(...(await screen(page, route)));
    }
    await moveOn(page, "Roll encounter");
    times.push(...(await screen(page, "#/encounter")));
    await moveOn(page, "Start the fight");
    times.push(...(await screen(page, "#/table")));
    times.sort((a, b) => b[1] - a[1]);
    const [all, over] = [times.map(([, time]) => time), times.filter(([, time]) => time > budget).length];
    console.log(`${times.length} taps and keys, ${campaign} campaign: median ${median(all).toFixed(0)} ms, ${over} over budget. The slowest:`);
    for (const [name, time] of times.slice(0, 12)) console.log(`  ${time.toFixed(0)} ms  ${name}`);
    await page.context().close();
  }
}
