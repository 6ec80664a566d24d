import { ALDRA, BROM, CYRA, amend, button, expect, figure, gather, go, key, message, person, search, section, sheet, test, title, typeRoll } from "./play.js";

const experience = (app) => app.screen.locator(".progress");
const purse = (app) => figure(app, "Purse");

test.describe("making characters", () => {
  test("guided creation takes typed scores and shows what they give", async ({ app }) => {
    await app.open();
    await app.tap("Roll step by step");
    const scores = { Strength: 15, Intelligence: 9, Wisdom: 8, Constitution: 12, Dexterity: 11, Charisma: 7 };
    for (const [score, value] of Object.entries(scores)) await app.enter(score, value);
    await app.tap("Dwarf");
    await app.tap(/^Fighter Any/);
    await expect(button(app, /^Fighter Any/)).toContainText("experience +10%, to level 6");
    await app.tap("Law");
    await app.enter("Hit points (1d8)", 7);
    await app.enter("Gold (3d6 × 10)", 110);
    await app.enter("Name", "Durin");
    await app.tap("Add to the party");
    await app.reload();
    await expect(title(app)).toHaveText("Durin");
    await expect(app.screen).toContainText(/Veteran · dwarf fighter 1 · Law/);
    for (const [score, value] of Object.entries(scores)) await expect(button(app, `${score.slice(0, 3)} ${value}: ${score}`)).toBeVisible();
    await expect(button(app, "7 / 7")).toBeVisible();
    await expect(button(app, /^110 gold pieces/)).toBeVisible();
    // A dwarf saves against magic as if four levels higher.
    await expect(button(app, "Save against spells: 14")).toBeVisible();
  });

  test("a mistyped score holds back the new character", async ({ app }) => {
    await app.open("#/new");
    await app.enter("Strength", 19);
    await app.tap("Add to the party");
    await expect(message(app, "Strength")).toHaveText("Enter a whole number from 3 to 18.");
    expect(await app.stored()).toEqual({});
  });

  test("one tap makes a character, and one a party", async ({ app }) => {
    await app.open();
    await app.tap("Party of six");
    await expect(app.screen.locator("a.member")).toHaveCount(6);
    await app.tap("Quick character");
    await expect(app.screen.getByRole("heading", { name: "Saving throws" })).toBeVisible();
    await app.tab("Party");
    await expect(app.screen).toContainText("7 in the party");
  });

  test("a quick character can be asked for by class and level", async ({ app }) => {
    await app.open();
    await app.tap("More ways");
    await app.enter("Level", 4);
    await app.choose("Class", "Fighter");
    await app.choose("Race", "Human");
    await app.tap("Make one");
    await expect(app.screen).toContainText("Hero · human fighter 4");
  });
});

