// Whatever sweeps a campaign away can be taken back: by Undo, even after a reload, or from a snapshot.
import fs from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, go, test } from "./app.js";
import { addCharacter, banner, downloaded, emptyCampaign, everything, exported, fillStorage, importFile, members, note, saveState, startParty } from "./keeping.js";
import { paste, section } from "./play.js";

const DAY = 86_400_000;

/** The kind of each snapshot on show, newest first. */
async function snapshots(app) {
  await app.tab("Party");
  await go(app, "#/campaign");
  const list = section(app, "Snapshots");
  while (await list.getByRole("button", { name: /^Show more/ }).count()) await app.tap(/^Show more/);
  return (await list.locator(".what small").allTextContents()).map((text) => text.split(" · ")[0]);
}

async function startOn(app, time) {
  await app.page.clock.setFixedTime(time);
  await app.reload();
}

/** Has the archive refuse every write, as it does when the disk is full. */
const fillArchive = (app) => app.page.evaluate(() => void (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort));

test.beforeEach(({ app }) => startParty(app));

test("a snapshot restores the campaign as it was, and that can be undone", async ({ app }) => {
  await app.reload();
  const before = await app.stored();
  await addCharacter(app);
  const after = await app.stored();
  await app.tap("Backup and campaigns");
  await app.tap(/^Restore/);
  await expect.poll(() => app.stored()).toEqual(before);
  await app.tap("Undo");
  await expect.poll(() => app.stored()).toEqual(after);
});

test("five weeks of daily snapshots outlast six imports, a paste that cannot fit, and a clock a year ahead", async ({ app }) => {
  const start = Date.now();
  await app.reload();
  for (const day of [7, 14, 400, 21]) {
    await addCharacter(app);
    await startOn(app, start + day * DAY);
  }
  for (let count = 1; count <= 6; count++) {
    await importFile(app, JSON.stringify({ app: "ironspike", version: 1, records: { [`journal:${count}`]: { at: 1, data: { when: "Day 1", text: "Arrived." } } } }));
  }
  await fillStorage(app);
  await paste(app, "Monsters", "Bog Hound: AC 5, MV 9, HD 4+1");
  await app.tap("Add 1 monster");
  await expect(saveState(app)).toHaveText("Not saved");
  await expect.poll(() => snapshots(app)).toEqual([...Array(5).fill("Before an import"), ...Array(5).fill("Daily")]);
});

test("snapshots of the first release move out of localStorage, and still restore", async ({ app, page }) => {
  const file = fs.readFileSync("tests/released/1.json", "utf8");
  await page.evaluate((packed) => localStorage.setItem("ironspike:main/snapshot/1700000000", `Before an import\n${packed}`), deflateSync(file).toString("base64url"));
  await app.reload();
  expect(Object.keys(await everything(app)).filter((key) => key.includes("snapshot"))).toEqual([]);
  await go(app, "#/campaign");
  await section(app, "Snapshots").getByRole("button", { name: /^Restore.*2023/ }).tap();
  await expect.poll(async () => Object.keys(await app.stored()).sort()).toEqual(Object.keys(JSON.parse(file).records).sort());
});

test.describe("emptying", () => {
  test("asks first, and says what it did", async ({ app }) => {
    await go(app, "#/campaign");
    await app.tap("Empty this campaign");
    await expect(app.dialog).toContainText("It has 6 characters");
    await app.tap("Leave it");
    expect(Object.keys(await app.stored())).toHaveLength(6);
    await emptyCampaign(app);
    await expect(app.said).toContainText("The campaign is emptied");
    expect(await app.stored()).toEqual({});
  });

  const HARDSHIPS = {
    "storage is full": async (app) => (await fillStorage(app), await addCharacter(app), 7),
    "the campaign is large": async (app) => (await app.tab("Play"), await note(app, Array.from({ length: 130_000 }, (_, count) => count * 7919).join(" ")), 6),
    "a record is damaged": async (app) => (await app.page.evaluate(() => localStorage.setItem("ironspike:main:character:torn", "{")), await app.reload(), 6),
  };
  for (const [when, suffer] of Object.entries(HARDSHIPS)) {
    test(`takes its snapshot when ${when}`, async ({ app, page }) => {
      const count = await suffer(app);
      await emptyCampaign(app);
      await expect(app.said).toContainText("The campaign is emptied");
      await page.evaluate(() => localStorage.removeItem("filler"));
      await app.reload();
      await section(app, "Snapshots").locator(".row", { hasText: "Before it was emptied" }).getByRole("button").tap();
      await expect(app.said).toContainText("The campaign is restored");
      await app.tab("Party");
      await expect(members(app)).toHaveCount(count);
    });
  }

  test("is refused if no snapshot can be stored, until the campaign is exported", async ({ app }) => {
    await app.reload();
    await fillArchive(app);
    await emptyCampaign(app);
    await expect(app.dialog).toContainText("nothing has been changed");
    expect(Object.keys(await app.stored())).toHaveLength(6);
    await downloaded(app, "Export it");
    await emptyCampaign(app);
    await expect.poll(() => app.stored()).toEqual({});
  });
});

test("a daily snapshot that cannot be stored is announced", async ({ app, page }) => {
  await addCharacter(app);
  await page.addInitScript(() => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort));
  await startOn(app, Date.now() + 2 * DAY);
  await expect(banner(app, "No snapshots")).toBeVisible();
  await expect(saveState(app)).toHaveText("Saved");
});

test("with IndexedDB blocked, play and Undo go on", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await app.reload();
  await addCharacter(app);
  await app.tap("Undo");
  await expect(members(app)).toHaveCount(6);
  await expect(banner(app, "No snapshots")).toBeVisible();
  expect(await exported(app)).toContain("character:");
  for (const tap of ["Delete Our campaign", "Empty this campaign"]) {
    await app.tap(tap);
    await expect(app.dialog).toContainText("count only on an exported file");
    await app.tap(tap.startsWith("Empty") ? "Empty it" : "Leave it");
  }
  await expect(app.said).toHaveText("The campaign is emptied. Undo brings it back.");
});

test.describe("after a reload", () => {
  test("Undo and Redo still work, even on an emptying", async ({ app }) => {
    const six = await app.stored();
    await addCharacter(app);
    const seven = await app.stored();
    await emptyCampaign(app);
    for (const [tap, state] of [["Undo", seven], ["Undo", six], ["Undo", {}], ["Redo", six], ["Redo", seven]]) {
      await app.reload();
      await app.tap(tap);
      await expect.poll(() => app.stored()).toEqual(state);
    }
  });

  test("an undone roll still comes out the same", async ({ app }) => {
    await app.tab("Encounter");
    await app.tap("Roll encounter");
    const { seed, title } = (await app.stored())["encounter:"];
    await app.tap("Undo");
    await app.reload();
    await app.tap("Roll encounter");
    expect((await app.stored())["encounter:"]).toMatchObject({ seed, title });
  });
});
