// A campaign is never lost: not to a full store, damage, another tab, a crash, a newer app or a bad file.
import fs from "node:fs";
import { expect, go, test } from "./app.js";
import {
  addCharacter, banner, downloaded, emptyCampaign, everything, exported, fillStorage, forgive, importFile, members, note, ofKind, pickFile, recordsOf, saveState, secondTab, startAfresh, startParty,
} from "./keeping.js";

const DAY = 86_400_000;

const store = (app, key, text) => app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
const firstCharacter = async (app) => ofKind(await app.stored(), "character")[0];
const sheetOf = (key) => `#/party/${key.split(":")[1]}`;

test.describe("with storage full", () => {
  test.beforeEach(({ app }) => startParty(app));

  test("play goes on under a lasting warning, and the export holds all of it", async ({ app }) => {
    await fillStorage(app);
    await addCharacter(app);
    await expect(members(app)).toHaveCount(7);
    for (const tab of ["Shop", "Play", "Rules"]) {
      await app.tab(tab);
      await app.tap("d20");
      await expect(banner(app, "Not saved")).toContainText("storage is full");
      await expect(saveState(app)).toHaveText("Not saved");
    }
    expect(ofKind(recordsOf(await exported(app)), "character")).toHaveLength(7);
  });

  test("the last good save survives", async ({ app }) => {
    const saved = await app.stored();
    await fillStorage(app);
    await addCharacter(app);
    await app.tab("Play");
    await app.tap("Next turn");
    await expect(saveState(app)).toHaveText("Not saved");
    await app.reload();
    await app.tab("Party");
    await expect(members(app)).toHaveCount(6);
    expect(await app.stored()).toEqual(saved);
  });

  test("saving resumes by itself once there is room", async ({ app, page }) => {
    await fillStorage(app);
    await addCharacter(app);
    await expect(saveState(app)).toHaveText("Not saved");
    await page.evaluate(() => localStorage.removeItem("filler"));
    await expect(saveState(app)).toHaveText("Saved");
    await expect(banner(app, "Not saved")).toBeHidden();
    await app.reload();
    await expect(members(app)).toHaveCount(7);
  });
});

test.describe("with storage blocked", () => {
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      const real = Object.getOwnPropertyDescriptor(window, "localStorage");
      Object.defineProperty(window, "localStorage", { get: refuse, configurable: true });
      window.unblock = () => void Object.defineProperty(window, "localStorage", real);
    });
    await startParty(app);
  });

  test("play goes on under a lasting warning, and the export holds all of it", async ({ app }) => {
    await app.tab("Play");
    await app.tap("Next turn");
    await expect(banner(app, "Not saved")).toContainText("blocks storage");
    await expect(saveState(app)).toHaveText("Not saved");
    const records = recordsOf(await exported(app));
    expect(ofKind(records, "character")).toHaveLength(6);
    expect(records["expedition:"].now).toBe(1);
  });

  test("saving resumes by itself once it is allowed", async ({ app, page }) => {
    await page.evaluate(() => window.unblock());
    await expect(saveState(app)).toHaveText("Saved");
    expect(ofKind(await app.stored(), "character")).toHaveLength(6);
  });
});

test("the meter shows the space that is used", async ({ app }) => {
  await startParty(app);
  await app.tap("Backup and campaigns");
  const used = Object.entries(await everything(app)).flat().join("").length;
  await expect(app.screen).toContainText(`${used.toLocaleString("en")} of about 2,500,000 characters used`);
});

const DAMAGE = {
  "cut short": (text) => text.slice(0, 200),
  mangled: (text) => text.replace('"scores":[', '"scores":["?",'),
};

