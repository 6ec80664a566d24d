// The tour of the whole app, for the checks that must hold everywhere.
import { expect, go } from "./app.js";

/**
 * Every screen and dialog, in an order that builds on itself. A place is an address and the steps taken there: a button
 * or link to tap, or a field and its text. `{ shows }` waits for something that is worked out in the background.
 */
export const SHEET = "#/party/cyra";
const FORECAST = { shows: /fights, right to/ };
const LOOK_UP = { field: "Search rules, monsters, spells, items and screens", text: "saving" };
export const PLACES = [
  ["#/party"],
  ["#/party", "More ways"],
  ["#/new", { field: "Strength", text: "0" }],
  ["#/party/brom"],
  ...["Edit", "Int 10: Intelligence", "4 / 4", /^0 of 2,500/, /^Hits armour class/, "Load and move", /^Dagger/, "Add coins, gems or items"].map((name) => [SHEET, name]),
  ...["Followers", "Between adventures", "Stronghold"].map((name) => [SHEET, name]),
  [SHEET, "Share", { shows: /Copy the link/ }],
  [SHEET, "Spell book", "Prepare Sleep"],
  [SHEET, "Sleep 1"],
  [SHEET, "Save against stone: 13", /^Cyra saves/],
  ["#/print/brom"],
  ["#/shop/cyra"],
  ["#/shop/cyra", "Buy Sword, 10 gp"],
  ["#/shop/cyra", "Kits"],
  ["#/shop/cyra", "Your own", "New item"],
  ["#/monsters"],
  ["#/monsters/troll", FORECAST],
  ["#/monsters/troll", "Copy and edit"],
  ["#/encounter", "Treasure"],
  ["#/encounter", "How deadly is this level?", FORECAST],
  ["#/encounter", "Stock rooms"],
  ["#/encounter", "Stock rooms", "Stock them"],
  ["#/encounter", /key 20 rooms$/, "Edit room 1"],
  ["#/monsters/ogre", { field: "Number (or blank)", text: "3" }, "Roll them", FORECAST],
  ...["Parley", "Flee", "Copy", /^Hit points of ogre 1/].map((name) => ["#/encounter", name]),
  ["#/encounter", "Who is at risk?", FORECAST],
  ["#/table"],
  ...["Add a timer", "Set up a fight", "End the expedition"].map((name) => ["#/table", name]),
  ["#/table", "Start the fight", /^Ogre 1/, "Hurt or heal", "Damage", "3", /^Ogre 1/, /^Aldra \d/, FORECAST],
  ["#/table", /^Brom \d/, "Hurt or heal"],
  ["#/table", "Parley"],
  ["#/table", "More"],
  ["#/table", "More", "Several at once"],
  ["#/table", "More", "End the fight", "Add found treasure"],
  ["#/table", "Add found treasure", "Add gold"],
  ["#/table/journal"],
  ["#/table", "Wilderness"],
  ["#/encounter", "Castle"],
  ["#/encounter", /AC .* hp$/],
  ["#/world"],
  ["#/world", { field: "Seed (or blank)", text: "5" }, "Generate a dungeon", "How deadly is this dungeon?", { shows: /Somebody dies in/ }],
  ...["Edit", "Edit room 2", "Print or export", "More", "Enter it"].map((name) => ["#/world", /3 levels$/, name]),
  ...["Search", "Cast or use", "Put the map away"].map((name) => ["#/table", name]),
  ["#/rules"],
  ["#/rules?q=dragon"],
  ["#/rules", "Look up", LOOK_UP],
  ["#/rules", "Look up", LOOK_UP, /^Saving throws .*chart$/],
  ...["settings", "topics", "tables", "charts", "spells", "items", "odds", "players", "referees", "dungeons", "sources"].map((page) => [`#/rules/${page}`]),
  ["#/rules/tables/Kind%20of%20giant"],
  ["#/rules/tables", "New table"],
  ["#/rules/charts", /^Saving throws/],
  ["#/rules/spells", "New spell"],
  ["#/paste", { field: "Text to read", text: "Rust Crow: AC 12; HD 2d8\n\nA fine day" }],
  ["#/campaign"],
  ...["Empty this campaign", "Rename Our campaign"].map((name) => ["#/campaign", name]),
  ["#/receive/broken"],
];

export const nameOf = ([route, ...steps]) => [route, ...steps.map((step) => step.field ?? step.shows ?? step)].join(" > ");

export async function reach(app, [route, ...steps]) {
  while (await app.page.locator("dialog[open]").count()) await app.tap("Close");
  await go(app, route);
  for (const step of steps) {
    if (step.field) await app.enter(step.field, step.text);
    else if (step.shows) await expect(await app.reach()).toContainText(step.shows);
    else await app.tap(step);
  }
}
