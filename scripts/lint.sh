#!/usr/bin/env bash
# Runs the formatters and linters on all code and the type checkers on the source, and fails if any
# of them does.
# Usage: scripts/lint.sh [c|python|javascript|shell]...
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/package-tools.sh
install_test_tools

failed=()
check() {
  echo "lint: $1"
  "${@:2}" || failed+=("$1")
}

# The project's files with these patterns, new ones included.
files() {
  git ls-files --cached --others --exclude-standard -- "$@"
}

# A file that CMake does not build here, such as an example, borrows the flags of its nearest.
# The analyzer follows fewer paths through a function than by default, which would take over ten minutes.
# Each file gets a process of its own: in a later file, the analyzer no longer knows va_start.
tidy() {
  local python_headers
  python_headers=$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
  CC=clang cmake -B build-lint -DREPLYFIT_TESTS=ON -DREPLYFIT_WERROR=ON -DREPLYFIT_LTO=OFF \
    -DCMAKE_C_COMPILER_LAUNCHER= >/dev/null || return
  files '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy --quiet -p build-lint \
    --extra-arg=-fno-caret-diagnostics "--extra-arg=-isystem$python_headers" \
    --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=max-nodes=8000
}

lint_c() {
  local sources
  mapfile -t sources < <(files '*.c' '*.h')
  check clang-format clang-format --dry-run --Werror "${sources[@]}"
  check clang-tidy tidy
}

lint_python() {
  local sources
  mapfile -t sources < <(files '*.py' '*.pyi' ':!tests')
  check ruff "$venv/bin/ruff" check --quiet
  check 'ruff format' "$venv/bin/ruff" format --quiet --check
  # The load benchmark imports the tests' mocks.
  check mypy env MYPYPATH=tests "$venv/bin/mypy" --strict --follow-imports=silent \
    --no-error-summary "${sources[@]}" tests/packages/typed_usage.py
}

lint_javascript() {
  check eslint node_modules/.bin/eslint --max-warnings 0
  check prettier node_modules/.bin/prettier --check --log-level warn \
    bindings examples web tests/packages tests/web src/cli/eval eslint.config.mjs
  check tsc node_modules/.bin/tsc
  check 'tsc on the playground' node_modules/.bin/tsc -p web
}

lint_shell() {
  local sources
  mapfile -t sources < <(files '*.sh' .ci/run)
  check shellcheck shellcheck --external-sources "${sources[@]}"
}

(($#)) || set -- shell python javascript c
for language; do "lint_$language"; done
if ((${#failed[@]})); then
  printf 'lint failed: %s\n' "${failed[@]}" >&2
  exit 1
fi
echo "lint: all passed"