for (const [how, spoil] of Object.entries(DAMAGE)) {
  test.describe(`with a record ${how}`, () => {
    let key, whole, spoilt;

    test.beforeEach(async ({ app }) => {
      await startParty(app);
      await app.reload();
      [key, whole] = [await firstCharacter(app), await app.stored()];
      spoilt = spoil((await everything(app))[`ironspike:main:${key}`]);
      await store(app, `ironspike:main:${key}`, spoilt);
      await app.reload();
    });

    test("the rest opens, and its bytes are kept and can be downloaded", async ({ app }) => {
      await expect(banner(app, "Damage")).toContainText("1 record could not be read");
      await expect(members(app)).toHaveCount(5);
      await addCharacter(app);
      expect((await everything(app))[`ironspike:main:${key}`]).toBe(spoilt);
      const kept = JSON.parse(await downloaded(app, "Download the damaged text")).records[key];
      expect(kept.data ?? kept).toEqual(kept.data ? JSON.parse(spoilt).data : spoilt);
    });

    test("the last snapshot mends it, and the damaged text is set aside", async ({ app }) => {
      await app.tap(/^Mend from the snapshot/);
      await expect(members(app)).toHaveCount(6);
      await expect(banner(app, "Damage")).toBeHidden();
      const mended = await app.stored();
      expect(mended).toMatchObject(whole);
      expect(spoilt).toContain(mended[ofKind(mended, "damaged")[0]]);
    });
  });
}

test.describe("two tabs", () => {
  let other;

  test.beforeEach(async ({ app }) => {
    await startParty(app);
    other = await secondTab(app);
  });

  test("editing in turn, each follows the other and every edit survives", async ({ app }) => {
    await addCharacter(app);
    await expect(members(other)).toHaveCount(7);
    await addCharacter(other);
    await expect(members(app)).toHaveCount(8);
    for (const [turn, tab] of [app, other, app, other].entries()) {
      await tab.tab("Play");
      await expect(tab.screen.locator(".figure").first()).toHaveText(new RegExp(`Turn\\s*${turn}$`));
      await tab.tap("Next turn");
    }
    await expect.poll(async () => (await app.stored())["expedition:"].now).toBe(4);
    for (const tab of [app, other]) await expect(banner(tab, "Another tab")).toBeHidden();
  });

  test("adding at once, both keep everything", async ({ app }) => {
    const write = async (tab, name) => {
      await go(tab, "#/table/journal");
      for (let count = 1; count <= 5; count++) await note(tab, `${name} note ${count}`);
    };
    await Promise.all([write(app, "First"), write(other, "Second")]);
    for (const tab of [app, other]) await expect(tab.screen.getByText(/^(First|Second) note \d$/)).toHaveCount(10);
  });

  test("a tab that has not yet heard of a change builds on it", async ({ app }) => {
    const deaf = await secondTab(app);
    await deaf.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await deaf.reload();
    for (const tab of [app, deaf]) await tab.tab("Play");
    await app.tap("Next turn");
    await expect.poll(async () => (await deaf.stored())["expedition:"]?.now).toBe(1);
    await deaf.tap("Next turn");
    await expect.poll(async () => (await app.stored())["expedition:"].now).toBe(2);
  });

  test("changing one record at once, both changes survive or one is visibly refused", async ({ app }) => {
    const tabs = [app, other];
    for (const tab of tabs) await tab.tab("Play");
    const moment = Date.now() + 1000;
    const tapAt = (button, moment) => new Promise((tapped) => setTimeout(() => tapped(button.click()), moment - Date.now()));
    await Promise.all(tabs.map((tab, place) => tab.screen.getByRole("button", { name: ["Next turn", "Rest a turn"][place] }).evaluate(tapAt, moment)));
    await expect(async () => {
      const [ours, theirs] = await Promise.all(tabs.map((tab) => tab.stored()));
      expect(ours).toEqual(theirs);
      const told = await Promise.all(tabs.map((tab) => tab.page.getByText("Another tab").count()));
      expect(ours["expedition:"].now === 2 || told.some(Boolean)).toBe(true);
    }).toPass({ timeout: 15_000 });
  });

  test("undo in one leaves what the other added", async ({ app }) => {
    await addCharacter(app);
    await expect(members(other)).toHaveCount(7);
    const ours = ofKind(await app.stored(), "character");
    await addCharacter(other);
    await expect(members(app)).toHaveCount(8);
    const theirs = ofKind(await app.stored(), "character").find((key) => !ours.includes(key));
    await app.tap("Undo");
    await expect(members(other)).toHaveCount(7);
    expect(await other.stored()).toHaveProperty([theirs]);
  });

  test("undo in one is refused where the other has since changed the same thing", async ({ app }) => {
    const key = await firstCharacter(app);
    for (const [tab, name] of [[app, "Ours"], [other, "Theirs"]]) {
      await go(tab, sheetOf(key));
      await tab.tap("Edit");
      await tab.enter("Name", name);
      await tab.tap("Close");
      for (const each of [app, other]) await expect(each.screen).toContainText(name);
    }
    await app.tap("Undo");
    await expect(app.said).toContainText("another tab has changed the same thing");
    expect((await app.stored())[key].name).toBe("Theirs");
  });
});

