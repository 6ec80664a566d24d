import { ALDRA, BROM, CYRA, button, card, copied, expect, figure, gather, go, key, meet, message, search, section, test, title, typeRoll } from "./play.js";

const name = (app) => card(app).locator(".name");
const found = (app) => app.screen.locator(".list a");
const dice = (app) => section(app, "How it was rolled").locator(".die");

/** Rolls on the first level, and types in the dice that lead to orcs. */
async function rollOrcs(app) {
  await app.tab("Encounter");
  await app.tap("Roll encounter");
  await typeRoll(app, "Monster level for", 1);
  await typeRoll(app, "Greyhawk monster level 1", 3);
  await expect(name(app)).toContainText("orc");
}

test.describe("the bestiary", () => {
  test("an address can hold a search", async ({ app }) => {
    await app.open("#/monsters?q=troll");
    await expect(app.screen.getByRole("searchbox")).toHaveValue("troll");
    await expect(name(app)).toHaveText("Troll");
    await expect(figure(app, "Hit dice")).toHaveText("6+3");
    await expect(figure(app, "Armour")).toHaveText("4");
    await app.tap(/^1d8: roll Troll bite/);
    await expect(app.said).toContainText(/Troll bite, 1d8: [1-8]/);
  });

  test("search forgives plurals, case, spacing and spelling", async ({ app }) => {
    await app.open("#/monsters");
    const answers = { GHOULS: /^Ghoul/, werewolves: /^Werewolf/, "owl  bear": /^Owl ?bear/, "grey ooze": /^Gr[ae]y ooze/, manticore: /^Manticor/, gryphon: /^Griffon/ };
    for (const [typed, answer] of Object.entries(answers)) {
      await search(app, typed);
      await expect(found(app).first()).toHaveText(answer);
    }
    await search(app, "zzzz");
    await expect(app.screen).toContainText("No monster answers to that");
  });

  test("filters narrow the list together", async ({ app }) => {
    await app.open("#/monsters");
    await app.choose("Kind", "Undead");
    await app.choose("Hit dice", "3 hit dice");
    await app.choose("Source", "1974 booklets");
    await expect(found(app)).toHaveText([/^Wight/]);
    await app.choose("Alignment", "Law");
    await expect(found(app)).toHaveCount(0);
  });
});

