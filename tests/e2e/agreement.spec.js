// A page, a card, a key and its printout give the same figures as the fight.
import { ALDRA, amend, card, expect, figure, gather, go, meet, section, test, typeRoll } from "./play.js";

const NUMBER = "Number (or blank)";
const rooms = (app) => app.screen.locator(".room");

async function stock(app, level, count) {
  await app.tab("Encounter");
  await app.enter("Level", level);
  await app.tap("Stock rooms");
  await app.enter("Rooms", count);
  await app.tap("Stock them");
  await expect(rooms(app).first()).toBeVisible();
}

test.beforeEach(({ app }) => gather(app, ALDRA));

test("a hydra of twelve heads has twelve bites of 1d10 on its card and in the key", async ({ app }) => {
  await meet(app, "hydra", 1);
  await typeRoll(app, "Hit dice", 12);
  await expect(card(app).locator(".routine").first()).toContainText("12 bites 1d10");
  await stock(app, 1, 1);
  await app.tap("Edit room 1");
  await app.tap(/^Put in/);
  await app.tap("Close");
  await expect(rooms(app)).toContainText("12 bites 1d10; hp 72.");
});

test("a dragon's page goes by age, and its card gives the damage of its breath", async ({ app }) => {
  await go(app, "#/monsters/red-dragon");
  await expect(section(app, "Hit points and breath damage, by age").getByRole("row").last()).toHaveAccessibleName("Very old 54 60 66");
  await app.tap(/roll Red dragon: hit points$/);
  await expect(app.said).toContainText(/: (9|18|27|36|45|54)\b/);
  await meet(app, "red dragon", 1);
  await typeRoll(app, "Size", 10);
  await typeRoll(app, "Age", 4);
  await expect(card(app)).toContainText("Breathes fire for 44,");
});

test("outdoors, moves are in yards and the party flees on its horses", async ({ app }) => {
  await app.tab("Encounter");
  await app.tap("Wilderness");
  await app.tab("Play");
  await app.choose("Going", "On light horses");
  await meet(app, "ogre", 3);
  await expect(figure(app, "Move")).toHaveText("90 yards");
  await typeRoll(app, "Surprise for the party", 6);
  await typeRoll(app, "Surprise for them", 6);
  await app.tap("Flee");
  await expect(app.dialog).toContainText("The party moves 240 yards and its fastest pursuers 90 yards.");
  await expect(app.dialog.getByRole("button", { name: /^Evade them/ })).toContainText("75%");
});

test("a heading over several characters spans all their armour classes", async ({ app }) => {
  await meet(app, "lord", 8);
  const heading = await figure(app, "Armour").textContent();
  await app.tap(/^8 lords/);
  const each = [...(await app.dialog.textContent()).replaceAll("−", "-").matchAll(/AC (-?\d+)/g)].map((found) => Number(found[1]));
  expect(each).toHaveLength(8);
  expect(heading.replaceAll("−", "-")).toBe(`${Math.min(...each)} to ${Math.max(...each)}`);
});

test("the journal follows a wandering monster that is rerolled", async ({ app }) => {
  await app.tab("Play");
  await app.tap("Next turn");
  await amend(app, "Wandering", 6);
  await app.tab("Encounter");
  await typeRoll(app, "Monster level for", 1);
  await typeRoll(app, "Greyhawk monster level 1", 3);
  await typeRoll(app, "Number appearing", 7);
  await go(app, "#/table/journal");
  await expect(app.screen).toContainText(/7 orcs, \d+ feet away/);
});

test("the number typed on one monster's page stays there", async ({ app }) => {
  const field = app.screen.getByLabel(NUMBER);
  await go(app, "#/monsters/orc");
  await app.enter(NUMBER, 300);
  await go(app, "#/monsters/troll");
  await expect(field).toHaveValue("");
  // Still being typed when the page changes.
  await field.fill("12");
  await go(app, "#/monsters/ogre");
  await expect(field).toHaveValue("");
  await go(app, "#/monsters/orc");
  await expect(field).toHaveValue("300");
});

test("a hoard with nothing in it says so", async ({ app }) => {
  await app.tab("Encounter");
  await app.tap("Treasure");
  await app.tap(/^Type C /);
  const lucky = app.screen.getByRole("button", { name: /^Chance of .*Enter your own roll$/ });
  for (let place = 0; place < (await lucky.count()); place++) {
    const purpose = (await lucky.nth(place).getAttribute("aria-label")).match(/^[A-Za-z ]+/)[0];
    await typeRoll(app, purpose, 100);
  }
  await expect(card(app)).toContainText("The dice gave no treasure at all.");
});

test("the browser's own Print gives every room of a key", async ({ app, page }) => {
  await stock(app, 5, 30);
  await expect(rooms(app)).toHaveCount(12);
  // Printing is over by the time that a test could look, so the rooms are counted as it ends.
  await page.evaluate(() => addEventListener("afterprint", () => (window.printed = document.querySelectorAll(".room").length)));
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe(30);

  await app.reload();
  await expect(rooms(app)).toHaveCount(12);
  await page.emulateMedia({ media: "print" });
  await expect(rooms(app)).toHaveCount(30);
});
