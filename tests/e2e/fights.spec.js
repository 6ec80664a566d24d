import { ALDRA, BROM, READY, button, card, expect, fighter, gather, key, more, person, section, sheet, startFight, test, title } from "./play.js";

const WAND = ["wand", 1, { name: "Wand of fire balls", magic: true, charges: 10 }];
const POTION = ["potion", 1, { name: "Potion of healing", magic: true }];
const ready = (name) => ({ spell: ["magic-user", 1, name], reversed: "", cast: false });
const WINRA = person("Winra", "magic-user", [4, 4, 4], 5000, [["dagger", 1, READY], WAND, POTION], { wounds: 9, prepared: [ready("Sleep"), ready("Shield")] });
const DUNN = person("Dunn", "fighter", [8, 8], 2000, [["sword", 1, READY], ["plate", 1, READY]]);
const rank = (app, side, which) => app.screen.locator(`.host.${side} .rank.${which} .fighter b`);

test.describe("with a party of four", () => {
  test.beforeEach(({ app }) => gather(app, WINRA, ALDRA, BROM, DUNN));

  test("a wand falls on four ogres in three taps", async ({ app }) => {
    await startFight(app, "ogre", 4);
    await fighter(app, "Winra").tap();
    await app.tap(/^Wand of fire balls/);
    await expect(app.screen.locator(".fighter.target")).toHaveCount(4);
    await app.tap("Roll 6d6");
    await expect(section(app, "What has happened").getByText(/^Ogre \d takes \d+ damage/)).not.toHaveCount(0);
    await sheet(app, "Winra");
    await expect(app.screen).toContainText("9 charges");
  });

  test("a healing potion takes three taps and the round, and the player may roll it", async ({ app }) => {
    await startFight(app, "ogre", 1);
    await fighter(app, "Winra").tap();
    await app.tap(/^Potion of healing/);
    await expect(button(app, "Roll 1d6+1")).toBeVisible();
    await app.tap("Enter my roll");
    await key(app, 5);
    await expect(fighter(app, "Winra")).toContainText(/8\/12.*has acted/);
  });

  test("the main button leaves the players' characters to the players", async ({ app }) => {
    await startFight(app, "giant rat", 1);
    await app.tap("The foes act");
    await expect(app.screen.locator(".header")).toContainText("4 players have yet to act");
    await expect(button(app, "Next round")).toBeVisible();
    await fighter(app, "Winra").tap();
    await expect(button(app, /^Sleep/)).toBeVisible();
  });

  test("the party stands in ranks, which taps and dragging change", async ({ app }) => {
    await startFight(app, "orc", 5);
    await expect(rank(app, "party", "front")).toHaveText(["Aldra", "Brom", "Dunn"]);
    await expect(rank(app, "foes", "rear")).toHaveText(["Orc 4", "Orc 5"]);
    await fighter(app, "Winra").tap();
    await fighter(app, "Orc 1").tap();
    await expect(app.dialog).toContainText("Only the front fights hand to hand");
    await app.tap("Leave it");
    await fighter(app, "Brom").dragTo(fighter(app, "Winra"));
    await expect(rank(app, "party", "front")).toHaveText(["Aldra", "Winra", "Dunn"]);
    await fighter(app, "Winra").tap();
    await app.tap(/^Withdraw/);
    // Brom took her place at the back, and stays there until he is needed.
    await expect(rank(app, "party", "front")).toHaveText(["Aldra", "Dunn"]);
    await expect(rank(app, "party", "rear")).toHaveText(["Brom", "Winra"]);
  });

  test("Shield changes the sheet's armour class, says why and runs down", async ({ app }) => {
    await sheet(app, "Winra");
    await app.tap(/^Shield 1/);
    await app.tap("Cast");
    await expect(app.screen).toContainText("no armour 9, Shield −5");
    await app.tab("Play");
    await expect(app.screen).toContainText("on Winra · 2 turns");
  });

  test("flight from a fight leads to pursuit", async ({ app }) => {
    await startFight(app, "wolf", 2);
    await app.tap("Flee");
    await expect(card(app)).toContainText("2 wolves");
    await app.tap("Flee");
    await expect(button(app, /^Drop food/)).toBeVisible();
  });

  test("everyone takes typed damage with no fight going on", async ({ app }) => {
    await app.tab("Play");
    await app.tap("Several at once");
    await app.tap("Winra");
    await app.tap("Damage");
    await key(app, 2);
    await expect(section(app, "Marching order")).toContainText(/6 \/ 8 hp.*8 \/ 10 hp.*14 \/ 16 hp.*3 \/ 12 hp/);
  });

  test("300 orcs take a few tiles, and can be played out", async ({ app }) => {
    await startFight(app, "orc", 300);
    await expect(rank(app, "foes", "rear")).toHaveText(["297 orcs"]);
    await more(app, "Play out the whole fight");
    await expect(title(app)).not.toHaveText("Round 1");
    await expect(button(app, "End the fight")).toBeVisible();
  });

  test("on a phone both fronts are in view, and every picture is in the sprite", async ({ app }) => {
    await app.page.setViewportSize({ width: 390, height: 844 });
    await startFight(app, "gnoll", 6);
    await fighter(app, "Aldra").tap();
    for (const tile of await app.screen.locator(".rank.front .fighter").all()) await tile.tap({ trial: true });
    await expect(app.screen.locator(".rank.front .fighter")).toHaveCount(6);
    expect(await app.screen.evaluate((main) => main.scrollTop)).toBe(0);
    await expect.poll(() => app.screen.locator(".picture:visible use").evaluateAll((all) => all.length > 6 && all.every((use) => use.getBBox().width > 0))).toBe(true);
  });

  test("found magic goes by its look until it is tasted, and what cannot be carried stays behind", async ({ app }) => {
    await app.open("#/rules/items");
    await app.screen.getByRole("searchbox").fill("Potion of flying");
    await app.tap("Find Potion of flying");
    await app.tab("Play");
    await app.tap("Add found treasure");
    await app.enter("How many", 9000);
    await app.tap("Add gold");
    await app.tap(/^At 90′/);
    await expect(section(app, "Left behind")).toContainText("gp");
    await sheet(app, "Aldra");
    await expect(app.screen).not.toContainText("flying");
    await app.tap(/ potion/);
    await expect(app.dialog).not.toContainText("flies");
    await app.tap("Taste it");
    await expect(app.dialog).toContainText("Potion of flying");
  });
});
