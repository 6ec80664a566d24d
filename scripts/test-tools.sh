#!/usr/bin/env bash
# Installs what the tests need besides the build tools: Chromium, and where it can, WebKit and ShellCheck.
set -euo pipefail
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null; }
can_apt() { has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }; }
apt_install() {
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
  "${root[@]}" apt-get update -qq && "${root[@]}" apt-get install -qq --yes "$@" >/dev/null
}

if ! { has chromium || has chromium-browser || has google-chrome; }; then
  if can_apt && grep -q '^ID=debian' /etc/os-release; then apt_install chromium; else npx playwright install chromium; fi
fi
if ! { has WebKitWebDriver && has xvfb-run && has xauth; } && can_apt; then
  apt_install webkit2gtk-driver xvfb xauth || echo "WebKit's driver could not be installed."
fi
if ! has shellcheck; then
  if can_apt; then apt_install shellcheck; elif has brew; then brew install shellcheck; fi
fi