test("a reload after each action of a long script, mid-fight included, shows the same state", async ({ app }) => {
  test.slow();
  const script = [
    ["Party", ["Party of six", "Quick character", /^Attack /]],
    ["Shop", [/^Buy Dagger/, "Return Dagger"]],
    ["Play", ["Strike a light", "Next turn", "Listen", "Next turn", "Spike a door", "Rest a turn"]],
    ["Encounter", ["Roll encounter", "Roll encounter", "Start the fight", ...["Finish the round", "Next round", "Finish the round", "Next round", "End the fight"].map((step) => ["More", step])]],
    ["Play", ["Wilderness", "Next day", "Rest a day", "Dungeon", "Next turn"]],
  ];
  // Forecasts are worked out afresh, so they are no part of the state.
  const shown = () =>
    app.screen.evaluate((main) => {
      const copy = main.cloneNode(true);
      copy.querySelectorAll(".outcomes, .precision").forEach((part) => part.remove());
      return copy.textContent;
    });
  await app.open();
  for (const [tab, actions] of script) {
    await app.tab(tab);
    for (const action of actions) {
      await test.step(String(action), async () => {
        for (const tap of [action].flat()) await app.tap(tap);
        await expect(app.said).not.toHaveText("Dice and roll log");
        const [screen, stored] = [await shown(), await app.stored()];
        await app.reload();
        await expect.poll(shown).toBe(screen);
        expect(await app.stored()).toEqual(stored);
      });
    }
  }
});

test("a save and a link in the first released format open on every screen", async ({ app, page }) => {
  const [file, link] = ["1.json", "1.link"].map((name) => fs.readFileSync(`tests/released/${name}`, "utf8"));
  await app.open(new URL(link).hash);
  await expect(app.screen).toContainText("Aldra, elf cleric 2");
  const { records } = JSON.parse(file);
  await page.evaluate((records) => {
    localStorage.setItem("ironspike:main", '{"app":"ironspike","version":1}');
    for (const [key, record] of Object.entries(records)) localStorage.setItem(`ironspike:main:${key}`, JSON.stringify(record));
  }, records);
  await app.reload();
  const pages = { character: "party", monster: "monsters", key: "encounter" };
  for (const [kind, place] of Object.entries(pages)) {
    for (const key of ofKind(records, kind)) {
      await go(app, `#/${place}/${key.split(":")[1]}`);
      await expect(app.screen).toContainText(records[key].data.name);
    }
  }
  await app.tab("Play");
  await expect(app.screen).toContainText("Round 6");
  await expect(banner(app, "Damage")).toBeHidden();
  expect(await app.stored()).toEqual(recordsOf(file));
});

test.describe("a newer version's save", () => {
  const NEWER = '{"app":"ironspike","version":3}';

  for (const [when, reloads] of [["found at start-up", true], ["met by a tab that was already open", false]]) {
    test(`${when} is never overwritten`, async ({ app }) => {
      await startParty(app);
      await store(app, "ironspike:main", NEWER);
      const saved = await everything(app);
      if (reloads) await app.reload();
      await addCharacter(app);
      await expect(banner(app, "Not saved")).toContainText("A newer Ironspike saved this campaign");
      await emptyCampaign(app);
      await expect(app.dialog).toContainText("left untouched");
      await app.reload();
      expect(await everything(app)).toEqual(saved);
    });
  }
});

