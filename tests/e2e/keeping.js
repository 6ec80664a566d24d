// What the tests of keeping data share: second tabs, and a campaign's ways in and out.
import fs from "node:fs";
import { App, expect, go } from "./app.js";

/** Another tab of the same browser, whose faults count against the test too. */
export async function secondTab(app, route) {
  const tab = new App(await app.page.context().newPage(), app.site);
  tab.faults = app.faults;
  await tab.open(route);
  return tab;
}

export const members = (app) => app.screen.locator("a.member");
export const banner = (app, text) => app.page.locator(".banner", { hasText: text });
export const saveState = (app) => app.page.locator("footer .saved");
export const everything = (app) => app.page.evaluate(() => ({ ...localStorage }));

/** The keys of one kind among some records. */
export const ofKind = (records, kind) => Object.keys(records).filter((key) => key.startsWith(`${kind}:`)).sort();

/** A backup's records, in the shape that `App.stored` gives. */
export const recordsOf = (file) => Object.fromEntries(Object.entries(JSON.parse(file).records).map(([key, { data }]) => [key, data]));

export async function startParty(app) {
  await app.open();
  await app.tap("Party of six");
  await expect(members(app)).toHaveCount(6);
}

export async function note(app, text) {
  await app.enter("A note for the journal", text);
  await expect(app.said).toHaveText("Noted in the journal.");
}

/** The text of the file that a button gives. */
export async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.tap(button)]);
  return fs.readFileSync(await download.path(), "utf8");
}

export async function exported(app) {
  await go(app, "#/campaign");
  return downloaded(app, "Export the campaign");
}

/** Picks a file to import, which leads to its preview or its refusal. */
export async function pickFile(app, contents) {
  await go(app, "#/campaign");
  await app.page.getByLabel("Import a file").setInputFiles({ name: "campaign.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  await expect(app.dialog).toBeVisible();
}

export async function importFile(app, contents) {
  await pickFile(app, contents);
  await app.tap("Accept");
  await expect(app.dialog).toBeHidden();
}

/** Opens the app as a device that has never held a campaign would. */
export async function startAfresh(app) {
  await app.page.evaluate(() => sessionStorage.clear());
  await app.page.goto("about:blank");
  const browser = await app.page.context().newCDPSession(app.page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(app.site.url).origin, storageTypes: "local_storage,indexeddb" });
  await app.open();
  await expect(app.screen).toContainText("Nobody has joined yet");
}

/** Takes out the faults that a test caused on purpose. Any other still fails it. */
export function forgive(app, pattern) {
  app.faults.splice(0, Infinity, ...app.faults.filter((fault) => !pattern.test(fault)));
}

/** Fills the store to its last character, as another site at the same origin might. */
export function fillStorage(app) {
  return app.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
}

export async function addCharacter(app) {
  await app.tab("Party");
  await app.tap("Quick character");
  await expect(app.screen.getByRole("button", { name: "Lose a hit point" })).toBeVisible();
  await app.tab("Party");
}

export async function emptyCampaign(app) {
  await go(app, "#/campaign");
  await app.tap("Empty this campaign");
  await app.tap("Empty it");
}

export async function newCampaign(app, name) {
  await go(app, "#/campaign");
  await app.tap("New campaign");
  await app.enter("Name", name);
  await app.tap("Start it");
}

/** The name of the open campaign, as every screen shows it. */
export const openCampaign = (app) => app.page.getByRole("banner");
