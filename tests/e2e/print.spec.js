// Printed sheets, by the pages that the browser really makes of them.
import { ALDRA, READY, expect, gather, go, person, test } from "./play.js";

const pages = (app) => app.screen.locator(".page");

/** Checks that the stated count is the real one on both papers, and gives it. */
async function countPages(app) {
  await app.page.evaluate(() => document.fonts.ready);
  await app.drawn();
  const stated = Number((await app.screen.getByText(/, for A4 or Letter$/).textContent()).match(/^\d+/)[0]);
  await expect(pages(app)).toHaveCount(stated);
  for (const format of ["A4", "Letter"]) {
    const pdf = await app.page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(stated);
  }
  return stated;
}

const career = (calling, level, experience) => ({ class: calling, level, experience, gains: Array(level).fill([3, 0]) });
const ELF = person("Ilwen", "fighter", [], 0, [["gold", 900]], {
  race: "elf",
  scores: [17, 17, 10, 10, 10, 10],
  careers: [career("fighter", 5, 20_000), career("magic-user", 5, 20_000)],
  ...spells([7, 6, 6], [4, 2, 1]),
});

/** So many spells of each level in the book, and so many prepared. */
function spells(known, ready) {
  const some = (counts) => counts.flatMap((count, place) => Array.from({ length: count }, (_, number) => ["magic-user", place + 1, `Long Incantation ${place + 1}.${number + 1}`]));
  return { book: some(known), prepared: some(ready).map((spell) => ({ spell })) };
}

const wonder = (number) => ["ring", 1, { magic: true, name: `Ring of wonder ${number}`, note: `Effect ${number} lets the wearer pass through a wall of stone once a day, but never one of metal.` }];
const WIZARD = person(
  "Zauber",
  "magic-user",
  [4, 3, 2, 4, 1, 3, 2, 4, 3, 2, 1, 0],
  400_000,
  [
    ["dagger", 1, { ...READY, magic: true, plus: 1 }],
    ["wand", 1, { magic: true, name: "Wand of cold", charges: 23, note: "A cone of frost." }],
    ["staff", 1, { magic: true, name: "Staff of power", charges: 187 }],
    ["scroll", 1, { magic: true, spells: [["magic-user", 3, "Fly"], ["magic-user", 5, "Teleport"]] }],
    ["potion", 1, { magic: true, name: "Potion of delusion", note: "A secret.", unidentified: true }],
    ...Array.from({ length: 16 }, (_, number) => wonder(number + 1)),
    ...["backpack", "lantern", "oil", "rope", "pole", "skin", "mule", "steel-mirror"].map((kind) => [kind, 1]),
    ["torch", 6],
    ["rations", 14],
    ["gold", 4000],
  ],
  { scores: [10, 18, 10, 10, 10, 10], hirelings: [["archer", 12], ["alchemist", 1]], ...spells([11, 16, 18, 16, 16, 16], [4, 4, 4, 4, 4, 1]) },
);

test("an elf 5/5 with three kits takes one page, in two level columns", async ({ app }) => {
  await gather(app, ELF);
  await go(app, "#/shop/ilwen");
  await app.tap("Kits");
  for (const kit of ["Adventurer's kit", "Archer's kit", "Delver's tools"]) await app.tap(new RegExp(`^Buy, .*: ${kit}`));
  await go(app, "#/print/ilwen");
  expect(await countPages(app)).toBe(1);
  const ends = await app.screen.locator(".halves > * > :last-child").evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().bottom));
  expect(ends).toHaveLength(2);
  // An eighth of a page, which is what keeping a section whole may cost.
  expect(Math.abs(ends[0] - ends[1])).toBeLessThan(120);
});

test("a wizard's sheet has charges, effects and followers but no secrets, on two pages from any screen", async ({ app, page }) => {
  await gather(app, WIZARD, { ...ALDRA, service: { master: "zauber", wage: 25, loyalty: 11 } });
  for (const [width, height] of [[1180, 820], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await go(app, "#/party");
    await go(app, "#/print/zauber");
    expect(await countPages(app)).toBe(2);
  }
  const printed = (name) => app.screen.locator(".printed").filter({ hasText: name });
  await expect(printed("Wand of cold")).toContainText("A cone of frost. 23 charges.");
  await expect(printed("Wand of cold").locator(".boxes span")).toHaveCount(23);
  await expect(printed("Staff of power").last()).toContainText("187 charges");
  await expect(printed("Scroll")).toContainText("Fly; Teleport");
  await expect(printed("Ring of wonder 16")).toContainText("Effect 16 lets");
  await expect(printed("Aldra")).toContainText("25 gp a month");
  // Twelve archers at 5 gold and an alchemist at 1,000.
  await expect(printed("Archer")).toContainText(/1,060 gp a month.*12$/);
  await expect(app.screen).toContainText("Long Incantation 6.16");
  await expect(app.screen).not.toContainText(/delusion|A secret/);
});

test("notes of any length are all printed, on as many pages as are stated", async ({ app }) => {
  await gather(app, { ...ALDRA, notes: `${"We went down again. ".repeat(900)}\n${"W".repeat(3000)}\nThe end.` });
  await go(app, "#/print/aldra");
  expect(await countPages(app)).toBeGreaterThan(2);
  await expect(pages(app).last()).toContainText("The end.");
});

test("each of sixty quick first-level characters takes one page", async ({ app }) => {
  await app.open();
  await app.tap("More ways");
  await app.enter("How many", 60);
  await app.tap("Make the party");
  await app.tap("Print the party");
  expect(await countPages(app)).toBe(60);
});