test.describe("import", () => {
  let file;

  test.beforeEach(async ({ app }) => {
    await startParty(app);
    file = await exported(app);
  });

  test("previews, and then merges with what is here after taking a snapshot", async ({ app }) => {
    await startAfresh(app);
    await addCharacter(app);
    const own = await app.stored();
    await pickFile(app, file);
    await expect(app.dialog).toContainText("New · 6 records");
    for (const { name } of Object.values(recordsOf(file))) await expect(app.dialog).toContainText(name);
    expect(await app.stored()).toEqual(own);
    await app.tap("Accept");
    await expect(members(app)).toHaveCount(7);
    expect(await app.stored()).toEqual({ ...own, ...recordsOf(file) });
    await app.tap("Backup and campaigns");
    await expect(app.screen).toContainText("Before an import");
  });

  test("twice adds nothing", async ({ app }) => {
    await startAfresh(app);
    await importFile(app, file);
    await pickFile(app, file);
    await expect(app.dialog).toContainText("Already here · 6 records");
    await app.tap("Accept");
    await expect(app.said).toHaveText("There was nothing new.");
    expect(await app.stored()).toEqual(recordsOf(file));
  });

  test("takes back any text that was exported", async ({ app }) => {
    await app.tab("Play");
    await note(app, 'Þórr’s “axe” 斧 🪓 \\ " and a \uFFFD pasted from a scan');
    const [saved, backup] = [await app.stored(), await exported(app)];
    await startAfresh(app);
    await importFile(app, backup);
    expect(await app.stored()).toEqual(saved);
  });

  const REFUSED = [
    ["another app's file", () => '{"app":"other","version":1,"records":{}}', "not an Ironspike file"],
    ["a picture", () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0xfe]), /not UTF-8 text|not an Ironspike file/],
    ["an empty file", () => "", "is empty"],
    ["a truncated file", () => file.slice(0, file.length / 2), "cut short"],
    ["a newer version's file", () => file.replace('"version":2', '"version":3'), "from a newer Ironspike"],
    ["a huge file", () => file.padEnd(20_000_001), "larger than the limit"],
  ];
  for (const [what, contents, cause] of REFUSED) {
    test(`refuses ${what} with the cause, and changes nothing`, async ({ app }) => {
      const before = await everything(app);
      await pickFile(app, contents());
      await expect(app.dialog).toContainText(cause);
      await app.tap("Leave it");
      expect(await everything(app)).toEqual(before);
    });
  }
});

test("other sites' keys are untouched, even when room is short", async ({ app }) => {
  const theirs = { notes: "kept", "other:main:character:1": "{}", "other/snapshot/1": "kept", "ironspike-fan:site/snapshot/1": "kept" };
  await startParty(app);
  for (const [key, text] of Object.entries(theirs)) await store(app, key, text);
  await app.reload();
  await importFile(app, await exported(app));
  await emptyCampaign(app);
  await expect.poll(() => app.stored()).toEqual({});
  await fillStorage(app);
  await app.tab("Party");
  await app.tap("Party of six");
  await expect(saveState(app)).toHaveText("Not saved");
  const { filler, ...rest } = await everything(app);
  expect(filler).toBeTruthy();
  expect(Object.fromEntries(Object.entries(rest).filter(([key]) => !/^ironspike[:/]/.test(key)))).toEqual(theirs);
});

