#!/bin/sh
# Measures the core's line coverage by the unit tests and the tests of the command, and fails if it
# is under 95%. The lines that never ran are listed in build-coverage/lines.txt.
# REPLYFIT_PACKS may name a finished build, whose compiled packs are then taken.
set -eu

cd "$(dirname "$0")/.."
build='build-coverage'
least=95

cmake -B $build --log-level=WARNING -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_C_FLAGS='-O0 --coverage' -DREPLYFIT_TESTS=ON "-DREPLYFIT_PACKS=${REPLYFIT_PACKS:-}" >/dev/null
cmake --build $build --parallel "$(getconf _NPROCESSORS_ONLN)"
find $build -name '*.gcda' -delete

# gcov's counters are not safe from threads.
ctest --test-dir $build --output-on-failure --no-tests=error --exclude-regex threads
REPLYFIT_BIN=$build/replyfit "${PYTHON:-/usr/bin/python3}" -m pytest -q -k 'not shipped_pack_is_whole' \
  tests/cli tests/wire tests/providers tests/abi/test_pack_format.py

# The pack compiler's run during the build has objects of its own, and does not count.
gcovr --root . --filter src/ --txt $build/lines.txt --print-summary --fail-under-line $least \
  $build/CMakeFiles/replyfit_core.dir