test.describe("the sheet", () => {
  test.beforeEach(({ app }) => gather(app, ALDRA));

  test("figures explain themselves on a tap", async ({ app }) => {
    await app.tap(/^4 chain mail/i);
    await expect(app.dialog.locator(".row")).toHaveText([/Chain mail\s*5/, /Shield\s*−1/, /In all\s*4/]);
    await app.tap("Close");
    await app.tap("Hits armour class 9 on 10, and 2 on 17");
    await expect(app.dialog.getByRole("row", { name: /Die needed/ })).toHaveAccessibleName("Die needed 10 11 12 13 14 15 16 17");
    await app.tap("Close");
    await app.tap("Load and move");
    // Coins 200, sword 50, chain 500, shield 150 and sundries 80.
    await expect(app.dialog.locator(".total")).toContainText("980");
  });

  test("a save is made on its number and failed below it", async ({ app }) => {
    await app.tap("Save against poison or death: 12");
    await amend(app, "Saving throw", 12);
    await expect(app.said).toContainText("12, made it");
    await amend(app, "Saving throw", 11);
    await expect(app.said).toContainText("11, failed");
  });

  test("an override is marked, survives a level, and can be taken back", async ({ app }) => {
    await app.tap("8 / 8");
    await app.enter("Full hit points, by the referee's word", 11);
    await app.tap("Close");
    await expect(button(app, "11 / 11*")).toBeVisible();
    await experience(app).tap();
    await app.enter("Experience as a fighter", 2000);
    await app.tap("Level up with my own die");
    await key(app, 5);
    await app.tap("Close");
    await app.tap("16 / 16*");
    await app.tap("Back to the rule");
    await app.tap("Close");
    await expect(button(app, "13 / 13")).toBeVisible();
  });

  test("bad entries get a message beside the field and spoil nothing", async ({ app }) => {
    const before = await app.stored();
    for (const bad of ["", "-3", "99999999999999999999", "lots", "1.5"]) {
      await app.tap("Str 10: Strength");
      await app.enter("Strength", bad);
      await expect(message(app, "Strength")).toHaveText("Enter a whole number from 1 to 25.");
      await app.tap("Close");
      await expect(app.page.locator("#panel input")).toHaveCount(0);
    }
    await app.tap("Edit");
    await app.enter("Name", "  ");
    await expect(message(app, "Name")).toHaveText("Enter a name.");
    expect(await app.stored()).toEqual(before);
  });

  test("an award brings at most one level, which can be drained and restored", async ({ app }) => {
    await experience(app).tap();
    await app.enter("Points", 5000);
    await app.tap("Award");
    await expect(app.dialog.getByLabel("Experience as a fighter")).toHaveValue("3999");
    await app.tap("Level up with my own die");
    await key(app, 6);
    await expect(app.screen).toContainText("Warrior · human fighter 2");
    await expect(button(app, "14 / 14")).toBeVisible();
    await app.tap("Drain a level");
    await expect(app.screen).toContainText("Veteran · human fighter 1");
    await expect(button(app, "8 / 8")).toBeVisible();
    await app.tap("Restore a level");
    await expect(button(app, "14 / 14")).toBeVisible();
  });

  test("the dead go to the graveyard, and can be raised", async ({ app }) => {
    await app.tap("8 / 8");
    await app.tap("Take damage");
    await key(app, 8);
    await app.tab("Party");
    await section(app, "Graveyard").getByRole("link", { name: /Aldra/ }).tap();
    await app.tap("Raise, or name an heir");
    await app.tap("Raise (70% to survive)");
    await app.tap("Close");
    await amend(app, "They survive the shock", 71);
    await expect(app.said).toContainText("does not survive");
    await amend(app, "They survive the shock", 70);
    await expect(app.said).toContainText("Aldra lives again");
    await expect(app.screen).not.toContainText("graveyard");
  });

  test("an heir inherits everything, less a tenth in tax", async ({ app }) => {
    await app.tap("Edit");
    await app.tap("Dies");
    await app.tap("Quick heir");
    await expect(app.said).toContainText("inherits from Aldra, less 20 gp in tax");
    await go(app, "#/party");
    await app.screen.locator("a.member").tap();
    await expect(button(app, /^180 gold pieces/)).toBeVisible();
    await expect(button(app, /^Chain mail/)).toBeVisible();
  });

  test("a retainer has a full sheet, and a loyalty that is hidden until asked for", async ({ app }) => {
    await app.tap("Followers");
    await app.choose("Class sought", "Fighter");
    await app.tap("Make the offer");
    await app.tap("Close");
    await amend(app, "", 10);
    await app.tap("Followers");
    await expect(app.dialog).toContainText("Retainers · 1 of 4");
    await expect(app.dialog).not.toContainText("Loyalty:");
    await app.tap("Show loyalty");
    await expect(app.dialog.getByLabel(/^Loyalty: /)).toBeVisible();
    await app.tap(/Sheet$/);
    await expect(app.screen).toContainText("serves Aldra");
    await expect(app.screen).not.toContainText(/loyalty/i);
  });
});

