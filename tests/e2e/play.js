// What the journeys of play share: a fixed party, and ways to enter the dice that were rolled.
import { expect, go } from "./app.js";

export { expect, go, test } from "./app.js";

/** A lawful human with every score at 10, so that nothing is adjusted. Each item is `[kind, count, anything more]`. */
export function person(name, calling, hitDice, experience, items, more = {}) {
  return {
    id: name.toLowerCase(),
    name,
    race: "man",
    alignment: "law",
    scores: [10, 10, 10, 10, 10, 10],
    careers: [{ class: calling, level: hitDice.length, experience, gains: hitDice.map((face) => [face, 0]) }],
    items: items.map(([kind, count, rest], place) => ({ uid: place + 1, kind, count, ...rest })),
    ...more,
  };
}

export const READY = { place: "ready" };
export const ALDRA = person("Aldra", "fighter", [8], 0, [["gold", 200], ["sword", 1, READY], ["chain", 1, READY], ["shield", 1, READY], ["torch", 6], ["rations", 7]]);
export const BROM = person("Brom", "cleric", [6, 4], 1500, [["gold", 50], ["mace", 1, READY], ["chain", 1, READY], ["rations", 7]]);
export const CYRA = person("Cyra", "magic-user", [4], 0, [["gold", 30], ["dagger", 1, READY], ["rations", 7]], { book: [["magic-user", 1, "Sleep"]] });

export async function pickFile(app, label, name, text) {
  await app.page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Opens the app and imports a backup of these characters. */
export async function gather(app, ...party) {
  const records = Object.fromEntries(party.map((data) => [`character:${data.id}`, { rev: 0, at: 1, data }]));
  await app.open("#/campaign");
  await pickFile(app, "Import a file", "party.json", JSON.stringify({ app: "ironspike", version: 1, records }));
  await expect(app.dialog).toContainText(`New · ${party.length} record`);
  await app.tap("Accept");
  await expect(app.screen).toContainText(party[0].name);
}

export async function sheet(app, name) {
  await app.tab("Party");
  await app.tap(new RegExp(`^${name} `));
  await expect(title(app)).toHaveText(name);
}

export const title = (app) => app.screen.getByRole("heading", { level: 1 });
export const button = (app, name) => app.page.getByRole("button", { name, exact: true });
export const section = (app, heading) => app.page.locator("section").filter({ has: app.page.getByRole("heading", { name: heading }) }).last();
export const figure = (app, name) => app.screen.locator(".figure").filter({ has: app.page.getByText(name, { exact: true }) }).locator("b").first();
export const card = (app) => app.screen.locator(".card.encounter").first();
export const fighter = (app, name) => app.screen.locator(".fighter").filter({ has: app.page.getByText(name, { exact: true }) });
export const search = async (app, text) => (await app.reach()).getByRole("searchbox").fill(text);

/** The message beside a field. */
export const message = (app, label) => app.page.locator(".field").filter({ has: app.page.getByLabel(label, { exact: true }) }).last().getByRole("alert");

/** Enters a number on the keypad that is open. */
export async function key(app, number) {
  const keypad = app.page.locator("#question");
  await expect(keypad.locator(".keypad").first()).toBeVisible();
  const single = keypad.getByRole("button", { name: String(number), exact: true });
  if (await single.count()) return app.tap(String(number));
  for (const digit of String(number)) await app.tap(`Digit ${digit}`);
  await app.tap("Enter");
}

/** Types in the die whose purpose starts with this pattern, among those on show. */
export async function typeRoll(app, purpose, total) {
  await app.tap(new RegExp(`^${purpose}.*Enter your own roll$`));
  await key(app, total);
}

/** Types in one of the dice behind the last result. */
export async function amend(app, purpose, total) {
  await app.said.tap();
  await typeRoll(app, purpose, total);
  await app.tap("Close");
}

/** Rolls a monster from its own page, out of its lair. */
export async function meet(app, monster, number) {
  await app.tab("Monsters");
  await search(app, monster);
  await app.enter("Number (or blank)", number);
  await app.choose("Lair", "Out of it");
  await app.tap("Roll them");
  await expect(title(app)).toHaveText("Encounter");
}

export async function paste(app, kind, text) {
  await go(app, "#/paste");
  await app.screen.getByRole("button", { name: kind }).tap();
  await app.enter("Text to read", text);
}

/** The text or link in the sharing dialog. */
export const copied = (app) => app.dialog.getByLabel("Text to copy");

/** Takes one of a fight's rarer steps. */
export async function more(app, step) {
  await app.tap("More");
  await app.tap(step);
}

/** Starts a fight, hand to hand and with nobody surprised. */
export async function startFight(app, monster, number) {
  await app.tab("Play");
  await app.tap("Set up a fight");
  await app.enter("How many", number);
  await search(app, monster);
  await app.tap(new RegExp(`^${monster} `, "i"));
  await expect(title(app)).toHaveText("Round 1");
}
