// Whatever was typed or chosen stays until it is used or cancelled, and takes no more than was meant.
import { everything, secondTab } from "./keeping.js";
import { ALDRA, BROM, button, expect, gather, go, person, section, sheet, test } from "./play.js";

const field = async (app, label) => (await app.reach()).getByLabel(label, { exact: true }).first();
const drafts = async (app) => Object.keys(await everything(app)).filter((key) => key.includes("/draft/"));
const goods = async (app, id) => (await app.stored())[`character:${id}`].items;

const EDITORS = { monster: ["#/monsters", "New monster"], table: ["#/rules/tables", "New table"], spell: ["#/rules/spells", "New spell"], item: ["#/shop", "Your own", "New item"] };

for (const [what, [route, ...taps]] of Object.entries(EDITORS)) {
  test(`a new ${what} outlasts a tap outside, Escape and a reload, until it is saved or cancelled`, async ({ app, page }) => {
    const begin = async () => {
      await go(app, route);
      for (const tap of taps) await app.tap(tap);
    };
    await app.open();
    await begin();
    const leavings = { Outside: () => page.touchscreen.tap(5, 400), Escaped: () => page.keyboard.press("Escape"), Reloaded: () => app.reload() };
    for (const [name, leave] of Object.entries(leavings)) {
      await (await field(app, "Name")).fill(name);
      await leave();
      await expect(app.dialog).toBeHidden();
      await begin();
      await expect(await field(app, "Name")).toHaveValue(name);
    }
    await app.tap("Cancel");
    await app.tap("Discard");
    await begin();
    await expect(await field(app, "Name")).toHaveValue("");
    await app.enter("Name", "Kept");
    await app.tap("Save");
    expect(JSON.stringify(await app.stored())).toContain("Kept");
    expect((await drafts(app)).filter((key) => key.includes(`/draft/${what}`))).toEqual([]);
  });
}

test("a character in the making outlasts another screen, a reload, and a tap on the class or race already chosen", async ({ app }) => {
  await app.open("#/new");
  await app.tap(/^Fighter /);
  const typed = { Strength: 16, Constitution: 10, "Level as a fighter": 3, "Gold (3d6 × 10)": 777, Name: "Wren" };
  for (const [label, value] of Object.entries(typed)) await app.enter(label, value);
  await app.enter("Hit points (3d8)", 19);
  const shown = () => app.screen.locator("input").evaluateAll((fields) => fields.map((field) => field.value));
  const before = await shown();
  for (const disturb of [() => app.tap(/^Fighter /), () => app.tap("Human"), async () => (await app.tab("Shop"), await go(app, "#/new")), () => app.reload()]) {
    await disturb();
    expect(await shown()).toEqual(before);
  }
  await app.tap("Add to the party");
  await expect(button(app, "19 / 19")).toBeVisible();
  expect(await drafts(app)).toEqual([]);
});

for (const [route, taps, done] of [["#/monsters", ["New monster"], "Save"], ["#/new", [], "Add to the party"]]) {
  test(`a draft at ${route} outlasts another tab's use of the same form`, async ({ app }) => {
    const begin = async (tab) => {
      for (const tap of taps) await tab.tap(tap);
    };
    await app.open(route);
    await begin(app);
    await app.enter("Name", "Wren");
    const other = await secondTab(app, route);
    await begin(other);
    await other.enter("Name", "Tam");
    await other.tap(done);
    await app.reload();
    await begin(app);
    await expect(await field(app, "Name")).toHaveValue("Wren");
  });
}

test("pasted text outlasts a look at another screen", async ({ app }) => {
  await app.open("#/paste");
  await app.enter("Text to read", "Bog Hound: AC 5, MV 9, HD 4+1");
  await app.tab("Monsters");
  await go(app, "#/paste");
  await app.tap("Add 1 monster");
  await go(app, "#/paste");
  await expect(await field(app, "Text to read")).toHaveValue("");
});

test("the dungeon level and the terrain are each as they were left", async ({ app }) => {
  await app.open("#/table");
  await app.enter("Level", 4);
  await app.tap("Wilderness");
  await app.choose("Terrain", "Swamp");
  await app.tap("Dungeon");
  await expect(await field(app, "Level")).toHaveValue("4");
  await app.tap("Wilderness");
  await expect(await field(app, "Terrain")).toHaveValue("Swamp");
});