test("200 characters, 1,000 own monsters and 5,000 journal entries import, fit Safari's quota and reopen", async ({ app }) => {
  await startParty(app);
  await app.tab("Monsters");
  await app.tap("New monster");
  await app.enter("Name", "Cave horror");
  await app.enter("Description", "A pale, blind thing that hunts by sound and drags its prey up into the dark.");
  await app.tap("Add an attack");
  await app.tap("Save");
  await app.tab("Play");
  await note(app, "The party forced the east door, met six orcs, and came away with 120 gold pieces.");
  const made = JSON.parse(await exported(app));
  const records = {};
  for (const [kind, count] of Object.entries({ character: 200, monster: 1000, journal: 5000 })) {
    const models = ofKind(made.records, kind);
    for (let index = 0; index < count; index++) {
      const model = models[index % models.length];
      const [key, record] = [model.slice(0, -4) + String(index).padStart(4, "0"), structuredClone(made.records[model])];
      if (record.data.id) Object.assign(record.data, { id: key.split(":")[1], name: `${record.data.name} ${index}` });
      records[key] = record;
    }
  }
  await startAfresh(app);
  await importFile(app, JSON.stringify({ ...made, records }));
  await expect(app.said).toHaveText("The import added 6,200 records.");
  await expect(saveState(app)).toHaveText("Saved");
  await app.reload();
  const used = await app.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  console.log(`The large campaign takes ${used.toLocaleString("en")} characters.`);
  expect(used).toBeLessThan(2_500_000);
  await expect(app.screen).toContainText("200 in the party");
  await expect(banner(app, "Damage")).toBeHidden();
  await go(app, "#/table/journal");
  await expect(app.screen).toContainText("5,000 entries");
  await go(app, "#/monsters?q=cave horror 999");
  await expect(app.screen.getByRole("link", { name: /^Cave horror 999/ })).toBeVisible();
});

