// Times the release build in Chromium: `node scripts/bench/main.mjs CAMPAIGNS [start] [taps] [loads] [forecast] [dungeon]`.
import os from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../chromium.mjs";
import { serve } from "../server.mjs";
import { dungeon } from "./dungeon.mjs";
import { forecast } from "./forecast.mjs";
import { loads } from "./loads.mjs";
import { start } from "./start.mjs";
import { taps } from "./taps.mjs";

const [campaigns, ...wanted] = process.argv.slice(2);
const site = await serve("dist");
const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()} on ${os.cpus().length} cores of ${os.cpus()[0].model}`);
for (const [name, bench] of Object.entries({ start, taps, loads, forecast, dungeon })) {
  if (wanted.length === 0 || wanted.includes(name)) await bench({ browser, url: site.url, campaigns });
}
await browser.close();
await site.stop();
