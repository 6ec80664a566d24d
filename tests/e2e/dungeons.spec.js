// Making a dungeon, changing it, and an evening in it.
import fs from "node:fs";
import { ALDRA, BROM, amend, button, card, expect, gather, more, pickFile, search, test, title } from "./play.js";

/** Three rooms in a row, from a stair in the west, with a stuck door and then a secret one. The map is 18 × 9. */
const CELLARS = {
  title: "The <b>Cellars</b>",
  story: "Wine was kept here.",
  rects: [...[0, 4, 8].map((x) => ({ x, y: 0, w: 3, h: 3 })), ...[-1, 3, 7].map((x) => ({ x, y: 1, w: 1, h: 1 }))],
  doors: [{ x: -1, y: 1, type: 3 }, { x: 3, y: 1, type: 5 }, { x: 7, y: 1, type: 6 }],
  notes: ["Broken casks.", "A sour smell.", "The best vintage."].map((text, room) => ({ text, pos: { x: 4 * room + 1.5, y: 1.5 } })),
};

async function cellars(app) {
  await gather(app, ALDRA, BROM);
  await app.tab("World");
  await app.tap(/^Stock what is imported/);
  await pickFile(app, "Import a map", "cellars.json", JSON.stringify(CELLARS));
  await expect(title(app)).toHaveText(CELLARS.title);
}

/** The point on the screen of a square of a map that is so many squares wide. */
async function point(app, wide, x, y) {
  const plan = await app.screen.locator(".map .plan").boundingBox();
  return [plan.x + ((x + 0.5) * plan.width) / wide, plan.y + ((y + 0.5) * plan.width) / wide];
}

async function drag(app, from, to) {
  await app.page.mouse.move(...from);
  await app.page.mouse.down();
  await app.page.mouse.move(...to, { steps: 4 });
  await app.page.mouse.up();
}

async function saved(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.tap(name)]);
  return fs.readFileSync(await download.path(), "utf8");
}

const here = (app) => app.screen.locator(".surroundings").first();
const rooms = (app) => app.screen.locator(".entries .entry");

test("one tap makes a dungeon, which moves nobody, outlasts a reload and undoes", async ({ app }) => {
  await gather(app, ALDRA);
  const before = await app.stored();
  await app.tab("World");
  await app.tap("Generate a dungeon");
  const name = await title(app).textContent();
  await expect(app.screen.getByRole("combobox", { name: "Level" }).locator("option")).toHaveCount(3);
  expect(await app.stored()).toMatchObject(before);
  expect(await app.stored()).not.toHaveProperty(["place:"]);
  await app.reload();
  await expect(title(app)).toHaveText(name);
  await app.tap("How deadly is this dungeon?");
  await expect(app.screen.locator(".tints path").first()).toBeVisible();
  await app.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(rooms(app)).toHaveCount(20);
  await app.tap("Undo");
  expect(await app.stored()).toEqual(before);
});

test("a party forces a door, fights what is behind it and finds a secret, and the room remembers", async ({ app }) => {
  await cellars(app);
  await app.tap("Edit room 2");
  await search(app, "kobold");
  await app.tap(/^Kobold Put in/);
  await app.tap("Close");
  await app.tap("Enter it");
  await app.tap(/^Go: east/);
  await expect(here(app)).toContainText("Broken casks.");

  await app.tap(/^Listen: east/);
  await app.tap(/^Aldra/);
  await amend(app, "Aldra", 1);
  await expect(app.said).toContainText("1 kobold");
  await app.tap(/^Force: east/);
  await app.tap(/^Brom/);
  await amend(app, "Brom", 1);
  await expect(card(app)).toContainText("1 kobold");

  await app.tap("Start the fight");
  await app.tap(/^Kobold/);
  await app.tap("Hurt or heal");
  await app.tap("Damage");
  await app.tap("9");
  await more(app, "End the fight");
  await expect(here(app)).toContainText(/1 kobold/);
  await expect(button(app, "Face them")).toHaveCount(0);

  await app.tap("Search");
  await app.tap(/^Aldra/);
  await amend(app, "Aldra", 1);
  await app.page.touchscreen.tap(...(await point(app, 18, 13, 4)));
  await app.reload();
  await expect(here(app)).toContainText("The best vintage.");
  await app.tap("Put the map away");
  await expect(title(app)).toHaveText("Play");
});

test("a level is drawn from nothing by dragging, and then stocked", async ({ app }) => {
  await app.open("#/world");
  await app.tap("Draw one");
  await app.tap("New room");
  for (const x of [20, 30]) await drag(app, await point(app, 60, x, 20), await point(app, 60, x + 3, 22));
  await expect(rooms(app)).toHaveCount(2);
  await expect(rooms(app).first()).toContainText("40 by 30 feet");
  await app.tap("Passage");
  await drag(app, await point(app, 60, 24, 21), await point(app, 60, 29, 21));
  await expect(rooms(app).first()).toContainText("to room 2");
  await app.tap("Undo");
  await expect(rooms(app).first()).not.toContainText("to room 2");
  await expect(app.screen.locator(".entries .aloud:not(:empty)")).toHaveCount(0);
  await app.tap("Stock the level");
  await expect(app.screen.locator(".entries .aloud:not(:empty)")).toHaveCount(2);
});

test("a drag pans the map and walks nowhere", async ({ app }) => {
  await cellars(app);
  await app.tap("Enter it");
  await expect(here(app)).toBeVisible();
  const [before, from] = [await app.stored(), await point(app, 18, 5, 4)];
  await drag(app, from, [from[0] + 60, from[1] + 40]);
  expect((await point(app, 18, 5, 4)).map((now, axis) => Math.round(now - from[axis]))).toEqual([60, 40]);
  expect(await app.stored()).toEqual(before);
});

test("the exports are whole, and the players' map holds only what they have seen", async ({ app }) => {
  await cellars(app);
  await app.tap("Print or export");
  const labels = (svg) => [...svg.matchAll(/>([^<>]+)<\/text>/g)].map((match) => match[1]).sort();
  expect(labels(await saved(app, /^The referee's map/))).toEqual(["1", "2", "3", "S"]);
  expect(labels(await saved(app, /^The players' map/))).toEqual([]);
  const key = await saved(app, /^The whole key/);
  for (const { text } of CELLARS.notes) expect(key).toContain(text);
  expect(key).not.toMatch(/[^\\]<b>/);
  const { portals, image } = JSON.parse(await saved(app, /^Universal VTT/));
  expect([portals.length, Buffer.from(image, "base64").toString("latin1", 1, 4)]).toEqual([1, "PNG"]);
});

test("a file that is no map is refused by its cause, and changes nothing", async ({ app }) => {
  await app.open("#/world");
  const before = await app.stored();
  for (const [text, cause] of [["{}", "no “rects”"], [JSON.stringify(CELLARS).slice(0, 90), "not the JSON"], [" ".repeat(1_000_001), "1,000,000 bytes"]]) {
    await pickFile(app, "Import a map", "map.json", text);
    await expect(app.page.locator("body")).toContainText(cause);
  }
  expect(await app.stored()).toEqual(before);
});
