#!/bin/sh
# Lints and type-checks the playground, then tests it in the Chromium on PATH (or in $CHROMIUM).
# Usage: scripts/test-web.sh [path/to/replyfit]
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
REPLYFIT_BIN=$(realpath "${1:-${REPLYFIT_BIN:-$root/build/replyfit}}")
export REPLYFIT_BIN
if [ ! -x "$REPLYFIT_BIN" ]; then
  echo "$REPLYFIT_BIN does not exist: build it, or give its path" >&2
  exit 2
fi

cd "$root/web"
npm ci --no-audit --no-fund
npm run --silent lint
npm run --silent test
