#!/bin/sh
# Tests the playground of build/replyfit (or REPLYFIT_BIN) in the Chromium on PATH (or in CHROMIUM).
set -eu
cd "$(dirname "$0")/.."
. scripts/package-tools.sh
node --test tests/web/all.mjs