test.describe("found treasure", () => {
  test.beforeEach(async ({ app }) => {
    await gather(app, ALDRA, BROM);
    await app.tab("Play");
    await app.tap("Add found treasure");
  });

  test("keeps its shares through a look at a sheet and a reload", async ({ app }) => {
    await app.enter("How many", 300);
    await app.tap("Add gold");
    await app.choose("Aldra's share", "Two shares");
    await sheet(app, "Brom");
    await app.reload();
    await app.tab("Play");
    await app.tap("Divide the treasure");
    expect([(await goods(app, "aldra"))[0].count, (await goods(app, "brom"))[0].count]).toEqual([200 + 200, 50 + 100]);
  });

  test("has shares that end with its division", async ({ app }) => {
    await app.tap("Add gold");
    await app.choose("Brom's share", "No share");
    await app.tap("Divide the treasure");
    await app.tap("Add found treasure");
    await app.tap("Add gold");
    await expect(await field(app, "Brom's share")).toHaveValue("One share");
  });

  test("has a choice for each of two things of one name", async ({ app, page }) => {
    for (const worth of [10, 900]) {
      if (worth > 10) await app.tap("Add found treasure");
      await app.enter("Name", "Ring");
      await app.enter("Worth in gold", worth);
      await app.tap("Add to the spoils");
    }
    const takers = page.getByRole("combobox", { name: "Who takes Ring" });
    await takers.nth(1).selectOption("Brom");
    await takers.nth(0).selectOption("Aldra");
    await app.reload();
    await app.tap("Give: Who takes Ring");
    await expect(takers).toHaveValue("Brom");
    await app.tap("Give: Who takes Ring");
    expect([(await goods(app, "aldra")).at(-1).value, (await goods(app, "brom")).at(-1).value]).toEqual([10, 900]);
  });

  test("keeps its name and worth", async ({ app }) => {
    await app.enter("Name", "Silver idol");
    await app.enter("Worth in gold", 500);
    await app.tap("Add to the spoils");
    await app.pick("Who takes Silver idol", "Brom", "Give");
    expect((await goods(app, "brom")).at(-1)).toMatchObject({ name: "Silver idol", value: 500, count: 1 });
  });

  test("leaves the focus on the screen once it is divided", async ({ app, page }) => {
    await app.tap("Add gold");
    await button(app, "Divide the treasure").press("Enter");
    await expect(app.said).toContainText("is divided");
    await expect(page.locator("main :focus")).toHaveCount(1);
  });

  test("is not handed over by an arrow key", async ({ app, page }) => {
    await app.tap("Add gold");
    const before = await app.stored();
    await (await field(app, "Who takes Gold piece")).focus();
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await app.stored()).toEqual(before);
    await app.tap("Give: Who takes Gold piece");
    expect((await goods(app, "brom"))[0].count).toBe(150);
  });
});

test("the shop's quantity outlasts a look at a sheet", async ({ app }) => {
  await gather(app, ALDRA);
  await app.tab("Shop");
  await app.enter("Quantity", 5);
  await sheet(app, "Aldra");
  await app.tab("Shop");
  await expect(await field(app, "Quantity")).toHaveValue("5");
});

test("the number beside Spend is the number spent", async ({ app }) => {
  await gather(app, person("Dara", "fighter", [6], 0, [["gold", 1000]]));
  await app.tap(/^1,000 gold pieces/);
  await expect(app.dialog.getByRole("textbox")).toHaveCount(1);
  await app.dialog.getByRole("textbox").fill("50");
  await app.tap(/^Spend/);
  expect((await goods(app, "dara"))[0].count).toBe(950);
});

test("preparing a spell moves no other under the finger", async ({ app }) => {
  await gather(app, person("Wyn", "cleric", [6, 4, 3], 3000, []));
  await app.tap("Spell book");
  const buttons = section(app, /^Known/).getByRole("button", { name: /^Prepare/ });
  const places = () => buttons.evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const times of ["×1", "×2"]) {
    await buttons.nth(1).tap();
    await expect(section(app, /^Known/)).toContainText(times);
    expect(await places()).toEqual(before);
  }
});
