import { ALDRA, BROM, CYRA, READY, button, expect, fighter, figure, gather, go, key, person, search, sheet, test, title } from "./play.js";

const field = (app, label) => app.page.getByLabel(label, { exact: true });
const DEAD = { ...ALDRA, fate: "dead" };

async function enterAll(app, typed) {
  for (const [label, value] of Object.entries(typed)) await app.enter(label, value);
}

test.describe("the form for a new character", () => {
  test.beforeEach(({ app }) => app.open("#/new"));

  test("a typed hit die has constitution added, and exceptional strength is kept", async ({ app }) => {
    await app.tap(/^Fighter /);
    await enterAll(app, { "Hit points (1d8)": 6, Constitution: 15, Strength: 18, "Exceptional strength, d100": 76 });
    await expect(field(app, "Hit points (1d8)")).toHaveValue("6");
    await expect(field(app, "Hit points in all")).toHaveValue("7");
    await app.tap("Add to the party");
    await expect(button(app, "7 / 7")).toBeVisible();
    await expect(button(app, "Str 18/76: Strength")).toBeVisible();
  });

  test("a paper elf keeps her hit points, experience and spell book when the levels come last", async ({ app }) => {
    await enterAll(app, { Strength: 17, Intelligence: 16, Constitution: 15 });
    await app.tap("Elf");
    await app.tap(/^Fighter and magic-user Follows/);
    await app.tap(/^Copy the book from paper/);
    await app.tap("Sleep");
    await enterAll(app, { "Hit points in all": 19, "Experience as a fighter": 21_500, "Level as a fighter": 5, "Level as a magic-user": 5 });
    await app.tap("Web");
    await app.tap("Add to the party");
    await expect(button(app, "19 / 19")).toBeVisible();
    await expect(app.screen.locator(".progress")).toContainText("21,500");
    const [elf] = Object.values(await app.stored());
    expect(elf.book).toEqual([["magic-user", 1, "Sleep"], ["magic-user", 2, "Web"]]);
  });
});

test("what the referee allows still asks for the player's own die", async ({ app }) => {
  await gather(app, ALDRA);
  await app.screen.locator(".progress").tap();
  await app.tap("Level up with my own die");
  await app.tap("Allow anyway");
  await key(app, 5);
  await expect(button(app, "13 / 13")).toBeVisible();
});

test("a second blow that the referee allows is rolled by the player", async ({ app }) => {
  await gather(app, ALDRA);
  await go(app, "#/monsters/ogre");
  await app.tap("Add to the fight");
  for (const allow of [false, true]) {
    await fighter(app, "Aldra").tap();
    await fighter(app, "Ogre").tap();
    if (allow) await app.tap("Allow anyway");
    await key(app, 2);
  }
  await expect(app.said).toContainText("Aldra misses");
  await expect(app.screen.locator(".latest .d20")).toHaveText("2");
});

test("the shop buys for the one that it names, after a dead character's sheet too", async ({ app }) => {
  await gather(app, BROM, DEAD);
  await go(app, "#/party/aldra");
  await app.tab("Shop");
  const buyer = app.screen.getByRole("combobox", { name: "Buyer" }).locator("option:checked");
  await expect(buyer).toHaveText("Brom, human cleric 2");
  await app.tap("Buy Sling, 2 gp");
  await app.tap("Buy Sling stones, 1 gp");
  await expect(figure(app, "Purse")).toHaveText("47 gp");
  await go(app, "#/shop/aldra");
  await expect(buyer).toHaveText("Aldra, dead");
  await sheet(app, "Brom");
  await app.tap("Shoot Sling");
  await expect(app.screen).toContainText("19 shots");
});

test("a paper sword has an alignment, an intelligence, an ego and a special foe", async ({ app }) => {
  await gather(app, person("Dara", "fighter", [8], 0, [["sword", 1, READY]]));
  await app.tap(/^Sword in hand/);
  await app.tap("Edit this item");
  await app.enter("Plus", 1);
  await app.choose("Its alignment", "Law");
  await enterAll(app, { "Its intelligence": 9, "Its ego": 7 });
  await app.pick("A special foe", "Troll", "Add");
  await app.enter("Plus against troll", 3);
  await app.tap("Done");
  await expect(app.dialog).toContainText("a sword of Law, intelligence 9, ego 7");
  await expect(app.dialog).toContainText("+3 against troll");
  await expect(button(app, "Contest of wills")).toBeVisible();
  expect((await app.stored())["character:dara"].items[0].versus).toEqual([["troll", 3]]);
});

test("a paper scroll has spells that can be read", async ({ app }) => {
  await gather(app, CYRA);
  await app.tap("Add coins, gems or items");
  await app.choose("It is a", "Scroll");
  for (const spell of ["Web, magic-user 2", "Fly, magic-user 3", "Light, magic-user 1"]) await app.pick("A spell that it holds", spell, "Add");
  await app.tap("Remove Fly");
  await app.tap("Add the item");
  await app.tap(/^Scroll/);
  await expect(app.dialog.getByRole("button", { name: /^Read / })).toHaveCount(2);
  await app.tap("Read Light");
  await expect(app.said).toContainText("Cyra reads Light");
});

test("a scroll that is found under Magic items has spells", async ({ app }) => {
  await app.open("#/rules/items");
  await search(app, "spell scroll");
  await app.tap("Find Spell scroll");
  expect([1, 2, 3, 7]).toContain((await app.stored())["expedition:"].spoils.items[0].spells.length);
});

test.describe("an heir", () => {
  const squire = person("Dara", "fighter", [6], 0, [], { service: { master: "aldra", loyalty: 10, wage: 5 } });

  test.beforeEach(async ({ app }) => {
    await gather(app, BROM, DEAD, squire);
    await go(app, "#/party/aldra");
    await app.tap("Raise, or name an heir");
  });

  test("can be one of the party, who takes on the retainers", async ({ app }) => {
    await app.pick("An heir from the party", "Brom, human cleric 2", "Bequeath");
    await expect(app.said).toContainText("Brom inherits from Aldra, less 20 gp in tax. Brom takes on Dara.");
    await app.tap(/^Brom has inherited/);
    await expect(button(app, /^230 gold pieces/)).toBeVisible();
  });

  test("can be rolled by hand", async ({ app }) => {
    await app.tap("Roll an heir step by step");
    await expect(title(app)).toHaveText("Aldra's heir");
    await enterAll(app, { Name: "Wren", "Gold (3d6 × 10)": 70 });
    await app.tap("Add to the party");
    await expect(title(app)).toHaveText("Wren");
    await expect(button(app, /^250 gold pieces/)).toBeVisible();
    await sheet(app, "Dara");
    await expect(app.screen).toContainText("serves Wren");
  });
});

test("a door earns no barony, and a tower added later is paid for", async ({ app }) => {
  await gather(app, person("Dara", "fighter", Array(9).fill(4), 240_000, [["gold", 5000]]));
  await app.tap("Stronghold");
  await app.pick("Add a part", "Wooden door, 10 gp", "Add");
  await app.tap("Build it");
  await expect(app.dialog).toContainText("with a tower or a keep");
  await app.pick("Add a part", "Square tower, 4,000 gp", "Add");
  await expect(app.dialog.locator(".total")).toHaveText(/Still to pay\s*4,000 gp/);
  await app.tap("Build it");
  await expect(field(app, "People in the barony")).toBeVisible();
  await app.tap("Close");
  await expect(button(app, /^990 gold pieces/)).toBeVisible();
});
