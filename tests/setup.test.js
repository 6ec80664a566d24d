// Runs scripts/with-tools.sh on pretend machines, whose tools only record what they were asked to do.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";

const BINDGEN = fs.readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];
const says = (text) => `echo "${text}"`;
const rustc = (version, libraries = "$HOME") => `if [ "$1" = --version ]; then echo "rustc ${version} (abc 2026-04-14)"; else echo "${libraries}"; fi`;
const NO_TARGET = rustc("1.100.0", "$HOME/wasm");
const INSTALLER = `
echo "\${0##*/} $*" >>"$HOME/log"
put() { mkdir -p "\${1%/*}"; printf '#!/bin/sh\\n%s\\n' "$2" >"$1"; chmod +x "$1"; }
binaryen() { put "$1/wasm-opt" "echo wasm-opt version 121"; put "$1/wasm-metadce" :; }
cache=$IRONSPIKE_TOOLS`;

const CARGO = `${INSTALLER}
case "$*" in
  *" trunk --version 0.22.1"*)
    case "$(cc --version) $CFLAGS" in *SUPPORT_AVX512VNNI*SUPPORT_VPCLMULQDQ*) ;; *" 16."*) exit 101 ;; esac
    put "$cache/cargo/bin/trunk" "echo trunk 0.22.1" ;;
  *"wasm-bindgen-cli --version ${BINDGEN}"*) put "$cache/cargo/bin/wasm-bindgen" "echo wasm-bindgen ${BINDGEN}" ;;
  *"wasm_split_cli_support --version 0.2.4"*)
    put "$cache/cargo/bin/wasm-split-cli" :
    echo '"wasm_split_cli_support 0.2.4 (registry)" = []' >"$cache/cargo/.crates.toml" ;;
esac`;
const NPM = `${INSTALLER}
case "$*" in
  ci*) put node_modules/.package-lock.json "" ;;
  *binaryen@121.0.0) binaryen "$cache/node/node_modules/.bin" ;;
esac`;
const MICROMAMBA = `${INSTALLER}
while [ "$1" != --prefix ]; do shift; done
case $3 in
  trunk=0.22.1) put "$2/bin/trunk" "echo trunk 0.22.1" ;;
  binaryen=121) binaryen "$2/bin" ;;
esac`;

/** A machine with Node, Rust and a C compiler. `tools` adds to them, or takes one away with null. */
function machine(context, tools = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "iron spike "));
  context.after(() => fs.rmSync(home, { recursive: true }));
  const at = (name) => path.join(home, name);
  for (const file of ["scripts/with-tools.sh", "Cargo.toml", "Cargo.lock"]) fs.cpSync(file, at(file));
  fs.mkdirSync(at("bin"));
  for (const name of ["bash", "chmod", "dirname", "grep", "mkdir", "sed", "sort"]) {
    fs.symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), at(`bin/${name}`));
  }
  const all = { node: says("v26.0.0"), npm: NPM, rustc: rustc("1.100.0"), cargo: CARGO, cc: says("cc (GCC) 12.2.0"), ...tools };
  for (const [name, body] of Object.entries(all)) if (body) fs.writeFileSync(at(`bin/${name}`), `#!/bin/sh\n${body}\n`, { mode: 0o755 });

  return (tool) => {
    fs.writeFileSync(at("log"), "");
    const env = { PATH: at("bin"), HOME: home, IRONSPIKE_TOOLS: at("tools") };
    const { status, stdout, stderr } = spawnSync(at("scripts/with-tools.sh"), [tool, "--version"], { env, encoding: "utf8" });
    return { status, stdout, stderr, log: fs.readFileSync(at("log"), "utf8") };
  };
}

for (const [name, tool, found, wanted] of [
  ["an old wasm-opt", "wasm-opt", "wasm-opt version 108", "wasm-opt version 121"],
  ["another Trunk", "trunk", "trunk 0.17.5", "trunk 0.22.1"],
  ["another wasm-bindgen", "wasm-bindgen", "wasm-bindgen 0.2.100", `wasm-bindgen ${BINDGEN}`],
  ["a splitter of unknown version", "wasm-split-cli", "a stranger", ""],
]) {
  test(`${name} on PATH is passed over`, (context) => {
    const { status, stdout } = machine(context, { [tool]: says(found), "wasm-metadce": ":" })(tool);
    assert.deepEqual([status, stdout.trim()], [0, wanted]);
  });
}

test("Trunk compiles with GCC 16", (context) => {
  assert.equal(machine(context, { cc: says("cc (GCC) 16.2.0") })("trunk").stdout, "trunk 0.22.1\n");
});

test("Trunk is fetched ready-built where micromamba can, and compiled where it cannot", (context) => {
  const fetched = machine(context, { micromamba: MICROMAMBA })("trunk");
  assert.equal(fetched.stdout, "trunk 0.22.1\n");
  assert.doesNotMatch(fetched.log, /cargo install .* trunk /);
  assert.equal(machine(context, { micromamba: "exit 1" })("trunk").stdout, "trunk 0.22.1\n");
});

for (const [name, tools, cure] of [
  ["a Rust with no wasm target and no rustup", { rustc: NO_TARGET }, /wasm32-unknown-unknown target.*Install rustup/s],
  ["a rustup that serves another Rust", { rustc: NO_TARGET, rustup: ":" }, /put its rustc first on PATH/],
  ["an old Rust", { rustc: rustc("1.99.0") }, /is version 1\.99\.0.*rustup update/s],
  ["no Rust", { rustc: null }, /rustc is not on PATH.*install rustup/s],
  ["an old Node", { node: says("v24.9.0") }, /Node 26 or later.*is version 24\.9\.0/],
  ["no npm", { npm: null }, /needs npm/],
  ["no C compiler", { cc: null }, /Install GCC or Clang/],
]) {
  test(`with ${name}, the cure is named before anything is installed`, (context) => {
    const { status, stderr, log } = machine(context, tools)("trunk");
    assert.deepEqual([status, log], [1, ""]);
    assert.match(stderr, cure);
  });
}

test("a missing wasm target comes from rustup", (context) => {
  const { stdout } = machine(context, { rustc: NO_TARGET, rustup: 'mkdir -p "$HOME/wasm"' })("rustc");
  assert.match(stdout, /1\.100\.0/);
});

test("a second run installs nothing", (context) => {
  for (const tools of [{}, { micromamba: MICROMAMBA }]) {
    const run = machine(context, tools);
    assert.match(run("trunk").log, /cargo install/);
    assert.equal(run("trunk").log, "cargo fetch --locked --quiet\n");
  }
});
