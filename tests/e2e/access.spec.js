import AxeBuilder from "@axe-core/playwright";
import { PLACES, SHEET, nameOf, reach } from "./places.js";
import { ALDRA, BROM, CYRA, button, card, expect, gather, go, test, title } from "./play.js";

/** Looks at the welcome, and then with a party at each of the places. */
async function tour(app, look) {
  await app.open();
  await look("the welcome");
  await gather(app, ALDRA, BROM, CYRA);
  for (const place of PLACES) {
    await reach(app, place);
    await look(nameOf(place));
  }
  await go(app, SHEET);
  await app.tap("Share");
  const link = await app.dialog.getByLabel("Text to copy").inputValue();
  await reach(app, [SHEET, "Lose a hit point"]);
  await go(app, new URL(link).hash);
  await look("a shared link");
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen or dialog in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const findings = [];
    await tour(app, async (place) => {
      // With no frames to look into, the legacy mode checks the same and spares opening a page for each run.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
      const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
      findings.push(...violations.map(({ id, nodes }) => `${place}: ${id} × ${nodes.length}, ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`));
    });
    expect(findings).toEqual([]);
  });
}

test("nothing scrolls sideways on a tablet, on a phone or at 200% zoom", async ({ app, page }) => {
  test.slow();
  const findings = [];
  await tour(app, async (place) => {
    for (const [width, height] of [[820, 1180], [390, 844], [590, 410], [1180, 820]]) {
      await page.setViewportSize({ width, height });
      const wide = await page.locator("html, body, nav, main, footer, dialog[open], dialog[open] .sheet").evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `${box.localName} by ${box.scrollWidth - box.clientWidth}`),
      );
      findings.push(...wide.map((box) => `${place} at ${width}: ${box}`));
    }
  });
  expect(findings).toEqual([]);
});

test.describe("by keyboard", () => {
  /** Tabs to a button or link, and presses Enter on it. */
  async function press(app, name) {
    const target = button(app, name).or(app.page.getByRole("link", { name, exact: true })).first();
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 150 && !(await target.evaluate((element) => element === document.activeElement)); tabs++) await app.page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await app.page.keyboard.press("Enter");
  }

  test("a character is made, equipped and taken into a fight", async ({ app, page }) => {
    await app.open();
    await press(app, "Roll step by step");
    await press(app, "Add to the party");
    await press(app, "Shop");
    await press(app, "Gear");
    await press(app, "Buy Torches, 1 gp");
    await expect(app.said).toContainText(/buys .*torches/i);
    await expect(button(app, "Buy Torches, 1 gp")).toBeFocused();
    await press(app, "Encounter");
    await press(app, "Roll encounter");
    await press(app, "Start the fight");
    await press(app, "More");
    await page.keyboard.press("Escape");
    await expect(button(app, "More")).toBeFocused();
    await press(app, "More");
    await press(app, "Finish the round");
    await press(app, "More");
    await press(app, "End the fight");
    await expect(title(app)).toHaveText("Play");
  });

  test("Tab moves on from a field that has just been changed", async ({ app, page }) => {
    await app.open("#/new");
    await page.getByLabel("Strength", { exact: true }).selectText();
    const scores = { Strength: "18", Intelligence: "3", Wisdom: "17", Constitution: "4", Dexterity: "16", Charisma: "5" };
    for (const [score, value] of Object.entries(scores)) {
      await expect(page.getByLabel(score, { exact: true })).toBeFocused();
      await page.keyboard.type(value);
      await page.keyboard.press("Tab");
    }
    for (const [score, value] of Object.entries(scores)) await expect(page.getByLabel(score, { exact: true })).toHaveValue(value);
  });

  test("/ searches, from any screen", async ({ app, page }) => {
    await app.open();
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused();
    await page.keyboard.type("red dragon");
    await expect(app.dialog.locator(".row").first()).toContainText("Red dragon");
  });

  test("d opens the dice, ready to type in", async ({ app, page }) => {
    await app.open();
    await page.keyboard.press("d");
    await expect(app.dialog.getByRole("textbox")).toBeFocused();
    await page.keyboard.type("3d1\n");
    await expect(app.said).toContainText("3d1: 3");
  });

  test("r takes the screen's main action, and Ctrl+Z takes it back", async ({ app, page }) => {
    await app.open("#/encounter");
    await page.keyboard.press("r");
    await expect(card(app)).toBeVisible();
    await page.keyboard.press("Control+z");
    await expect(app.screen).toContainText("Nothing stirs");
    await page.keyboard.press("Control+Shift+z");
    await expect(card(app)).toBeVisible();
  });
});

test("results are in a live region, also while a dialog hides the tray", async ({ app, page }) => {
  await gather(app, ALDRA);
  await app.tap("d20");
  await expect(page.getByRole("contentinfo").getByRole("status")).toContainText(/d20: \d+/);
  await app.screen.locator(".progress").tap();
  await app.enter("Points", 100);
  await app.tap("Award");
  await expect(app.dialog.getByRole("status")).toContainText("Aldra earns 100 experience.");
});
