import { ALDRA, BROM, CYRA, READY, amend, button, card, copied, expect, fighter, figure, gather, key, meet, more, person, section, sheet, test, title, typeRoll } from "./play.js";

const news = (app) => app.screen.locator(".lead").first();
const happened = (app) => section(app, "What has happened");

/** Passes a turn in which nothing wanders by. */
async function quietTurn(app) {
  await app.tap("Next turn");
  await amend(app, "Wandering monsters", 1);
}

/** Starts a fight at close quarters with nobody surprised, the party striking first. A light rules out their surprise. */
async function engage(app, lit = false) {
  await typeRoll(app, "Surprise for the party", 6);
  if (!lit) await typeRoll(app, "Surprise for them", 6);
  await typeRoll(app, "Distance", 2);
  await app.tap("Start the fight");
  await amend(app, "Initiative for the party", 6);
  await amend(app, "Initiative for the foes", 1);
  await expect(app.screen).toContainText("The party won the initiative");
}

async function hitPoints(app, creature, points) {
  await app.tap(new RegExp(`^Hit points of ${creature}`));
  await key(app, points);
}

test("an expedition goes from its first turn to a new level by touch alone", async ({ app }) => {
  const veteran = { ...ALDRA, careers: [{ ...ALDRA.careers[0], experience: 1995 }] };
  await gather(app, veteran);
  await app.tab("Rules");
  await app.tap(/^House rules/);
  await app.tap("Encounters");
  await app.tap(/^Weak monsters do not come in groups/);
  await app.tab("Play");
  await quietTurn(app);
  await expect(figure(app, "Turn")).toHaveText("1");
  await expect(app.screen).toContainText("Aldra's torch");

  await app.tap("Next turn");
  await amend(app, "Wandering monsters", 6);
  await app.tab("Encounter");
  await typeRoll(app, "Monster level for", 1);
  await typeRoll(app, "Greyhawk monster level 1", 3);
  await expect(card(app).locator(".name")).toHaveText("1 orc");
  await hitPoints(app, "orc 1", 7);
  await engage(app, true);

  await fighter(app, "Aldra").tap();
  await fighter(app, "Orc").tap();
  await key(app, 13);
  await key(app, 3);
  await expect(fighter(app, "Orc")).toContainText("4/7");

  await app.reload();
  await expect(title(app)).toHaveText("Round 1");
  await expect(fighter(app, "Orc")).toContainText("4/7");
  await expect(fighter(app, "Aldra")).toContainText("has acted");

  await fighter(app, "Orc").tap();
  await fighter(app, "Aldra").tap();
  await amend(app, "Orc at Aldra.*needs 15", 15);
  await amend(app, "Orc at Aldra.*damage", 2);
  await app.tap("Next round");
  await amend(app, "Morale", 12);
  await amend(app, "Initiative for the party", 6);
  await amend(app, "Initiative for the foes", 1);
  await fighter(app, "Aldra").tap();
  await fighter(app, "Orc").tap();
  await key(app, 20);
  await key(app, 4);
  await expect(app.screen).toContainText("The party holds the field");
  await app.tap("End the fight");

  await app.tap("Add found treasure");
  await app.tap("Add gold");
  await app.tap("Divide the treasure");
  await app.tap("Award experience");
  await app.tap("Level up Aldra as a fighter");
  await key(app, 5);
  await sheet(app, "Aldra");
  await expect(app.screen).toContainText("Warrior · human fighter 2");
  await expect(button(app, "11 / 13")).toBeVisible();
  // Ten for the orc, and one for each of the hundred gold pieces.
  await expect(app.screen.locator(".progress")).toContainText("2,105");
  await expect(button(app, /^300 gold pieces/)).toBeVisible();

  await app.tab("Play");
  for (const step of ["End the expedition", "Go home", "Bank them", "Close"]) await app.tap(step);
  await sheet(app, "Aldra");
  await expect(section(app, "In town")).toContainText("300 gold pieces");
});

