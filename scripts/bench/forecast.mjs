// The forecast worker, asked as the app asks it.
import { median, read } from "./tablet.mjs";

/** Runs in the page. Milliseconds to the first figure and to the last, five times over. @param {any} job */
async function ask({ lineup, trial }) {
  const worker = new Worker(`${document.documentElement.dataset.build}forecast.js`);
  /** @returns {Promise<string>} */
  const answer = () => new Promise((answered) => (worker.onmessage = ({ data }) => answered(data)));
  await answer();
  const runs = [];
  for (let id = 1; id <= 5; id++) {
    const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
    for (let done = false; !done; times.push(performance.now() - began)) {
      worker.postMessage(JSON.stringify(times.length ? [id, null, []] : [id, lineup, [trial]]));
      done = JSON.parse(await answer())[1].latest.fights === trial.fights;
    }
    runs.push([times[0], times[times.length - 1]]);
  }
  worker.terminate();
  return runs;
}

/** @param {import("./tablet.mjs").Bench} bench */
export async function forecast(bench) {
  const page = await bench.browser.newPage();
  await page.goto(bench.url);
  await page.waitForSelector("html[data-offline]");
  for (const [name, job] of Object.entries(read(bench, "questions"))) {
    const runs = await page.evaluate(ask, job);
    const [first, all] = [0, 1].map((which) => median(runs.map((run) => run[which])));
    const { fights } = job.trial;
    const rate = Math.round((fights / all) * 1000).toLocaleString("en");
    console.log(`${name}: first figure ${first.toFixed(0)} ms, ${fights.toLocaleString("en")} fights ${all.toFixed(0)} ms, ${rate} a second`);
  }
  await page.close();
}