test.describe("rolling", () => {
  test.beforeEach(({ app }) => gather(app, ALDRA, BROM, CYRA));

  test("the card follows the typed dice, and says what hits whom", async ({ app }) => {
    await rollOrcs(app);
    await typeRoll(app, "Surprise for the party", 6);
    await typeRoll(app, "Surprise for them", 6);
    await typeRoll(app, "Distance", 7);
    await typeRoll(app, "Reaction", 12);
    await expect(card(app).locator(".lead")).toHaveText(/70 feet away\.\s+They are friendly\./);
    await expect(section(app, "Against this party").locator(".row")).toHaveText([/Aldra.*hit on 15/, /Brom.*hit on 14/, /Cyra.*hit on 10/]);
  });

  test("one die is typed in or rerolled while the rest stand", async ({ app }) => {
    await rollOrcs(app);
    const others = () => dice(app).evaluateAll((all) => all.map((die) => die.ariaLabel).filter((label) => !label.startsWith("Reaction")));
    const [before, points] = [await others(), await section(app, "Hit points").textContent()];
    await typeRoll(app, "Reaction", 7);
    await expect(card(app)).toContainText("uncertain");
    expect(await others()).toEqual(before);
    await app.tap("reroll Reaction");
    await expect(app.said).toContainText("Reaction");
    expect(await others()).toEqual(before);
    await expect(section(app, "Hit points")).toHaveText(points);
  });

  test("typed hit points stand when another die changes", async ({ app }) => {
    await meet(app, "ogre", 1);
    await app.tap(/^Hit points of ogre 1/);
    await key(app, 33);
    await typeRoll(app, "Reaction", 7);
    await expect(button(app, "Hit points of ogre 1: 33")).toBeVisible();
  });

  test("each set of dungeon tables is rolled on", async ({ app }) => {
    await app.tab("Encounter");
    await app.enter("Level", 4);
    for (const tables of ["1974", "AD&D", "Greyhawk"]) {
      await app.choose("Tables", `${tables} tables`);
      await app.tap("Roll encounter");
      await expect(section(app, "How it was rolled")).toContainText(`${tables} monster level`);
      await expect(name(app)).toHaveText(/\w/);
    }
  });

  test("the wilderness is rolled by terrain, at a distance in yards", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("Wilderness");
    await app.choose("Terrain", "Swamp");
    await app.tap("Roll encounter");
    await expect(section(app, "How it was rolled")).toContainText(/swamp/i);
    await expect(card(app)).toContainText(/\d+ yards away/);
  });

  test("a castle has its occupant and garrison", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("Castle");
    await typeRoll(app, "", 3);
    await expect(section(app, "Order of battle")).toContainText(/wizard/i);
    await expect(section(app, "Order of battle")).toContainText(/crossbow/i);
  });

  test("a hoard shows its worth and weight, and goes to the spoils", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("Treasure");
    await app.tap(/^Type H /);
    await typeRoll(app, "", 1);
    await expect(card(app)).toContainText(/Treasure · [\d,]+ gp.* · weighs [\d,]+/);
    await expect(card(app)).toContainText("copper pieces");
    await app.tap("Take the treasure");
    await expect(name(app)).toHaveText("Spoils");
  });

  test("three hundred bandits read as a short order of battle", async ({ app }) => {
    await meet(app, "bandit", 300);
    await expect(name(app)).toContainText("300 bandits");
    const lines = section(app, "Order of battle").getByRole("button");
    expect(await lines.count()).toBeLessThan(20);
    // A fighter of 4th level for every thirty, and a magic-user for certain.
    await expect(lines.filter({ hasText: "fighter 4" })).toHaveText([/^10 /]);
    await expect(lines.filter({ hasText: "magic-user" })).toHaveCount(1);
  });

  test("a stranger can be kept as a character", async ({ app }) => {
    await meet(app, "bandit", 30);
    await app.tap(/fighter 4/);
    const keep = button(app, /^Keep as a character/);
    const stranger = (await keep.getAttribute("aria-label")).replace("Keep as a character ", "");
    await keep.tap();
    await app.tap("Close");
    await app.tab("Party");
    await expect(app.screen.locator("a.member").last()).toContainText(new RegExp(`${stranger}.*fighter 4 · away`));
  });

  test("an encounter kept for later comes back as it was", async ({ app }) => {
    await meet(app, "ghoul", 4);
    const points = await section(app, "Hit points").textContent();
    await app.tap("Keep");
    await meet(app, "ogre", 1);
    await app.reload();
    await section(app, "Kept for later").getByRole("button", { name: /^4 ghouls/ }).tap();
    await expect(name(app)).toHaveText("4 ghouls");
    await expect(section(app, "Hit points")).toHaveText(points);
  });

  test("a stocked key can be edited and copied as Markdown", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("Stock rooms");
    await app.enter("Rooms", 8);
    await app.tap("Stock them");
    await expect(app.screen.locator(".room")).toHaveCount(8);
    await app.enter("Name", "The cellars");
    await app.tap("Edit room 2");
    await app.enter("Description", "A dry fountain.");
    await app.tap("Close");
    await app.reload();
    await expect(app.screen.locator(".room").nth(1)).toContainText("A dry fountain.");
    await app.tap("Copy");
    await expect(copied(app)).toHaveValue(/^# The cellars[^]*A dry fountain\./);
  });

  test("a number out of range gets a message naming the range", async ({ app }) => {
    const refused = async (label, text, range) => {
      await app.enter(label, text);
      await expect(message(app, label)).toHaveText(`Enter a whole number from ${range}.`);
    };
    await app.tab("Encounter");
    await refused("Level", 0, "1 to 50");
    await refused("Party of", 201, "1 to 200");
    await app.tap("Roll encounter");
    await expect(app.screen).toContainText("Nothing stirs");
    await app.tap("Stock rooms");
    await refused("Rooms", 5000, "1 to 200");
    await go(app, "#/monsters/orc");
    await refused("Number (or blank)", -1, "1 to 2,000");
    await app.tap("Roll them");
    await expect(title(app)).toHaveText("Monsters");
  });
});