test.describe("with a party of three", () => {
  test.beforeEach(({ app }) => gather(app, ALDRA, BROM, CYRA));

  test("a player's own roll, or plain damage, takes at most three taps and undoes", async ({ app }) => {
    await meet(app, "ogre", 1);
    await hitPoints(app, "ogre 1", 20);
    await engage(app);
    await app.tap("More");
    await app.enter("Most abreast", 0);
    await app.tap("Close");
    // An ogre has armour class 5, which the first column hits on 14.
    for (const [name, taps, left] of [["Aldra", ["14", "8"], "12/20"], ["Cyra", ["13"], "12/20"], ["Brom", ["Just enter damage", "5"], "7/20"]]) {
      await fighter(app, name).tap();
      await fighter(app, "Ogre").tap();
      for (const tap of taps) await app.tap(tap);
      await expect(fighter(app, name)).toContainText("has acted");
      await expect(fighter(app, "Ogre")).toContainText(left);
    }
    await app.tap("Undo");
    await expect(fighter(app, "Ogre")).toContainText("12/20");
  });

  test("sleep resolves itself, and is spent on the sheet", async ({ app }) => {
    await sheet(app, "Cyra");
    await app.tap("Spell book");
    await app.tap("Prepare Sleep");
    await app.tap("Close");
    await meet(app, "goblin", 2);
    await engage(app);
    await fighter(app, "Cyra").tap();
    await app.tap(/^Sleep/);
    await app.tap("Enter my roll");
    await key(app, 8);
    await expect(app.screen.locator(".fighter").filter({ hasText: /Goblin.*asleep/ })).toHaveCount(2);
    await expect(happened(app)).toContainText("Cyra casts Sleep");
    await app.tap("End the fight");
    await sheet(app, "Cyra");
    await expect(button(app, "Sleep cast")).toBeVisible();
  });

  test("the light and the need for rest are announced a turn ahead", async ({ app }) => {
    await app.tab("Play");
    for (let turn = 1; turn <= 5; turn++) await quietTurn(app);
    await expect(news(app)).toContainText("The party must rest next turn.");
    await app.tap("Rest a turn");
    await expect(news(app)).toContainText("Aldra's torch has one turn left.");
    await sheet(app, "Aldra");
    await expect(button(app, "Torches × 5")).toBeVisible();
  });

  test("days in the wilderness cover hexes and eat rations", async ({ app }) => {
    await app.tab("Play");
    await app.tap("Wilderness");
    for (let day = 1; day <= 3; day++) {
      await app.tap("Next day");
      await amend(app, "Lost", 6);
      await amend(app, "An encounter", 1);
    }
    await expect(figure(app, "Day")).toHaveText("4");
    await expect(figure(app, "Covered")).toHaveText("9 hexes");
    await expect(figure(app, "Food")).toHaveText("4 days");
    await app.tap("Next day");
    await amend(app, "Lost", 1);
    await amend(app, "An encounter", 6);
    await expect(news(app)).toContainText("It is lost");
    await expect(card(app)).toContainText("yards away");
  });

  test("a parley can end an encounter in peace", async ({ app }) => {
    await meet(app, "bandit", 2);
    await typeRoll(app, "Reaction", 7);
    await app.tap("Parley");
    await app.tap(/^Brom .*can talk with them/);
    await app.tap("Close");
    await amend(app, "Reaction", 10);
    await expect(app.said).toContainText(/Brom \(charisma 10\) parleys\. They are friendly/);
  });

  test("pursuers follow round a corner only on 1 or 2", async ({ app }) => {
    await meet(app, "ogre", 1);
    await typeRoll(app, "Surprise for the party", 6);
    await app.tap("Flee");
    await app.tap(/^Take a corner/);
    await app.tap("Close");
    await amend(app, "They follow round the corner", 2);
    await expect(app.said).toContainText("They keep up the chase");
    await amend(app, "They follow round the corner", 3);
    await expect(app.screen).toContainText("Nothing stirs");
    await expect(section(app, "Earlier")).toContainText("1 ogre");
  });

  test("the shares that were chosen outlast a look at the journal", async ({ app }) => {
    await app.tab("Play");
    await app.tap("Add found treasure");
    await app.tap("Add gold");
    await app.choose("Aldra's share", "Two shares");
    await app.tap("The whole journal");
    await app.tap("Back to the table");
    await expect(app.screen).toContainText("Aldra, 50 gp");
  });

  test("the journal writes itself, takes notes and copies as Markdown", async ({ app }) => {
    await meet(app, "ogre", 1);
    await app.tap("Start the fight");
    await more(app, "End the fight");
    await app.page.getByLabel("A note for the journal").fill("The ogre wore a red hat.");
    await app.tap("Add the note");
    await expect(app.page.getByLabel("A note for the journal")).toHaveValue("");
    await app.tap("The whole journal");
    await expect(app.screen.getByText("The ogre wore a red hat.")).toHaveCount(1);
    await expect(app.screen).toContainText(/\d entries/);
    await app.tap("Copy");
    await expect(copied(app)).toHaveValue(/^# [^]*1 ogre: the fight is broken off[^]*The ogre wore a red hat\./);
  });
});

test("a dragon is subdued and sold", async ({ app }) => {
  await gather(app, person("Hild", "fighter", Array(9).fill(8), 240_000, [["sword", 1, READY], ["plate", 1, READY]]));
  await meet(app, "white dragon", 1);
  await app.tap("Start the fight");
  const dragon = app.screen.locator(".fighter").filter({ hasText: /dragon/ });
  const points = Number((await dragon.textContent()).match(/\/(\d+)/)[1]);
  await more(app, /^Strike to subdue/);
  await app.enter("Inches apart", 0);
  await app.tap("Close");
  await fighter(app, "Hild").tap();
  await dragon.tap();
  await app.tap("Just enter damage");
  await key(app, points);
  await more(app, "Next round");
  await expect(dragon).toContainText("subdued");
  await expect(dragon).toContainText(`${points}/${points}`);
  await dragon.tap();
  await app.tap("Sell");
  // The price is 500 to 1,000 gold for each hit point.
  await amend(app, "", 700);
  await expect(app.said).toContainText(`fetches ${(700 * points).toLocaleString("en")} gold`);
  await app.tap("End the fight");
  await expect(card(app)).toContainText(`${(700 * points).toLocaleString("en")} gold pieces`);
});