test("a spell is prepared, spent by casting, and regained by rest", async ({ app }) => {
  await gather(app, CYRA);
  await app.tap("Spell book");
  await app.tap("Prepare Sleep");
  await app.tap("Prepare Sleep");
  await expect(app.dialog).toContainText("no room for another level 1 spell");
  await app.tap("Leave it");
  await app.tap("Close");
  await app.tap("Sleep 1");
  await app.tap("Cast");
  await app.tap("Sleep cast");
  await app.tap("Rest and regain");
  await app.tap("Close");
  await expect(button(app, "Sleep 1")).toHaveCount(1);
});

test("coins go in a sack, on a mule, to the bank and to a friend", async ({ app }) => {
  await gather(app, person("Dara", "fighter", [6], 0, [["gold", 1000], ["large-sack", 1], ["mule", 1]]), BROM);
  await sheet(app, "Dara");
  const move = async (stack, count, action) => {
    await app.tap(new RegExp(`^${stack} gold pieces`));
    await app.enter("How many", count);
    await app.tap(action);
  };
  await move("1,000", 301, "In the large sack");
  await expect(app.dialog).toContainText(/300/);
  await app.tap("Leave it");
  await app.enter("How many", 300);
  await app.tap("In the large sack");
  await expect(app.screen).toContainText("holds 300 of 300");
  await move("700", 450, "On the mule");
  await expect(section(app, "Mounts and their loads")).toContainText("holds 450 of 3,500");
  await move("250", 150, "Bank");
  await expect(section(app, "In town")).toContainText("150 gold pieces");
  await move("100", 40, "Brom");
  await expect(app.screen).toContainText("Carried · 440 of");
  await sheet(app, "Brom");
  await expect(button(app, /^90 gold pieces/)).toBeVisible();
});

