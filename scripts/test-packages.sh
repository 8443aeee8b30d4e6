#!/bin/sh
# Builds, lints and tests the npm and Python packages and their examples. Arguments go to pytest.
# Needs the built command (build/replyfit, or REPLYFIT_BIN) and chromium. The cases in
# $REPLYFIT_SHARED/data/dev (../shared by default) join the parity test if they are there.
set -eu
cd "$(dirname "$0")/.."
. scripts/package-tools.sh
install_for tests/packages/requirements.txt "$venv/.test" \
  "$venv/bin/pip" install --quiet -r tests/packages/requirements.txt

# The tests build the core several times over.
if command -v ccache >/dev/null; then
  export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_NOHASHDIR=1
fi
SKBUILD_CMAKE_DEFINE=REPLYFIT_WERROR=ON scripts/packages.sh
"$venv/bin/pip" install --quiet --force-reinstall --no-index dist/replyfit-*.whl

python_files="bindings/python examples/agent examples/fastapi"
npm run --silent lint
# shellcheck disable=SC2086
{
  "$venv/bin/ruff" check --quiet $python_files tests/packages
  "$venv/bin/ruff" format --quiet --check $python_files tests/packages
  "$venv/bin/mypy" --strict $python_files tests/packages/typed_usage.py
}

REPLYFIT_PACKAGES=1 "$venv/bin/python" -m pytest -q tests/packages "$@"
