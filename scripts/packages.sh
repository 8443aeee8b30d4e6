#!/bin/sh
# Builds the npm tarball, the wheel and the sdist into dist/.
set -eu
cd "$(dirname "$0")/.."
. scripts/package-tools.sh

mkdir -p dist
rm -f dist/replyfit-*
npm pack --loglevel error --pack-destination dist >/dev/null
# The wheel is built from the sdist, which proves the sdist whole.
log=build-packages/python.log
"$venv/bin/python" -m build --no-isolation --outdir dist >"$log" 2>&1 || { cat "$log"; exit 1; }
ls -l dist/replyfit-*