test.describe("the shop", () => {
  const buyer = (calling, gold) => person("Dara", calling, [4], 0, [["gold", gold]]);

  test("buying and returning move the purse, load, speed and armour class", async ({ app }) => {
    await gather(app, buyer("fighter", 120));
    await app.tab("Shop");
    await app.tap("Armour");
    await app.tap("Buy Plate armour, 50 gp");
    await app.tap("Buy Shield, 10 gp");
    await expect(app.screen.locator(".strip b")).toHaveText(["60 gp", /^960 /, "90′", "2"]);
    await app.tap("Buy Leather armour, 15 gp");
    await app.tap("Wear Leather armour");
    await expect(figure(app, "Armour class")).toHaveText("6");
    for (const ware of ["Plate armour", "Shield", "Leather armour"]) await app.tap(`Return ${ware}`);
    await expect(app.screen.locator(".strip b")).toHaveText(["120 gp", /^120 /, "120′", "9"]);
  });

  test("the purse stays in view at the foot of a long shelf", async ({ app }) => {
    await gather(app, buyer("fighter", 120));
    await app.tab("Shop");
    await app.enter("Quantity", 3);
    await app.tap("Buy Quarrels, 15 gp");
    await expect(purse(app)).toHaveText("105 gp");
    await expect(purse(app)).toBeInViewport();
  });

  test("a kit fits the class and the purse", async ({ app }) => {
    await gather(app, buyer("cleric", 60));
    await app.tab("Shop");
    await app.tap("Kits");
    const kit = button(app, /^Buy, .*: Adventurer's kit/);
    const price = Number((await kit.textContent()).match(/\d+/)[0]);
    await kit.tap();
    await expect(purse(app)).toHaveText(`${60 - price} gp`);
    await app.tap("Sheet");
    await expect(button(app, "Attack Mace")).toBeVisible();
    await expect(app.screen).not.toContainText("Allowed by the referee");
  });

  test("what is too dear is refused, with the reason", async ({ app }) => {
    await gather(app, buyer("fighter", 30));
    await app.tab("Shop");
    await search(app, "plate");
    await expect(app.screen).toContainText("20 gp short");
    await app.tap("Buy Plate armour, 50 gp");
    await expect(app.dialog).toContainText(/\b[235]0 gp/);
    await app.tap("Leave it");
    await expect(purse(app)).toHaveText("30 gp");
    await app.tap("Buy Plate armour, 50 gp");
    await app.tap("Allow anyway");
    await expect(app.said).toContainText("The referee makes up 20 gp.");
    await expect(purse(app)).toHaveText("0 gp");
  });

  test("what the class forbids can be allowed anyway, and is marked on the sheet", async ({ app }) => {
    await gather(app, buyer("cleric", 30));
    await app.tab("Shop");
    await app.tap("Buy Sword, 10 gp");
    await expect(app.dialog).toContainText(/cleric/i);
    await app.tap("Allow anyway");
    await expect(purse(app)).toHaveText("20 gp");
    await app.tap("Wield Sword");
    await app.tap("Allow anyway");
    await app.tap("Sheet");
    await expect(app.screen).toContainText("* Allowed by the referee.");
  });
});

test.describe("the tray", () => {
  const FIELD = "Dice, such as 2d6+1, 3d6x10 or 2-12, then Enter";

  test("reads old and new notation, and logs each roll", async ({ app }) => {
    await app.open();
    await app.said.tap();
    const log = section(app, "Roll log").locator(".line");
    const notations = [["2D6+1", 3, 13, 1], ["3d6x10", 30, 180, 10], ["d%", 1, 100, 1], ["2-12", 2, 12, 1]];
    for (const [place, [dice, low, high, step]] of notations.entries()) {
      await app.enter(FIELD, dice);
      await expect(log).toHaveCount(place + 1);
      const total = Number((await log.first().textContent()).match(/: (\d+)/)[1]);
      expect(total).toBeGreaterThanOrEqual(low);
      expect(total).toBeLessThanOrEqual(high);
      expect(total % step).toBe(0);
    }
    await expect(log).toHaveText([/^2d6:/, /^1?d(100|%):/, /^3d6 ?[x×] ?10:/, /^2d6\+1:/]);
    await app.enter(FIELD, "banana");
    await expect(message(app, FIELD)).toContainText("is not dice");
    await expect(log).toHaveCount(4);
  });

  test("a die of the tray can be typed over", async ({ app }) => {
    await app.open();
    await app.tap("d20");
    await app.said.tap();
    await typeRoll(app, "", 17);
    await expect(app.said).toContainText(/d20: 17/);
  });

  test("undo and redo restore the campaign exactly", async ({ app }) => {
    await gather(app, ALDRA);
    const before = await app.stored();
    await app.tap("Lose a hit point");
    await expect(button(app, "7 / 8")).toBeVisible();
    const after = await app.stored();
    await app.tap("Undo");
    await expect(button(app, "8 / 8")).toBeVisible();
    expect(await app.stored()).toEqual(before);
    await app.tap("Redo");
    await expect(button(app, "7 / 8")).toBeVisible();
    expect(await app.stored()).toEqual(after);
  });
});

test("the 1974 preset has six-sided damage and no thieves, and alters no sheet", async ({ app }) => {
  await gather(app, ALDRA);
  await expect(section(app, "Attacks")).toContainText("1d8 (1d12 large)");
  await go(app, "#/rules/settings");
  await app.tap("1974 booklets");
  await go(app, "#/new");
  await expect(button(app, /^Cleric /)).toBeVisible();
  await expect(button(app, /^Thief /)).toHaveCount(0);
  await sheet(app, "Aldra");
  await expect(section(app, "Attacks")).toContainText("Sword 1d6");
  await expect(button(app, "8 / 8")).toBeVisible();
});

test.describe("printing", () => {
  async function expectPages(app, count) {
    await expect(app.screen.locator(".page")).toHaveCount(count);
    for (const format of ["A4", "Letter"]) {
      const pdf = await app.page.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(count);
    }
  }

  test("a character takes one page", async ({ app }) => {
    await gather(app, BROM);
    await app.tap("Print");
    await expectPages(app, 1);
  });

  for (const level of [1, 5]) {
    test(`a party of level ${level} takes a page each`, async ({ app }) => {
      await app.open();
      await app.tap("More ways");
      await app.enter("Level", level);
      await app.tap("Make the party");
      await app.tap("Print the party");
      await expectPages(app, 6);
    });
  }
});
