// Looking things up, and entering numbers and dice from a real keyboard.
import { ALDRA, BROM, button, expect, fighter, gather, go, meet, search, section, test, title } from "./play.js";

const results = (app) => app.dialog.locator(".row");

test("every search box forgives a typing error", async ({ app }) => {
  await app.open();
  const boxes = [
    ["monsters", "basalisk", "Basilisk"],
    ["monsters", "ork", "Orc"],
    ["shop", "sheild", "Shield"],
    ["rules", "gobiln", "Goblin"],
    ["rules/spells", "magic missle", "Magic Missile"],
    ["rules/items", "bag of holdng", "Bag of holding"],
    ["rules/tables", "kind of gaint", "Kind of giant"],
  ];
  for (const [route, typed, first] of boxes) {
    await go(app, `#/${route}`);
    await search(app, typed);
    await expect(app.screen.locator(".row").first()).toContainText(new RegExp(`^${first} `));
  }
  await go(app, "#/rules/topics");
  await search(app, "suprise");
  await expect(app.screen.locator("section").first()).toContainText(/^Surprise and distance/);
  await go(app, "#/table");
  await app.tap("Set up a fight");
  await search(app, "skelton");
  await expect(results(app).first()).toContainText(/^Skeleton /);
});

test("rules and screens are found by what people call them, and can be read in the dialog", async ({ app }) => {
  await app.open();
  await app.tap("Look up");
  const answers = [
    ["Initiative", "Each side rolls d6"],
    ["encumbrance", '750 moves 12"'],
    ["missile range", 'a long bow 21"'],
    ["retreat", "beyond 90 feet"],
    ["flaming oil", "turns back many pursuers"],
    ["backup", "Backup and campaigns"],
    ["export", "Backup and campaigns"],
    ["trol", "6+3"],
    ["firebal", "Magic-user 3"],
    ["turning undead", "Vampire"],
    ["lanturn", "10 gp"],
  ];
  for (const [typed, answer] of answers) {
    await search(app, typed);
    await results(app).first().tap();
    await expect(app.dialog.locator(".reading"), typed).toContainText(answer);
  }
  await search(app, "backup");
  await results(app).first().tap();
  await app.tap("Go to its page");
  await expect(app.page).toHaveURL(/#\/campaign$/);
  await expect(app.dialog).toHaveCount(0);
});

test("looking a rule up leaves a fight as it was, down to the attacker who was chosen", async ({ app, page }) => {
  await gather(app, ALDRA, BROM);
  await meet(app, "ogre", 1);
  await app.tap("Start the fight");
  await fighter(app, "Aldra").tap();
  await expect(fighter(app, "Aldra")).toHaveAttribute("aria-pressed", "true");
  const [address, stored] = [page.url(), await app.stored()];
  await page.keyboard.press("/");
  await expect(app.dialog.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("morale");
  await results(app).first().tap();
  await expect(app.dialog).toContainText("6 or more holds");
  await app.tap("Back to results");
  await expect(results(app).first()).toContainText("Morale and surrender");
  await app.tap("Close");
  await expect(fighter(app, "Aldra")).toHaveAttribute("aria-pressed", "true");
  expect([page.url(), await app.stored()]).toEqual([address, stored]);
});

test("/ goes to a screen's own search box where it has one", async ({ app, page }) => {
  await app.open("#/monsters");
  await page.keyboard.press("/");
  await expect(app.screen.getByRole("searchbox")).toBeFocused();
  await expect(title(app)).toHaveText("Monsters");
});

test.describe("a real keyboard", () => {
  for (const [die, tooHigh, total] of [["d20", "21", "17"], ["d100", "101", "86"]]) {
    test(`types a ${die} on the keypad, but not a face that it lacks`, async ({ app, page }) => {
      await app.open();
      await app.tap(die);
      await app.said.tap();
      await app.tap(/Enter your own roll$/);
      await page.keyboard.type(`${tooHigh}\n`);
      await expect(app.dialog).toContainText(`Enter a whole number from 1 to ${die.slice(1)}.`);
      for (let left = tooHigh.length; left > 0; left--) await page.keyboard.press("Backspace");
      await page.keyboard.type(`${total}\n`);
      await expect(page.locator("#question")).toBeHidden();
      await expect(app.said).toContainText(`: ${total}`);
    });
  }

  test("rolls the same dice once for each Enter", async ({ app, page }) => {
    await app.open();
    await page.keyboard.press("d");
    await expect(app.dialog.getByRole("textbox")).toBeFocused();
    const log = section(app, "Roll log").locator(".line");
    await page.keyboard.type("3d1\n\n\n");
    await expect(log).toHaveText([/^3d1: 3/, /^3d1: 3/, /^3d1: 3/]);
    await page.keyboard.type("+1\n\n");
    await page.keyboard.press("Tab");
    await expect(button(app, "Roll again")).toBeFocused();
    await expect(log).toHaveText([/: 4/, /: 4/, /: 3/, /: 3/, /: 3/]);
  });
});
