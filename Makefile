TOOLS := scripts/with-tools.sh
WASM := --target wasm32-unknown-unknown

.PHONY: serve dist test lint test-setup test-rules test-browser bench test-tools

serve: dist
	node scripts/server.mjs

dist:
	$(TOOLS) trunk build --release --offline --features split

test: lint test-setup test-rules test-browser

test-tools:
	$(TOOLS) scripts/test-tools.sh

lint: test-tools
	$(TOOLS) cargo fmt --check
	$(TOOLS) cargo clippy --all-targets -- -D warnings
	$(TOOLS) cargo clippy --all-targets $(WASM) -- -D warnings
	$(TOOLS) cargo clippy --bins --features split $(WASM) -- -D warnings
	npx eslint .
	npx tsc --project web/jsconfig.json && npx tsc --project web/jsconfig.worker.json && npx tsc --project scripts/jsconfig.json
	@if command -v shellcheck >/dev/null; then shellcheck scripts/*.sh .ci/run; else echo "SKIPPED: ShellCheck is not installed."; fi

test-setup:
	node --test tests/setup.test.js

test-rules:
	$(TOOLS) cargo test

test-browser: dist test-tools
	npx playwright test

bench: dist test-tools
	$(TOOLS) cargo bench --bench rules
	$(TOOLS) cargo run --quiet --release --example campaigns -- target/campaigns
	$(TOOLS) cargo build --quiet --profile app --example layout $(WASM)
	$(TOOLS) wasm-bindgen --target no-modules --out-dir target/layout target/wasm32-unknown-unknown/app/examples/layout.wasm
	node scripts/bench/main.mjs target/campaigns
