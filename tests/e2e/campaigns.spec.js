// Several campaigns on one device.
import { expect, go, test } from "./app.js";
import { addCharacter, banner, downloaded, fillStorage, members, newCampaign, openCampaign, pickFile, saveState, secondTab, startAfresh } from "./keeping.js";
import { ALDRA, BROM, button, gather, section, sheet } from "./play.js";

const listed = (app) => section(app, "Campaigns on this device").locator(".plain");

async function open(app, name) {
  await go(app, "#/campaign");
  await app.tap(new RegExp(`^${name}`));
  await expect(openCampaign(app)).toHaveText(name);
}

test.beforeEach(async ({ app }) => {
  await gather(app, ALDRA, BROM);
  await go(app, "#/campaign");
  await app.enter("Name", "Blackmarsh");
  await newCampaign(app, "Highfell");
});

test("the open one is named on every screen, and any can be renamed", async ({ app }) => {
  for (const tab of ["Party", "Play", "Shop"]) {
    await app.tab(tab);
    await expect(openCampaign(app)).toHaveText("Highfell");
  }
  await go(app, "#/campaign");
  await app.tap("Rename Blackmarsh");
  await app.enter("Name", "The Fens");
  await app.tap("Done");
  await app.reload();
  await expect(listed(app)).toHaveText([/^The Fens/, /^Highfell open now/]);
});

test("a reload keeps each tab's own campaign", async ({ app }) => {
  const other = await secondTab(app);
  await open(other, "Blackmarsh");
  for (const [tab, name] of [[app, "Highfell"], [other, "Blackmarsh"]]) {
    await tab.reload();
    await expect(openCampaign(tab)).toHaveText(name);
  }
});

test("a deleted one stays deleted in another tab, and can be brought back or erased", async ({ app, page }) => {
  const other = await secondTab(app);
  await open(other, "Blackmarsh");
  const before = await app.stored();
  await go(app, "#/campaign");
  await app.tap("Delete Blackmarsh");
  await expect(app.dialog).toContainText("It has 2 characters");
  await app.tap("Delete it");
  await expect(banner(other, "Another tab has deleted this campaign")).toBeVisible();
  await other.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await app.reload();
  await expect(listed(app)).toHaveText([/^Highfell/]);
  expect(await app.stored()).toEqual({});
  await app.tap("Bring back Blackmarsh");
  await expect.poll(() => app.stored()).toEqual(before);

  await app.tap("Delete Blackmarsh");
  await app.tap("Delete it");
  await expect(openCampaign(app)).toHaveText("Highfell");
  await app.tap("Erase Blackmarsh");
  await app.tap("Erase it");
  await app.reload();
  await expect(page.getByRole("main")).not.toContainText("Blackmarsh");
});

test("a tab whose campaign is deleted moves to a live one, even if it was away at the time", async ({ app }) => {
  const [other, away] = [await secondTab(app), await secondTab(app)];
  for (const tab of [other, away]) await open(tab, "Blackmarsh");
  await away.page.goto("about:blank");
  await go(app, "#/campaign");
  await app.tap("Delete Blackmarsh");
  await app.tap("Delete it");
  await expect(listed(app)).toHaveCount(1);
  await away.open();
  for (const tab of [other, away]) {
    await expect(banner(tab, "Another tab has deleted this campaign")).toBeVisible();
    await expect(openCampaign(tab)).toHaveText("Highfell");
    await addCharacter(tab);
  }
  await app.reload();
  await expect(listed(app)).toHaveText([/^Highfell/]);
  await expect(button(app, "Bring back Blackmarsh")).toBeVisible();
  expect(await app.stored()).toEqual({});
});

test("all are exported in one file, which brings each back once", async ({ app }) => {
  await addCharacter(app);
  await go(app, "#/campaign");
  const file = await downloaded(app, "Export them all");
  await startAfresh(app);
  for (const state of ["New", "Already here"]) {
    await pickFile(app, file);
    await expect(app.dialog.locator(".row")).toHaveText([new RegExp(`^Blackmarsh 2 characters${state}`), new RegExp(`^Highfell 1 character${state}`)]);
    await app.tap("Accept");
  }
  await expect(listed(app)).toHaveCount(3);
  await open(app, "Blackmarsh");
  await expect(members(app)).toHaveText([/^Aldra/, /^Brom/]);
});

test.describe("with “Not saved” showing", () => {
  test.beforeEach(async ({ app }) => {
    await fillStorage(app);
    await addCharacter(app);
    await expect(saveState(app)).toHaveText("Not saved");
  });

  test("the browser asks before closing", async ({ page }) => {
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.dismiss();
  });

  test("nobody moves to another campaign", async ({ app }) => {
    await members(app).first().tap();
    await app.tap("Share");
    await app.tap("Move to Blackmarsh");
    await expect(app.dialog).toContainText("they would be in play in both");
  });

  test("another opens only once this one has been exported as it stands", async ({ app }) => {
    for (const exportsFirst of [false, true]) {
      if (exportsFirst) await addCharacter(app);
      await go(app, "#/campaign");
      await app.tap(/^Blackmarsh/);
      await expect(app.dialog).toContainText("has changes that are not saved");
      await downloaded(app, "Export it");
    }
    await open(app, "Blackmarsh");
  });
});

test("a character moves to another campaign and back, and is in play in just one", async ({ app, page }) => {
  const moveTo = async (name) => {
    await sheet(app, "Brom");
    await app.tap("Share");
    await page.evaluate(() => (window.tapGap = 0));
    await button(app, `Move to ${name}`).dblclick();
    await expect(app.screen).toContainText("Retired");
    await page.evaluate(() => (window.tapGap = 1000));
    await app.tap("Share");
    await expect(button(app, `Move to ${name}`)).toBeHidden();
    await open(app, name);
  };
  await open(app, "Blackmarsh");
  await moveTo("Highfell");
  await app.reload();
  await expect(members(app)).toHaveText([/^Brom/]);
  await moveTo("Blackmarsh");
  await expect(members(app)).toHaveText([/^Aldra/, /^Brom/]);
});

test("undoing a move says that the other campaign keeps its copy", async ({ app }) => {
  await open(app, "Blackmarsh");
  await sheet(app, "Brom");
  for (const tap of ["Share", "Move to Highfell", "Undo"]) await app.tap(tap);
  await expect(app.said).toHaveText(/^Undone: .*Their copy in Highfell stays in play/);
});
