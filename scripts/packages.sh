#!/bin/sh
# Builds the npm tarball, the wheel and the sdist into dist/.
set -eu
cd "$(dirname "$0")/.."
. scripts/package-tools.sh

mkdir -p dist
rm -f dist/replyfit-*
npm pack --loglevel error --pack-destination dist >/dev/null

# The wheel is built from the sdist, which proves the sdist whole. With the compiler and the folder
# named as `make` names them, ccache can reuse its objects.
log=build-packages/python.log
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
TMPDIR=$scratch CCACHE_BASEDIR=$scratch SKBUILD_BUILD_DIR=build CC=${CC:-cc} \
  "$venv/bin/python" -m build --no-isolation --outdir dist >"$log" 2>&1 || { cat "$log"; exit 1; }

# A plain Linux tag promises nothing. auditwheel gives the oldest manylinux or musllinux tag that the
# extension's symbols allow. The wheel takes in no library, so nothing needs patching.
for wheel in dist/replyfit-*-linux_*.whl; do
  [ -f "$wheel" ] || continue
  if "$venv/bin/auditwheel" repair --patcher none --wheel-dir dist "$wheel" >>"$log" 2>&1; then
    rm "$wheel"
  else
    echo "replyfit: auditwheel failed, so the wheel is for machines like this one only: see $log" >&2
  fi
done
ls -l dist/replyfit-*
