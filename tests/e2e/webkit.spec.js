// The core journey in WebKit, the iPad's engine, driven over plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { onPath } from "../../scripts/chromium.mjs";
import { expect, seedDice, test as base } from "./app.js";

const missing = ["WebKitWebDriver", "xvfb-run"].filter((program) => !onPath(program));

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Where Debian keeps WebKit's small browser. Elsewhere the driver finds its own. */
function miniBrowser() {
  const places = fs.readdirSync("/usr/lib").flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`));
  return places.find((file) => fs.existsSync(file));
}

async function send(url, body, method = body ? "POST" : "GET") {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

class WebKit {
  constructor(address) {
    this.command = (path, body = {}) => send(address + path, body);
  }

  /** Calls a function in the page. */
  run(action, ...args) {
    return this.command("/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  shows(selector, pattern) {
    return expect.poll(() => this.text(selector)).toMatch(pattern);
  }

  /** Waits until every part has arrived and the offline copy is made. */
  settled() {
    return expect.poll(() => this.text("html[data-ready][data-loaded][data-checked][data-offline] nav"), { timeout: 60_000 }).toContain("Party");
  }

  /** Clicks the first button or link whose name starts so. */
  async tap(name) {
    const find = () => this.run((name) => [...document.querySelectorAll("html:not(:has(main[aria-busy=true])) :is(button, a)")].find((control) => (control.ariaLabel ?? control.textContent).startsWith(name)), name);
    let control;
    await expect.poll(async () => (control = await find()), { message: `Looking for ${name}` }).toBeTruthy();
    await this.command(`/element/${Object.values(control)[0]}/click`);
  }
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { detached: true, stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    try {
      await expect(() => send(`${address}/status`)).toPass({ timeout: 30_000 });
      const binary = miniBrowser();
      const options = binary ? { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } : {};
      const { sessionId } = await send(`${address}/session`, { capabilities: { alwaysMatch: options } });
      await use(new WebKit(`${address}/session/${sessionId}`));
      await send(`${address}/session/${sessionId}`, undefined, "DELETE");
    } finally {
      // The display, the driver and the browser are all in the group that was started above.
      if (driver.exitCode === null) process.kill(-driver.pid);
    }
  },
});

const reason = `The WebKit journey is skipped, because ${missing.join(" and ")} cannot be found. On Debian, install webkit2gtk-driver, xvfb and xauth.`;
if (missing.length > 0) console.log(reason);
test.skip(missing.length > 0, reason);

test("in WebKit a party is made, buys, rolls and fights, and a reload finds the fight as it was", async ({ webkit, site }) => {
  const stored = () => webkit.run(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("ironspike:main:"))));
  await webkit.command("/url", { url: site.url });
  await webkit.settled();
  // The app draws each seed one action ahead, so this roll uses up the last that is left to chance.
  await webkit.run(seedDice, 1974);
  await webkit.tap("d20");
  await webkit.shows("footer .said", /d20/);

  await webkit.tap("Party of six");
  await webkit.shows("main", /6 in the party/);
  // A character who is rolled step by step has all their gold, whatever the dice say.
  await webkit.tap("Roll step by step");
  await webkit.tap("Add to the party");
  await webkit.shows("footer .said", /joins the party/);
  await webkit.tap("Shop");
  await webkit.tap("Gear");
  await webkit.tap("Buy Torches");
  await webkit.shows("footer .said", /torches/i);

  await webkit.tap("Encounter");
  await webkit.tap("Roll encounter");
  await webkit.shows("main", /\d fights/);
  await webkit.tap("Start the fight");
  await webkit.shows("main h1", /^Round/);
  const started = await stored();
  await webkit.tap("More");
  await webkit.tap("Finish the round");
  await expect.poll(stored).not.toEqual(started);

  const [round, figures, saved] = [await webkit.text("main h1"), await webkit.text("main .ranks"), await stored()];
  await webkit.command("/refresh");
  await webkit.settled();
  expect([await webkit.text("main h1"), await webkit.text("main .ranks"), await stored()]).toEqual([round, figures, saved]);
  expect(await webkit.text("footer .saved")).toBe("Saved");
});
