#!/usr/bin/env bash
# Runs a command with the right version of each build tool on PATH, first installing any that is missing.
# They are kept outside the checkout, because some have to be compiled.
set -euo pipefail
cd "$(dirname "$0")/.."

oldest_node=26
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
trunk=0.22.1
binaryen=121
splitter=0.2.4
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
target=wasm32-unknown-unknown

cache="${IRONSPIKE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ironspike}"
[[ $cache == /* ]] || cache="$PWD/$cache"
ours="$cache/trunk-$trunk/bin:$cache/binaryen-$binaryen/bin:$cache/cargo/bin:$cache/node/node_modules/.bin"

has() { command -v "$1" >/dev/null; }
stop() {
  printf '%s\n' "$@" >&2
  exit 1
}
version() { [[ $("$1" --version 2>/dev/null) =~ [0-9][0-9.]* ]] && echo "${BASH_REMATCH[0]}"; }
is() { [ "$(version "$1")" = "$2" ]; }
at_least() { [ "$(printf '%s\n' "$(version "$1")" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | sed q)" = "$2" ]; }
found() { if has "$1"; then echo "$(command -v "$1") is version $(version "$1")"; else echo "$1 is not on PATH"; fi; }

has_target() { [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; }
binaryen_fits() { is wasm-opt "$binaryen" && has wasm-metadce; }

from_conda() {
  has micromamba || return
  echo "Fetching ${*:2} from conda-forge." >&2
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$cache/$1" "${@:2}"
}
# The tools' own speed hardly matters, and an unoptimised build takes a fraction of the time.
from_source() {
  echo "Compiling $1 $2. This is needed only once." >&2
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --locked --force --no-default-features --root "$cache/cargo" "$1" --version "$2" "${@:3}"
}

# What only the user can mend comes first, so that nobody waits for a compile to hear of it.
at_least node "$oldest_node" || stop "Ironspike needs Node $oldest_node or later, but $(found node)." "Install a current one: https://nodejs.org"
has npm || stop "Ironspike needs npm, which some systems package apart from Node. Install it."
has cc || stop "Rust needs a C compiler to link, but cc is not on PATH." "Install GCC or Clang (on macOS: xcode-select --install)."

at_least rustc "$oldest_rust" ||
  stop "Ironspike needs Rust $oldest_rust or later, but $(found rustc)." "Run 'rustup update', or install rustup (https://rustup.rs)."
if ! has_target && has rustup; then rustup target add "$target" && rustup component add clippy rustfmt; fi || true
has_target || stop "Ironspike needs Rust's $target target, which $(command -v rustc) lacks. Do one of these:" \
  "  - Install the target from where that Rust came (Arch: rust-wasm; Fedora: rust-std-static-$target)." \
  "  - Install rustup (https://rustup.rs), and put its rustc first on PATH."
export PATH="$ours:$PATH"

binaryen_fits || from_conda "binaryen-$binaryen" "binaryen=$binaryen" ||
  npm install --no-audit --no-fund --prefix "$cache/node" "binaryen@$binaryen.0.0"
binaryen_fits || stop "Ironspike needs Binaryen $binaryen, but $(found wasm-opt)." "Delete $cache and try again."
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
cargo fetch --locked --quiet

# GCC 16 rejects the AVX-512 code in the libdeflate that Trunk locks. These switches leave that code out.
no_avx512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
is trunk "$trunk" || from_conda "trunk-$trunk" "trunk=$trunk" || CFLAGS="${CFLAGS:-} $no_avx512" from_source trunk "$trunk" --bin trunk --features rustls ||
  stop "Trunk did not compile. Put a ready-built Trunk $trunk on PATH."
is wasm-bindgen "$bindgen" || from_source wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
# The splitter cannot tell its version, so only Cargo's record of our own copy will do.
{ [ -x "$cache/cargo/bin/wasm-split-cli" ] && grep -q "^\"wasm_split_cli_support $splitter " "$cache/cargo/.crates.toml"; } ||
  from_source wasm_split_cli_support "$splitter" --features build-binary

exec "$@"
