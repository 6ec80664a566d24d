import fs from "node:fs";
import path from "node:path";

/** @param {string} name @returns {string | undefined} */
export function onPath(name) {
  return (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
}

/** Launches the Chromium that is on PATH, or with none Playwright's own. */
export function chromiumOptions() {
  return { executablePath: ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean) };
}
