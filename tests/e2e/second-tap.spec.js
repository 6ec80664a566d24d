// A double tap does a thing once, unless it is a thing to do again and again.
import { PLACES, nameOf, reach } from "./places.js";
import { ALDRA, BROM, CYRA, button, expect, gather, go, test } from "./play.js";

const MAY_REPEAT = /^(d(\d+|%)|\dd6|Roll again|Undo|Redo|(Lose|Regain) a hit point|.*: one (more|less)|Digit \d|Delete|Next (turn|day)|Zoom (in|out)|Roll encounter|Buy .*|Prepare .*)$/;

/** Runs in the page, and gives it the means to tap a control twice and see what each tap did. */
function prepare() {
  window.print = () => {};
  const CONTROLS = "button, a[href^='#']";
  const name = (control) => (control.ariaLabel ?? control.textContent).trim();
  const still = async () => {
    do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    while (document.querySelector("main[aria-busy=true]"));
  };
  const records = () => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.startsWith("ironspike:main:")).map(([key, text]) => [key, JSON.parse(text).data]).sort());
  const state = () => [records(), location.hash, document.querySelectorAll("dialog[open]").length, document.querySelector(".said").textContent].join();
  const controls = () => [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(CONTROLS)].filter((control) => control.checkVisibility() && !control.disabled);
  let heard;
  document.addEventListener("click", ({ target }) => heard?.push(name(target.closest(CONTROLS) ?? target)), true);

  window.sweep = {
    records,
    /** Each control's name, and its kind: the rows of a list are of one kind. */
    list: () => controls().map((control) => ({ name: name(control), kind: `${control.className} ${control.closest("section")?.firstChild.textContent} ${control.matches(".button") ? name(control) : name(control).split(" ")[0]}`.replace(/[\d,]+/g, "") })),
    async tapTwice(place) {
      const control = controls()[place];
      control.scrollIntoView({ block: "center" });
      const box = control.getBoundingClientRect();
      const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
      const [states, label] = [[], name(control)];
      heard = [];
      for (const gap of [1000, 150]) {
        window.tapGap = gap;
        (states.length > 0 ? document.elementFromPoint(at.clientX, at.clientY) : control).dispatchEvent(new MouseEvent("click", { ...at, detail: 1, bubbles: true, cancelable: true }));
        await still();
        states.push(state());
      }
      window.tapGap = 1000;
      const taps = heard.filter(Boolean);
      heard = undefined;
      return { label, taps, secondChanged: states[0] !== states[1] };
    },
    async putBack(wanted) {
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      const named = (name) => [...document.querySelectorAll("footer > button:enabled")].find((button) => button.textContent === name);
      for (const name of ["Undo", "Redo"]) {
        for (let steps = 0; steps < 300 && records() !== wanted && named(name); steps++) {
          named(name).click();
          await new Promise((drawn) => setTimeout(drawn));
        }
      }
      await still();
    },
  };
}

test("every action on every screen happens once, or is one that may repeat", async ({ app, page }) => {
  test.setTimeout(600_000);
  await gather(app, ALDRA, BROM, CYRA);
  await page.evaluate(prepare);
  const list = () => page.evaluate(() => window.sweep.list());
  const [tried, findings, repeated] = [new Set(), [], new Set()];
  for (const whole of PLACES) {
    const place = whole.filter((step) => !step.shows);
    const before = await page.evaluate(() => window.sweep.records());
    await reach(app, place);
    const arrived = await page.evaluate(() => window.sweep.records());
    const all = await list();
    for (const { kind } of all) {
      const index = tried.has(kind) ? -1 : (await list()).findIndex((control) => control.kind === kind);
      if (index < 0) continue;
      tried.add(kind);
      const { label, taps, secondChanged } = await page.evaluate((index) => window.sweep.tapTwice(index), index);
      const isRepeat = taps.length === 2 && taps[1] === label && MAY_REPEAT.test(label);
      if (isRepeat) repeated.add(label);
      else if (taps.length !== 1 || secondChanged) findings.push(`${nameOf(place)}: ${taps.join(", then ")}`);
      // The shop keeps its quantity, and the names of its buttons follow that.
      if (label.startsWith("Quantity:")) await app.enter("Quantity", 1);
      const isAsItWas = (await page.evaluate(() => window.sweep.records())) === arrived && JSON.stringify(await list()) === JSON.stringify(all);
      if (isAsItWas) continue;
      await page.evaluate((before) => window.sweep.putBack(before), before);
      // A screen keeps its own state until it gives way to another.
      await go(app, "#/receive");
      await reach(app, place);
    }
  }
  console.log(`Tapped ${tried.size} kinds of control twice.`);
  expect(findings).toEqual([]);
  expect(tried.size).toBeGreaterThan(200);
  expect([...repeated]).toEqual(expect.arrayContaining(["d4", "Lose a hit point", "Next turn"]));
});

test.describe("by the browser's own clock", () => {
  /** Two touches in one place, a fifth of a second apart. */
  async function doubleTap(app, name) {
    await app.drawn();
    await button(app, name).scrollIntoViewIfNeeded();
    const box = await button(app, name).boundingBox();
    const finger = await app.page.context().newCDPSession(app.page);
    await app.page.evaluate(() => (window.tapGap = 0));
    const start = Date.now() / 1000;
    for (const [type, after] of [["touchStart", 0], ["touchEnd", 0.05], ["touchStart", 0.2], ["touchEnd", 0.25]]) {
      await finger.send("Input.dispatchTouchEvent", { type, timestamp: start + after, touchPoints: type === "touchEnd" ? [] : [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] });
      await app.drawn();
    }
  }

  test("the second tap on “Divide the treasure” lands on nothing", async ({ app }) => {
    await gather(app, ALDRA, BROM);
    await reach(app, ["#/table", "Add found treasure", "Add gold"]);
    await doubleTap(app, "Divide the treasure");
    await expect(app.said).toHaveText("Treasure worth 100 gp is divided.");
  });

  test("two quick taps lose two hit points", async ({ app }) => {
    await gather(app, ALDRA);
    await doubleTap(app, "Lose a hit point");
    await expect(button(app, "6 / 8")).toBeVisible();
  });
});

test("a second heir is refused, however long after the first", async ({ app }) => {
  await gather(app, { ...ALDRA, fate: "dead" });
  await reach(app, ["#/party/aldra", "Edit", "Quick heir", "Quick heir"]);
  await expect(app.dialog).toContainText("is already Aldra's heir");
  expect(Object.keys(await app.stored()).filter((key) => key.startsWith("character"))).toHaveLength(2);
});
