import { App } from "./app.js";
import { ALDRA, CYRA, button, card, copied, expect, fighter, figure, gather, go, meet, paste, person, pickFile, search, section, sheet, test, title } from "./play.js";

const BOG_HOUND = "Bog Hound: AC 5, MV 9, HD 4+1, Atk 1, Dam 1d6+2, SA Howl (3).";

/** The app on somebody else's device. */
const sharing = test.extend({
  friend: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    const friend = new App(await context.newPage(), site);
    await use(friend);
    await context.close();
    expect(friend.faults).toEqual([]);
  },
});

async function send(app, friend) {
  await friend.open(new URL(await copied(app).inputValue()).hash);
  await expect(title(friend)).toHaveText("Something has been shared with you");
}

async function newTable(app, name, result) {
  await go(app, "#/rules/tables");
  await app.tap("New table");
  await app.enter("Name", name);
  for (let row = 6; row > 1; row--) await app.tap(`Remove row ${row}`);
  await app.enter("To", 6);
  await app.enter("Result", result);
}

test.describe("the referee's own", () => {
  test("monster is found, met through a table of their own, and fought", async ({ app }) => {
    await gather(app, ALDRA);
    await app.tab("Monsters");
    await app.tap("New monster");
    await app.enter("Name", "Moss troll");
    await app.enter("Hit dice", "3+1");
    await app.enter("Fixed hit points", 12);
    await app.enter("Armour class", 6);
    await app.tap("Save");
    await expect(figure(app, "Hit dice")).toHaveText("3+1");
    await app.tab("Rules");
    await search(app, "moss trolls");
    await expect(app.screen.getByRole("link").first()).toContainText("Moss troll");
    await newTable(app, "Grotto", "2 moss trolls");
    await app.choose("Stands in for", "Dungeon level 1");
    await app.tap("Save");
    await app.tab("Encounter");
    await app.tap("Roll encounter");
    await expect(card(app).locator(".name")).toHaveText("2 moss trolls");
    await expect(card(app)).toContainText(/fights, right to ±/);
    await app.tap("Start the fight");
    await expect(fighter(app, "Moss troll 2")).toContainText(/12\/12.*AC 6/);

    await go(app, "#/monsters?q=moss");
    await app.tap("Edit");
    await app.tap("Delete");
    await app.tab("Play");
    await expect(fighter(app, "Moss troll 2")).toContainText("12/12");
  });

  test("item is sold in the shop, and its plus reaches the sheet", async ({ app }) => {
    await gather(app, person("Dara", "fighter", [6], 0, [["gold", 100]]));
    await app.tab("Shop");
    await app.tap("Your own");
    await app.tap("New item");
    await app.enter("Name", "Thornblade");
    await app.choose("It is a", "Sword");
    await app.enter("Worth in gold", 75);
    await app.enter("Plus", 2);
    await app.tap("Save");
    await search(app, "thorn");
    await app.tap(/^Buy Thornblade.*75 gp/);
    await expect(figure(app, "Purse")).toHaveText("25 gp");
    await app.tap("Sheet");
    await expect(section(app, "Attacks")).toContainText(/Thornblade.*\+2 to hit/);
  });

  test("spell is learned, prepared and cast in a fight", async ({ app }) => {
    await gather(app, CYRA);
    await go(app, "#/rules/spells");
    await app.tap("New spell");
    await app.enter("Name", "Glimmer");
    await app.enter("What it does", "Motes of light dazzle one foe.");
    await app.tap("Save");
    await app.tab("Rules");
    await search(app, "glimmer");
    await expect(app.screen.getByRole("link").first()).toContainText("Motes of light");
    await sheet(app, "Cyra");
    await app.tap("Spell book");
    await app.tap("Write in Glimmer");
    await app.tap("Prepare Glimmer");
    await go(app, "#/monsters/orc");
    await app.tap("Add to the fight");
    await fighter(app, "Cyra").tap();
    await app.tap(/^Glimmer/);
    await app.tap("Go ahead");
    await expect(section(app, "What has happened")).toContainText("Cyra casts Glimmer");
    await expect(app.screen).toContainText("Motes of light dazzle one foe.");
  });

  test("tables that call each other in a loop are refused by name", async ({ app }) => {
    await app.open();
    await newTable(app, "Crypt", "[Ossuary]");
    await app.tap("Save");
    await newTable(app, "Ossuary", "[Crypt]");
    await app.tap("Save");
    await expect(app.dialog).toContainText(/in a loop: (Crypt → Ossuary → Crypt|Ossuary → Crypt → Ossuary)/);
    await app.tap("Leave it");
    await expect(app.dialog.getByLabel("Name")).toHaveValue("Ossuary");
  });
});

