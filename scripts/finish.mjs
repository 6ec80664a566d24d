// Trunk's post-build hook. It splits and shrinks the wasm, moves the build into a folder named by its contents,
// writes the page's styles, scripts and security policy, and stamps the service worker.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { sprite } from "./pictures.mjs";

const site = /** @type {string} */ (process.env.TRUNK_STAGING_DIR);
const release = process.env.TRUNK_PROFILE === "release";
const FONT = "jost-latin-wght-normal.woff2";
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals", "reference-types", "multivalue"].map((feature) => `--enable-${feature}`);
// Like functions side by side compress better. Rust puts only the far end of its stack in low memory.
const SMALL = ["-Oz", "--low-memory-unused", "--reorder-functions-by-name"];
// Worth their time for the first file alone. They redraw its control flow, and keep repeats that gzip shrinks better.
const SMALLEST = ["-Oz", "--flatten", "--rereloop", "-Oz", ...SMALL, "--skip-pass=merge-similar-functions", "--one-caller-inline-max-function-size=50", "--always-inline-max-function-size=4", "--coalesce-locals-learning", "--reorder-locals"];
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];

/** @param {string} name */
const inSite = (name) => path.join(site, name);
/** @param {string} command @param {string[]} args */
const run = (command, ...args) => execFileSync(command, args, { stdio: "pipe", maxBuffer: 1 << 28, encoding: "utf8" });
/** @param {string | Buffer} data @param {"hex" | "base64"} encoding */
const digest = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** Redoes Trunk's binding step on the split wasm, which Trunk cannot make by itself. */
function split() {
  const target = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;
  run("wasm-split-cli", path.join(target, "wasm32-unknown-unknown/app/ironspike.wasm"), site, "--out-name", "ironspike");
  run("wasm-bindgen", inSite("ironspike.wasm"), "--out-dir", site, "--out-name", "ironspike", "--target", "web", "--keep-lld-exports", "--no-typescript");
  fs.rmSync(inSite("ironspike.wasm"));
}

/** A crate under Leptos exports stream classes that nothing calls, and exports are never removed by themselves. @param {string} file */
function dropUnusedExports(file) {
  const names = WebAssembly.Module.exports(new WebAssembly.Module(fs.readFileSync(file))).map(({ name }) => name);
  const roots = names.filter((name) => !name.includes("intounderlying")).map((name) => ({ name: `export ${name}`, export: name, root: true }));
  fs.writeFileSync(`${file}.json`, JSON.stringify(roots));
  run("wasm-metadce", file, "--graph-file", `${file}.json`, "--debuginfo", ...WASM_FEATURES, "-o", file);
  fs.rmSync(`${file}.json`);
}

/** wasm-bindgen's long names hold hashes, which gzip cannot shrink. A serial number of the same length serves as well. @param {string[]} files */
function numberNames(files) {
  const serials = new Map();
  const names = /(?<=__wbg_)\w+_[0-9a-f]{16}|(?<=wasm_bindgen_)[0-9a-f]+___convert__closures_\w+_true_/g;
  /** @param {string} name */
  const serial = (name) => serials.get(name) ?? serials.set(name, serials.size.toString(36).padStart(name.length, "_")).get(name);
  for (const file of files) fs.writeFileSync(file, fs.readFileSync(file, "latin1").replace(names, serial), "latin1");
}

/** @param {string} entry @param {import("esbuild").BuildOptions} more @returns {string} */
function bundle(entry, more = {}) {
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: release, target: BROWSERS, write: false, logLevel: "error", ...more });
  return /** @type {import("esbuild").OutputFile[]} */ (outputFiles)[0].text.trim();
}

if (fs.readFileSync(inSite("ironspike.js"), "utf8").includes("__wasm_split")) split();
const wasm = fs.readdirSync(site).filter((name) => name.endsWith(".wasm")).sort();
if (release) dropUnusedExports(inSite("ironspike_bg.wasm"));
for (const name of release ? wasm : []) {
  const passes = { "ironspike_bg.wasm": SMALLEST, "forecast_bg.wasm": ["-O3"] }[name] ?? SMALL;
  run("wasm-opt", ...passes, "--strip-debug", "--strip-producers", "--strip-target-features", ...WASM_FEATURES, inSite(name), "-o", inSite(name));
}
if (release) numberNames(["ironspike.js", ...wasm.filter((name) => !name.startsWith("forecast"))].map(inSite));

