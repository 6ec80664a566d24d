// Makes the sprite of the app's pictures from the game-icons set.
import { createRequire } from "node:module";
import { optimize } from "svgo";

const require = createRequire(import.meta.url);
/** @type {{ width: number, height: number, icons: Record<string, { body: string, hidden?: boolean }> }} */
const SET = require("@iconify-json/game-icons/icons.json");
// The grid is 512 wide, so whole numbers look the same, provided that curves are not redrawn as arcs, which then swell.
const PATHS = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } };

/**
 * One SVG file with a symbol for each id. Each drawing is held once, and takes `currentColor`.
 * @param {Record<string, string>} chosen The icon's name for each of our ids.
 * @returns {string}
 */
export function sprite(chosen = require("../web/pictures.json")) {
  // The set keeps withdrawn icons as hidden entries, which may be blank.
  const unknown = Object.entries(chosen).filter(([, name]) => !Object.hasOwn(SET.icons, name) || SET.icons[name].hidden);
  if (unknown.length) {
    const list = unknown.map(([id, name]) => `"${name}" (for ${id})`).join(", ");
    throw new Error(`web/pictures.json names icons that @iconify-json/game-icons lacks: ${list}`);
  }
  const names = [...new Set(Object.values(chosen))];
  const drawings = names.map((name, number) => `<g id="_${number}">${SET.icons[name].body}</g>`);
  const symbols = Object.entries(chosen).map(([id, name]) => `<symbol id="${id}" viewBox="0 0 ${SET.width} ${SET.height}"><use href="#_${names.indexOf(name)}"/></symbol>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><defs>${drawings.join("")}</defs>${symbols.join("")}</svg>`;
  return optimize(svg, { plugins: [{ name: "convertPathData", params: PATHS }] }).data;
}