test.describe("pasting", () => {
  test.beforeEach(({ app }) => app.open());

  test("a preview shows what was and was not understood before anything is added", async ({ app }) => {
    await paste(app, "Monsters", `${BOG_HOUND}\n\nWhat a fine day for a walk`);
    await expect(section(app, "Understood · 1 monster")).toContainText(/Bog Hound.*4\+1.*1d6\+2/);
    await expect(app.screen).toContainText("What a fine day for a walk");
    expect(await app.stored()).toEqual({});
    await app.tap("Add 1 monster");
    await search(app, "bog hound");
    await expect(figure(app, "Armour")).toHaveText("5");
  });

  test("an ascending armour class is asked about", async ({ app }) => {
    await paste(app, "Monsters", "Rust Crows (8): Init +3; AC 12; HD 2d8; hp 15, 6");
    await expect(button(app, "Add 0 monsters")).toBeDisabled();
    await app.tap(/^Convert ascending armour class/);
    await app.tap("Add 1 monster");
    await search(app, "rust crow");
    await expect(figure(app, "Armour")).toHaveText("7");
  });

  test("a table's gaps and overlaps are named", async ({ app }) => {
    await paste(app, "Roll tables", "d6 Cellar\n1-3 Orcs\n3-5 Ogre");
    await expect(section(app, "Cellar").locator(".remark")).toContainText([/\b3\b/, /\b6\b/]);
  });

  test("a spreadsheet is read, with its byte-order mark and semicolons", async ({ app }) => {
    await go(app, "#/paste");
    await pickFile(app, "Read a CSV, TSV or text file", "beasts.csv", "\ufeffNAME;ac;HD;Move;Damage\r\nFen Stalker;4;3+1;12;1d8\r\nMud Imp;7;1-1;6;1-4\r\n");
    await app.tap("Add 2 monsters");
    await search(app, "fen stalker");
    await expect(figure(app, "Hit dice")).toHaveText("3+1");
    await expect(figure(app, "Move")).toHaveText("120′");
  });
});

sharing("a character's link previews, is accepted once, and later updates them", async ({ app, friend }) => {
  await gather(app, ALDRA);
  await app.tap("Share");
  await expect(app.dialog.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await send(app, friend);
  await expect(section(friend, "New · 1 record")).toContainText("Aldra");
  expect(await friend.stored()).toEqual({});
  await friend.tap("Accept");
  await expect(title(friend)).toHaveText("Aldra");
  const once = await friend.stored();

  await send(app, friend);
  await expect(friend.screen).toContainText("Already here");
  await friend.tap("Accept");
  await expect(title(friend)).toHaveText("Aldra");
  expect(await friend.stored()).toEqual(once);

  await app.tap("Close");
  await app.tap("Lose a hit point");
  await app.tap("Share");
  await send(app, friend);
  await friend.tap("Hit points lost. Theirs: 1");
  await friend.tap("Accept");
  await expect(button(friend, "7 / 8")).toBeVisible();
});

sharing("a player's link carries none of the referee's secrets", async ({ app, friend }) => {
  const sword = { name: "Doomgiver", note: "Thirsts for elves.", plus: -2, magic: true, cursed: true, unidentified: true };
  await gather(app, ALDRA, person("Wat", "fighter", [5], 0, [["sword", 1, sword]], { service: { master: "aldra", loyalty: 4, wage: 10 } }));
  await sheet(app, "Wat");
  await app.tap("Share");
  await send(app, friend);
  await friend.tap("Accept");
  await expect(button(friend, /^Sword/)).toBeVisible();
  expect(JSON.stringify(await friend.stored())).not.toMatch(/Doomgiver|Thirsts|cursed|"plus"|"loyalty":\d/);
  await app.tap("Text");
  await expect(copied(app)).toHaveValue(/^#/);
  await expect(copied(app)).not.toHaveValue(/Doomgiver|Thirsts|cursed|loyalty/i);
});

sharing("house rules travel as a link that shows what would change", async ({ app, friend }) => {
  await app.open("#/rules/settings");
  await app.tap(/^Full hit points at first level/);
  await app.tap("Share");
  await send(app, friend);
  await expect(friend.screen).toContainText("Full hit points at first level: on");
  await friend.tap("Accept");
  await expect(button(friend, /^Full hit points at first level/)).toHaveAttribute("aria-pressed", "true");
});

sharing("a link reproduces an encounter, and one cut short is refused", async ({ app, friend }) => {
  await app.open();
  await meet(app, "ghoul", 4);
  await app.tap("Copy");
  await app.tap("Link");
  await send(app, friend);
  await friend.tap("Accept");
  await expect(section(friend, "Hit points")).toHaveText(await section(app, "Hit points").textContent());
  await go(friend, new URL(await copied(app).inputValue()).hash.slice(0, -20));
  await expect(friend.screen).toContainText("cut short or damaged");
});

test("markup and Unicode in a name stay text everywhere", async ({ app }) => {
  const name = `<em>Ælf</em> &amp; "龍" 🐉`;
  const shown = async () => {
    await expect(await app.reach()).toContainText(name);
    await expect(app.page.locator("em")).toHaveCount(0);
  };
  await gather(app, ALDRA);
  await app.tap("Edit");
  await app.enter("Name", name);
  await app.enter("Notes", name);
  await app.tap("Close");
  await app.reload();
  for (const route of ["#/party/aldra", "#/party", "#/print", "#/shop", "#/table"]) {
    await go(app, route);
    await shown();
  }
  await newTable(app, name, `${name} again`);
  await app.tap("Save");
  await expect(title(app)).toHaveText(name);
  await app.tap("Roll 1d6");
  await expect(app.said).toContainText(`${name} again`);
  await app.tab("Monsters");
  await app.tap("New monster");
  await app.enter("Name", name);
  await app.tap("Save");
  await expect(card(app).locator(".name")).toHaveText(name);
  await app.tap("Roll them");
  await app.tap("Who is at risk?");
  await shown();
  await app.tap("Close");
  await app.tap("Start the fight");
  await expect(fighter(app, name)).toHaveCount(2);
  await shown();
});