test.describe("when the app cannot run", () => {
  test.use({ serviceWorkers: "block" });

  /** Exports from the plain message, and shows that the file brings the campaign back. */
  async function rescue(app, saved) {
    await expect(app.page.getByRole("heading", { name: "Ironspike has stopped" })).toBeVisible();
    const [download] = await Promise.all([app.page.waitForEvent("download"), app.page.locator("#failed").getByRole("button", { name: "Export the campaign" }).tap()]);
    const file = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    await expect(app.page.getByLabel("The campaign as text")).toHaveValue(file);
    await app.page.unrouteAll();
    await startAfresh(app);
    await importFile(app, file);
    expect(await app.stored()).toEqual(saved);
  }

  test("a wasm file that will not load gives a plain message, whose export can be imported", async ({ app, page }) => {
    await startParty(app);
    const saved = await app.stored();
    await page.route("**/ironspike_bg.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "not wasm" }));
    await page.reload();
    await rescue(app, saved);
  });

  test("a failure after start-up gives the same, even from under a dialog", async ({ app, page }) => {
    await startParty(app);
    await app.tab("Encounter");
    await app.tap("Roll encounter");
    await app.tap("Start the fight");
    await app.tap("More");
    await expect(app.dialog).toBeVisible();
    const saved = await app.stored();
    await page.evaluate(() => reportError(new WebAssembly.RuntimeError("a trap")));
    await rescue(app, saved);
    forgive(app, /a trap/);
  });
});

test.describe("on an iPad", () => {
  /** Makes the browser look like Safari on an iPad, or like its Home Screen app with a share sheet. */
  function poseAsIPad(page, standalone) {
    return page.addInitScript((standalone) => {
      const share = async ({ files: [file] }) => {
        if (window.shareFails) throw new DOMException("Not shared.", window.shareFails);
        window.shared = { name: file.name, type: file.type, tapped: navigator.userActivation.isActive, text: await file.text() };
      };
      Object.defineProperties(navigator, { standalone: { value: standalone }, maxTouchPoints: { value: 5 }, share: { value: share } });
    }, standalone);
  }

  test("Safari says to install before play, offers to carry a campaign over, and asks again in a week", async ({ app, page }) => {
    const advice = banner(app, "Install before you play");
    await poseAsIPad(page, false);
    await app.open();
    await expect(advice).toContainText("Add to Home Screen");
    await app.tap("Party of six");
    expect(recordsOf(await downloaded(app, "Export to carry it over"))).toEqual(await app.stored());
    await app.tap("Later");
    await app.reload();
    await expect(advice).toBeHidden();
    await page.clock.setFixedTime(Date.now() + 7 * DAY);
    await app.reload();
    await expect(advice).toBeVisible();
  });

  test("the screen is kept awake from the first tap after a launch, and says so where it cannot be", async ({ app, page }) => {
    await page.addInitScript(() => {
      let tapped = false;
      addEventListener("click", () => (tapped = true), true);
      const request = async () => {
        if (!tapped || window.never) throw new DOMException("Not allowed.", "NotAllowedError");
        return (window.lock = { released: false, release: () => (window.lock.released = true) });
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    const awake = app.screen.getByRole("button", { name: /^Keep the screen awake/ });
    await app.open("#/table");
    await awake.tap();
    await expect(awake).toHaveAttribute("aria-pressed", "true");
    await app.reload();
    expect(await page.evaluate(() => window.lock)).toBeUndefined();
    await app.tap("d6");
    await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
    await app.reload();
    await page.evaluate(() => (window.never = true));
    await app.tap("d6");
    await expect(awake).toContainText("This browser will not");
    await expect(awake).toHaveAttribute("aria-pressed", "false");
  });

  test.describe("from the Home Screen", () => {
    test.beforeEach(async ({ app, page }) => {
      await poseAsIPad(page, true);
      await startParty(app);
      await app.tap("Backup and campaigns");
    });

    test("export goes through the share sheet as a text file", async ({ app, page }) => {
      await expect(banner(app, "Install before you play")).toBeHidden();
      await app.tap("Export the campaign");
      await expect(app.screen).toContainText("Last backed up today");
      const shared = await page.evaluate(() => window.shared);
      expect(shared).toMatchObject({ name: expect.stringMatching(/\.txt$/), type: "text/plain", tapped: true });
      expect(recordsOf(shared.text)).toEqual(await app.stored());
    });

    test("a cancelled share does not count as a backup", async ({ app, page }) => {
      await page.evaluate(() => (window.shareFails = "AbortError"));
      await app.tap("Export the campaign");
      await app.reload();
      await expect(app.screen).toContainText("Never backed up");
    });

    test("a share that fails says so, and points to the text", async ({ app, page }) => {
      await page.evaluate(() => (window.shareFails = "NotAllowedError"));
      await app.tap("Export the campaign");
      await expect(app.said.or(app.dialog).filter({ hasText: /copy/i }).first()).toBeVisible();
      await expect(app.screen).toContainText("Never backed up");
    });
  });
});

test("Safari on a Mac warns of erasure too, and Chrome there does not", async ({ app, page }) => {
  const pose = (vendor) => page.addInitScript((vendor) => Object.defineProperties(navigator, { vendor: { value: vendor, configurable: true }, platform: { value: "MacIntel", configurable: true } }), vendor);
  await pose("Google Inc.");
  await app.open();
  await expect(banner(app, "Install before you play")).toBeHidden();
  await pose("Apple Computer, Inc.");
  await app.reload();
  await expect(banner(app, "Install before you play")).toContainText("Add to Dock");
});

test.describe("lasting storage", () => {
  const answer = (page, granted) => page.addInitScript((granted) => (navigator.storage.persist = async () => ((window.asked = true), granted)), granted);

  test("is asked for as soon as there is something to keep", async ({ app, page }) => {
    await answer(page, true);
    await startParty(app);
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  });

  for (const [granted, words] of [[true, "has promised"], [false, "has not promised"]]) {
    test(`the screen says when the browser ${words} it`, async ({ app, page }) => {
      await answer(page, granted);
      await app.open("#/campaign");
      await expect(app.screen).toContainText(`This browser ${words} to keep`);
    });
  }
});

test("the end of an expedition offers a backup in one tap, whose age is then shown", async ({ app, page }) => {
  await startParty(app);
  await app.tab("Play");
  await app.tap("End the expedition");
  await app.tap("Go home");
  await expect(app.dialog).toContainText("Never backed up");
  expect(recordsOf(await downloaded(app, "Export the campaign"))).toEqual(await app.stored());
  await expect(app.dialog).toContainText("Last backed up today");
  await page.clock.setFixedTime(Date.now() + 14.5 * DAY);
  await go(app, "#/campaign");
  await app.reload();
  await expect(app.screen).toContainText("Last backed up 14 days ago");
});
