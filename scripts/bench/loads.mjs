// The heaviest single actions, each the median of five.
import { atRest, median, playing, timeTap, visit } from "./tablet.mjs";

/** @typedef {import("./tablet.mjs").Page} Page */

/** @param {Page} page @param {string | RegExp} name */
const tap = (page, name) => atRest(page).then(() => timeTap(page.getByRole("button", { name }).first()));

/** @param {string} name @param {() => Promise<number>} time */
async function report(name, time) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await time());
  console.log(`${name}: ${median(times).toFixed(0)} ms`);
}

/** @param {Page} page */
const openSheet = (page) => page.locator("main a[href^='#/party/']").first().tap();

/** @param {import("./tablet.mjs").Bench} bench */
export async function loads(bench) {
  let page = await playing(bench, "tenfold", 4);
  await openSheet(page);
  await report("A sheet edit in a party of 60, slowed", () => tap(page, /^Lose/));
  await report("300 bandits in their lair, slowed", async () => {
    await visit(page, "#/monsters/bandit");
    await page.getByLabel("Number (or blank)").fill("300");
    await page.getByRole("combobox", { name: "Lair" }).selectOption("In the lair");
    return tap(page, "Roll them");
  });
  await page.context().close();

  page = await playing(bench, "battle", 4);
  await visit(page, "#/table");
  await report("A round of 20 against 300, slowed", async () => {
    await tap(page, "More");
    const time = await tap(page, "Finish the round");
    await tap(page, "Undo");
    return time;
  });
  await page.context().close();

  page = await playing(bench, "huge", 1);
  await openSheet(page);
  await report("Saving an edit among 200 characters, 1,000 monsters and 5,000 entries", () =>
    page.getByRole("button", { name: /^Lose/ }).evaluate((/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      button.click();
      return performance.now() - began;
    }),
  );
  await page.context().close();

  page = await playing(bench, "usual", 1);
  const lines = Array.from({ length: 1000 }, (_, n) => `Hound ${n}: AC ${2 + (n % 8)}, MV 12, HD ${1 + (n % 9)}+1, Atk bite (1d6+2), AL C`);
  await report("Reading and adding 1,000 pasted monsters", async () => {
    await visit(page, "#/paste");
    await page.getByLabel("Text to read").fill(lines.join("\n"));
    const time = (await tap(page, "Read it")) + (await tap(page, "Add 1,000 monsters"));
    await tap(page, "Undo");
    return time;
  });
  await page.context().close();
}
