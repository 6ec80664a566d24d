// One copy never silently replaces another.
import fs from "node:fs";
import { importFile, openCampaign, pickFile, secondTab, startParty } from "./keeping.js";
import { ALDRA, button, expect, gather, go, paste, test, title } from "./play.js";

const fileOf = (data) => JSON.stringify({ app: "ironspike", version: 1, records: { [`character:${data.id}`]: { at: 4_000_000_000, data } } });

test("a player's note erases none of the referee's awards, and raises nobody", async ({ app }) => {
  const referees = { ...ALDRA, fate: "dead", wounds: 3, careers: [{ ...ALDRA.careers[0], experience: 550 }], items: [{ uid: 1, kind: "gold", count: 500 }, ...ALDRA.items.slice(1), { uid: 9, kind: "mace", count: 1 }] };
  await gather(app, referees);
  const players = fileOf({ ...ALDRA, notes: "Owes the smith." });
  await importFile(app, players);
  await expect(app.said).toHaveText("The import kept your own copy of 1 record.");
  await pickFile(app, players);
  await expect(app.dialog.locator(".difference > b")).toHaveText(["As a fighter", "Fate", "Gold", "Mace", "Hit points lost", "Notes"]);
  await expect(button(app, "Gold. Mine: 500 gold pieces")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Notes. Theirs: Owes the smith.");
  await app.tap("Accept");
  await expect.poll(async () => (await app.stored())["character:aldra"]).toEqual({ ...referees, notes: "Owes the smith." });
});

test("another table's backup leaves this one's name, house rules and peace alone", async ({ app }) => {
  await startParty(app);
  await importFile(app, fs.readFileSync("tests/released/1.json"));
  await expect(openCampaign(app)).toHaveText("Our campaign");
  expect(Object.keys(await app.stored()).filter((key) => key.endsWith(":"))).toEqual([]);
  await app.tab("Play");
  await expect(title(app)).toHaveText("Play");
});

test("one monster edited in two tabs keeps both edits, and a clash is put to the user", async ({ app }) => {
  await app.open();
  await paste(app, "Monsters", "Bog Hound: AC 5, MV 9, HD 4+1");
  await app.tap("Add 1 monster");
  const other = await secondTab(app);
  const monster = async () => Object.values(await app.stored())[0];
  const editBoth = async (...edits) => {
    for (const tab of [app, other]) {
      await go(tab, "#/monsters?q=bog");
      await tab.tap("Edit");
    }
    await app.enter(...edits[0]);
    await other.enter(...edits[1]);
    await app.tap("Save");
    await expect.poll(async () => Object.values(await other.stored())[0]).toEqual(await monster());
    await other.tap("Save");
  };
  await editBoth(["Armour class", 2], ["Move, inches", 15]);
  await expect.poll(monster).toMatchObject({ armour_class: 2, moves: 15 });
  await editBoth(["Armour class", 3], ["Armour class", 7]);
  await expect(other.dialog).toContainText("armour class is now “3”, and yours is “7”");
  await other.tap("Use mine");
  await expect.poll(monster).toMatchObject({ armour_class: 7, moves: 15 });
});

test("a preset keeps the table's own rulings and prices", async ({ app }) => {
  await app.open("#/rules/settings");
  await app.tap(/^Full hit points at first level/);
  await app.enter("Prices, % of the book's", 150);
  for (const preset of ["Greyhawk", "1974 booklets", "Greyhawk"]) {
    await app.tap(preset);
    expect((await app.stored())["settings:"].options).toMatchObject({ on: ["full-hit-points"], prices: 150 });
  }
  await app.tap("Drop your own rulings");
  expect((await app.stored())["settings:"].options).toMatchObject({ on: [], prices: 150 });
});

test("restocking a room keeps its typed description, and × stays where it was", async ({ app }) => {
  await app.open("#/encounter");
  for (const tap of ["Stock rooms", "Stock them", "Edit room 1"]) await app.tap(tap);
  const close = await button(app, "Close").first().boundingBox();
  await app.enter("Description", "The old king's bath.");
  for (let count = 0; count < 4; count++) {
    await app.tap("Stock it afresh");
    await expect(app.dialog.getByLabel("Description")).toHaveValue("The old king's bath.");
    expect(await button(app, "Close").first().boundingBox()).toEqual(close);
  }
});

test("what another tab enters in a field that is being typed in is not lost", async ({ app }) => {
  await gather(app, ALDRA);
  const other = await secondTab(app, "#/party/aldra");
  for (const tab of [app, other]) await tab.tap("Edit");
  const cross = async (label, mine, theirs) => {
    const field = other.dialog.getByLabel(label, { exact: true });
    await field.fill(mine);
    await app.enter(label, theirs);
    await expect(field).toHaveJSProperty("missed", theirs);
    await field.blur();
  };
  const aldra = async () => (await other.stored())["character:aldra"];
  await cross("Notes", "From B", "From A");
  expect((await aldra()).notes).toBe("From A\nFrom B");
  await expect(app.dialog.getByLabel("Notes", { exact: true })).toHaveValue("From A\nFrom B");
  await cross("Name", "Bea", "Ada");
  await expect(other.dialog).toContainText("That replaced “Ada”");
  await other.tap("Close");
  await other.tap("Undo");
  expect((await aldra()).name).toBe("Ada");
});

test("a treasure put in two rooms is taken from the first alone", async ({ app, page }) => {
  await gather(app, ALDRA);
  await app.tab("Encounter");
  await app.tap("Stock rooms");
  await app.tap("Stock them");
  const key = await page.evaluate(() => location.hash);
  await go(app, "#/encounter");
  await app.tap("Treasure");
  await app.tap(/^Type H/);
  await go(app, key);
  for (const room of [1, 2]) for (const tap of [`Edit room ${room}`, /^Put in/, "Close"]) await app.tap(tap);
  await go(app, "#/encounter");
  await app.tap("Take the treasure");
  const { rooms } = Object.entries(await app.stored()).find(([name]) => name.startsWith("key:"))[1];
  expect(rooms.slice(0, 2).map((room) => room.contents.hoard !== undefined)).toEqual([false, true]);
});
