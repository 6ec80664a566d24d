#!/usr/bin/env bash
# Runs a command with the build tools on PATH, first installing any that are missing.
# They are kept outside the checkout, because two of them take minutes to compile.
set -euo pipefail
cd "$(dirname "$0")/.."

cache="${IRONSPIKE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ironspike}"
target=wasm32-unknown-unknown
export PATH="$cache/cargo/bin:$cache/node/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }
has_wasm() { [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; }
# The tools' own speed hardly matters, and a light build of them takes a third of the time.
cargo_install() { CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --locked --root "$cache/cargo" "$@"; }

if ! has_wasm && { [ -d "$cache/conda" ] || has micromamba; }; then
  [ -x "$cache/conda/bin/trunk" ] || micromamba create --yes --quiet --prefix "$cache/conda" --channel conda-forge \
    rust=1.96.0 "rust-std-$target=1.96.0" trunk=0.21.14 binaryen
  export PATH="$cache/conda/bin:$PATH"
elif ! has_wasm; then
  rustup target add "$target"
  rustup component add clippy rustfmt
fi

bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] || cargo_install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
has wasm-split-cli || cargo_install wasm_split_cli_support --version 0.2.4 --features build-binary
has trunk || cargo_install trunk --version 0.21.14
has wasm-opt || npm install --no-audit --no-fund --prefix "$cache/node" binaryen
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
cargo fetch --locked --quiet

exec "$@"