test.describe("odds", () => {
  test.beforeEach(({ app }) => gather(app, ALDRA, BROM, CYRA));

  test("the forecast tells a hopeless fight from an easy one", async ({ app }) => {
    await meet(app, "troll", 6);
    await expect(card(app)).toContainText(/fights, right to ±/);
    await expect(card(app)).toContainText(/(100|99(\.\d)?)% party falls/);
    await meet(app, "kobold", 1);
    await expect(card(app)).toContainText(/(100|9\d(\.\d)?)% win, nobody dies/);
  });

  test("the forecast gives each one's risk, and names what it left out", async ({ app }) => {
    await meet(app, "vampire", 1);
    await app.tap("Who is at risk?");
    await expect(section(app, "Risk of death").locator(".row")).toHaveText([/Aldra.*%/, /Brom.*%/, /Cyra.*%/]);
    await expect(section(app, "Left out")).toContainText("Vampire");
    await expect(app.dialog).toContainText(/Expect [\d.]+ rounds/);
  });

  test("a monster's page charts how many the party can take", async ({ app }) => {
    await go(app, "#/monsters/kobold");
    await expect(app.screen.getByRole("img", { name: /^Risk by number met\. 1: somebody dies/ })).toBeVisible();
    await expect(app.screen).toContainText(/Likely to win with no deaths against\d+/);
  });

  for (const width of [390, 820, 1180]) {
    test(`nothing moves as a forecast arrives, ${width} pixels wide`, async ({ app, page }) => {
      await page.setViewportSize({ width, height: 844 });
      // Sizes are noted as they change, because a first figure comes too soon to be caught from here.
      await page.evaluate(async () => {
        await document.fonts.load("1em Jost");
        window.heights = new Set();
        const note = () => document.querySelectorAll("main section:has(.precision)").forEach((part) => window.heights.add(part.offsetHeight));
        new MutationObserver(note).observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true });
      });
      for (const start of [() => go(app, "#/monsters/kobold"), () => app.tap("Roll them"), () => app.tap("Start the fight")]) {
        await start();
        await expect(app.screen).toContainText(/fights, right to ±/, { timeout: 60_000 });
        expect(await page.evaluate(() => [window.heights.size, window.heights.clear()][0])).toBe(1);
      }
    });
  }

  test("a level's risk lists its five deadliest", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("How deadly is this level?");
    await expect(app.dialog).toContainText("Dungeon level 1: one wandering encounter");
    await expect(section(app, "The five deadliest").locator(".row")).toHaveCount(5);
  });
});

test("dice have exact odds, up to a stated limit", async ({ app }) => {
  await app.open("#/rules/odds");
  await search(app, "2-12");
  await expect(app.screen.getByRole("row", { name: /^7 / })).toHaveAccessibleName("7 16.67% 58.33%");
  await search(app, "4d6kh3");
  await expect(app.screen).toContainText("averages 12.2");
  await search(app, "1000d6");
  await expect(app.screen).toContainText(/averages 3,?500/);
  await search(app, "1001d6");
  await expect(app.screen).toContainText("the limit is 1,000");
});

test("one search under Rules finds monsters, spells, items, tables and rules", async ({ app }) => {
  await app.open();
  for (const [typed, kind] of [["troll", "monster"], ["fire ball", "spell"], ["bag of holding", "magic item"], ["colour of dragon", "table"], ["surprise", "rule"], ["lantern", "shop"]]) {
    await app.tab("Rules");
    await search(app, typed);
    await app.screen.getByRole("link").filter({ has: app.page.locator(".end").getByText(kind, { exact: true }) }).first().tap();
    await expect(title(app)).not.toHaveText("Rules");
    await expect(app.screen).toContainText(new RegExp(typed.replace(" ", " ?"), "i"));
  }
});
