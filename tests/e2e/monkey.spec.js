// Random use breaks nothing. MONKEY_SEEDS=2,3,4 tries other sequences.
import { expect, test } from "./app.js";
import { banner } from "./keeping.js";

const STEPS = 1000;
const JUNK = [
  "", " ", "0", "1", "-1", "3", "18", "255", "256", "65536", "2147483648", "99999999999999999999", "1.5", "1e9", "NaN", "1/2", "1-1",
  "3d6", "0d0", "1000d1000", "3d6x10", "2-12", "d", "((((", "orc", "2d4 goblins", "Þórr 斧 🪓", "İß\u202e\u0301", "<b>&amp;</b>", "\"'\\", "%", "#/?q=", "{}",
  "a,b\n1,2", "1-3 Orcs\n4-6 Nothing", "Orc: AC 6, HD 1, MV 9", "x".repeat(200),
];

/** Runs in the page: does one thing to one control that a finger could reach, and says what. */
async function step({ chances, junk }) {
  const pick = (list) => list[Math.floor(chances.pop() * list.length)];
  const name = (control) => (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim().slice(0, 60);
  const leavesThePage = (control) => control.type === "file" || /^(Print$|Export|Download|Save as a file)/.test(name(control));
  const within = (area) => [...area.querySelectorAll("button, a[href^='#'], input, select, textarea, summary")].filter((control) => !control.disabled && control.checkVisibility() && !leavesThePage(control));
  // Most steps stay on the screen, and favour its main actions, so that the monkey gets deep into it.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const reachable = within(dialog ?? document.querySelector(pick(["nav", "footer", ...Array(10).fill("main")])));
  const main = reachable.filter((control) => control.matches(".primary, .close"));
  const control = pick(chances.pop() < 0.2 && main.length > 0 ? main : reachable) ?? document.querySelector("nav a");
  let done = `${location.hash} ${name(control)}`;
  control.focus();
  if (control.matches("input, textarea, select")) {
    if (control.matches("select")) control.selectedIndex = pick([...control.options])?.index;
    else control.value = pick(junk);
    done += ` = ${JSON.stringify(control.value)}`;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    control.click();
  }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return { done, failure: document.querySelector("#failed:not([hidden]) #cause")?.textContent };
}

for (const seed of (process.env.MONKEY_SEEDS ?? "1").split(",").map(Number)) {
  test(`a thousand random taps, choices and junk cause no failure (seed ${seed})`, async ({ app, page }) => {
    test.slow();
    let state = seed;
    const chance = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    await app.open();
    await app.tap("Party of six");
    const trail = [];
    while (trail.length < STEPS) {
      const { done, failure } = await page.evaluate(step, { chances: Array.from({ length: 4 }, chance), junk: JUNK });
      trail.push(done);
      if (failure !== undefined || app.faults.length > 0) {
        throw new Error(`${failure ?? app.faults[0]}\nat step ${trail.length}, after:\n${trail.slice(-12).join("\n")}`);
      }
    }
    expect(new Set(trail).size).toBeGreaterThan(STEPS / 4);
    await app.reload();
    await expect(banner(app, "Damage")).toBeHidden();
  });
}