// The parts are found beside the module that loads them, which once inlined has no address of its own.
const start = bundle("web/start.js", {
  format: "esm",
  alias: { ironspike: inSite("ironspike.js") },
  define: { "import.meta.url": "buildFolder" },
  banner: { js: "const buildFolder=new URL(document.documentElement.dataset.build,location).href;" },
});
const rescue = bundle("web/rescue.js");
const style = bundle("style/main.css", { external: ["*.woff2"] });
for (const name of fs.readdirSync(site).filter((name) => /^(ironspike\.js|__wasm_split.*|snippets)$/.test(name))) fs.rmSync(inSite(name), { recursive: true });
fs.appendFileSync(inSite("forecast.js"), '\nwasm_bindgen({ module_or_path: "forecast_bg.wasm" }).catch(reportError);\n');
fs.copyFileSync("node_modules/@fontsource-variable/jost/LICENSE", inSite("jost-licence.txt"));
fs.writeFileSync(inSite("pictures.svg"), sprite());

const written = fs.readFileSync(inSite("index.html"), "utf8");
// The development server's own script needs its line breaks.
const template = release ? written.replace(/<!--.*?-->/gs, "").replace(/\n\s*/g, "") : written;
const parts = [...wasm, "forecast.js", "pictures.svg"];
const shared = fs.readdirSync(site).filter((name) => !parts.includes(name) && name !== "index.html").sort();
const contents = [...parts, ...shared].map((name) => digest(fs.readFileSync(inSite(name)), "hex"));
const build = `build-${digest([template, start, rescue, style, fs.readFileSync("web/sw.js", "utf8"), ...contents].join(), "hex").slice(0, 12)}/`;
fs.mkdirSync(inSite(build));
for (const name of parts) fs.renameSync(inSite(name), inSite(build + name));

/** @param {string} text */
const hashed = (text) => `'sha256-${digest(text, "base64")}'`;
const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${hashed(start)} ${hashed(rescue)}; style-src ${hashed(style)}; object-src 'none'; base-uri 'none'; form-action 'none'`;
// Trunk's development server adds a script of its own, which the policy would block.
const guard = release ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : "";
const page = template
  .replace(/<html[^>]*/, (tag) => `${tag} data-build="${build}"${release ? "" : " data-development"}`)
  .replace(/<meta charset[^>]*>/, (tag) => `${tag}${guard}<link rel="preload" href="${build}ironspike_bg.wasm" as="fetch" crossorigin>`)
  .replace("</head>", () => `<style>${style}</style></head>`)
  .replace("</body>", () => `<script>${rescue}</script><script type="module">${start}</script></body>`);
fs.writeFileSync(inSite("index.html"), page);

const files = ["./", ...shared, ...parts.map((name) => build + name)];
fs.writeFileSync(inSite("sw.js"), bundle("web/sw.js", { banner: { js: `const BUILD=${JSON.stringify(build)},FILES=${JSON.stringify(files)};` } }));

if (release) {
  /** @param {string[]} names */
  const gzip = (names) => names.reduce((sum, name) => sum + gzipSync(fs.readFileSync(inSite(name))).length, 0).toLocaleString("en");
  const later = wasm.filter((name) => !/^(ironspike|forecast)/.test(name)).map((name) => build + name);
  console.log(`Gzip bytes before first use: ${gzip(["index.html", `${build}ironspike_bg.wasm`])}`);
  console.log(`Loaded afterwards: ${gzip(later)} in ${later.length} parts, ${gzip([`${build}forecast_bg.wasm`])} for the forecast, ${gzip([`${build}pictures.svg`])} for the pictures, ${gzip([FONT])} for the font`);
}
