#!/bin/sh
# Builds and tests the npm and Python packages and their examples. Arguments go to pytest.
# Needs the built command (build/replyfit, or REPLYFIT_BIN), chromium and redis-server or
# valkey-server. The cases in $REPLYFIT_SHARED/data/dev (../shared by default) join the parity test
# if they are there.
set -eu
cd "$(dirname "$0")/.."
. scripts/package-tools.sh
install_test_tools
install_frameworks
install_runtimes

# The install from git reuses the tarball's objects. With CCACHE_DEPEND, a miss does not run the
# preprocessor twice.
if command -v ccache >/dev/null; then
  export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_BASEDIR="$PWD"
fi
# Or each of the tests' many processes would compile the frameworks anew.
unset PYTHONDONTWRITEBYTECODE
SKBUILD_CMAKE_DEFINE=REPLYFIT_WERROR=ON scripts/packages.sh
"$venv/bin/pip" install --quiet --force-reinstall --no-index dist/replyfit-*.whl

REPLYFIT_PACKAGES=1 "$venv/bin/python" -m pytest -q tests/packages "$@"
