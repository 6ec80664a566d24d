// Laying out, showing, walking and panning a dungeon.
import fs from "node:fs";
import { emptyTap, median, playing, timeTap, visit } from "./tablet.mjs";

/** @typedef {import("./tablet.mjs").Page} Page */
/** @typedef {import("./tablet.mjs").Bench} Bench */

/** Where `make bench` leaves `examples/layout.rs`, built as the app is. */
const LAYOUT = "target/layout/layout";

/** Runs in the page. The mean milliseconds for a level of ours and for Digger's on the same grid. @param {number[]} wasm */
function race(wasm) {
  const { wasm_bindgen: ours, ROT } = /** @type {any} */ (window);
  ours.initSync({ module: new Uint8Array(wasm) });
  const seeds = Array.from({ length: 100 }, (_, seed) => seed + 1);
  /** @param {(seed: number) => unknown} work */
  const mean = (work) => {
    seeds.forEach(work);
    const began = performance.now();
    seeds.forEach(work);
    return (performance.now() - began) / seeds.length;
  };
  return [12, 60].map((rooms) => {
    const grids = seeds.map((seed) => ours.grid(rooms, seed));
    const dig = (/** @type {number} */ seed) => (ROT.RNG.setSeed(seed), new ROT.Map.Digger(...grids[seed - 1]).create());
    return { rooms, grid: grids[0].join(" × "), ours: mean((seed) => ours.grid(rooms, seed)), digger: mean(dig) };
  });
}

/** @param {Bench} bench */
async function layouts({ browser }) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: "node_modules/rot-js/dist/rot.js" });
  await page.evaluate(`${fs.readFileSync(`${LAYOUT}.js`, "utf8")}; void (window.wasm_bindgen = wasm_bindgen);`);
  for (const { rooms, grid, ours, digger } of await page.evaluate(race, [...fs.readFileSync(`${LAYOUT}_bg.wasm`)])) {
    console.log(`A bare layout of ${rooms} rooms, on about ${grid}: ${ours.toFixed(2)} ms, and Digger ${digger.toFixed(2)} ms`);
  }
  await page.close();
}

/** Milliseconds from the tap until a new level is on the screen. @param {Page} page @param {number} rooms @param {number} seed */
async function generate(page, rooms, seed) {
  await visit(page, "#/world");
  for (const [label, number] of Object.entries({ Levels: 1, "Rooms a level": rooms, "Seed (or blank)": seed })) {
    await page.getByLabel(label, { exact: true }).fill(String(number));
    await page.keyboard.press("Enter");
  }
  await page.waitForTimeout(300);
  return timeTap(page.getByRole("button", { name: "Generate a dungeon" }));
}

/** Times walking out of the first room and back, by the list of ways out. @param {Page} page */
async function steps(page) {
  await page.getByRole("button", { name: "Enter it" }).tap();
  const times = [];
  for (const way of await page.getByRole("button", { name: /^(Go|Listen):/ }).all()) {
    for (let run = 0; run < 3; run++) {
      times.push(await timeTap(way));
      await timeTap(page.getByRole("button", { name: "Undo", exact: true }));
    }
  }
  return times;
}

/** Frames a second while a finger drags the map round a circle. @param {Page} page */
async function pan(page) {
  const box = /** @type {{ x: number, y: number, width: number, height: number }} */ (await page.locator(".map .frame").boundingBox());
  const finger = await page.context().newCDPSession(page);
  /** @param {"touchStart" | "touchMove"} type @param {number} turn */
  const touch = (type, turn) => finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: box.x + box.width / 2 + 150 * Math.cos(turn), y: box.y + box.height / 2 + 150 * Math.sin(turn) }] });
  await touch("touchStart", 0);
  let isDone = false;
  const rate = page.evaluate(async () => {
    const began = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < 180; frame++) await new Promise(requestAnimationFrame);
    return 180_000 / ((await new Promise(requestAnimationFrame)) - began);
  });
  void rate.then(() => (isDone = true));
  for (let turn = 0; !isDone; turn += 0.05) await touch("touchMove", turn);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return rate;
}

/** @param {Bench} bench */
export async function dungeon(bench) {
  await layouts(bench);
  let page = await playing(bench, "usual", 4);
  const [shown, walked] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let seed = 1; seed <= 5; seed++) {
    shown.push(await generate(page, 60, seed));
    walked.push(...(await steps(page)));
    await page.getByRole("button", { name: "Undo", exact: true }).tap();
  }
  console.log(`A stocked level of 60 rooms on the screen, slowed: ${median(shown).toFixed(0)} ms, and the first time ${shown[0].toFixed(0)} ms`);
  console.log(`A step on it, slowed: ${median(walked).toFixed(0)} ms, for a budget of ${(2.5 * (await emptyTap(bench, 4))).toFixed(0)} ms`);
  await page.context().close();

  page = await playing(bench, "usual", 1);
  console.log(`A stocked level of 200 rooms on the screen: ${(await generate(page, 200, 1)).toFixed(0)} ms`);
  console.log(`Panning all of it: ${(await pan(page)).toFixed(0)} frames a second`);
  for (let tap = 0; tap < 4; tap++) await page.getByRole("button", { name: "Zoom in" }).tap();
  console.log(`Panning it close up: ${(await pan(page)).toFixed(0)} frames a second`);
  await page.context().close();
}
