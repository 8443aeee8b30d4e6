#!/bin/sh
# Builds the libFuzzer targets of tests/fuzz under ASan and UBSan, and runs them one at a time.
# Usage: scripts/fuzz.sh [SECONDS] [TARGET...]
# Without SECONDS, each makes a fixed number of runs from a fixed seed. With it, each runs that long
# and keeps its corpus for the next time. Everything is written under build-fuzz, or under
# FUZZ_BUILD, which names a build that has been configured with those sanitizers and fuzzer-no-link.
set -eu

cd "$(dirname "$0")/.."
build=${FUZZ_BUILD:-build-fuzz}
seconds=
case ${1:-} in [0-9]*) seconds=$1 && shift ;; esac
# shellcheck disable=SC2046 # the names hold no spaces
[ $# -gt 0 ] || set -- $(basename -s .c tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')
for target; do
  if [ ! -f "tests/fuzz/fuzz_$target.c" ]; then
    echo "there is no target '$target': see tests/fuzz" >&2
    exit 2
  fi
done

[ -n "${FUZZ_BUILD:-}" ] ||
  cmake -B "$build" --log-level=WARNING -DCMAKE_C_COMPILER="${CLANG:-clang}" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS=-O1 -DREPLYFIT_SANITIZE=address,undefined,fuzzer-no-link -DREPLYFIT_TESTS=ON \
    -DREPLYFIT_CLI=ON >/dev/null
# shellcheck disable=SC2046
cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target $(printf 'fuzz_%s ' "$@")

# libFuzzer takes 16,384 entries, so only a full language gives words, and only its first.
for examples in lang/*/examples.csv; do
  grep -hv '^#' "${examples%/*}"/*.pack | LC_ALL=C tr -s '][ |()"\\^$<>=,\t\r' '\n' |
    LC_ALL=C awk '
      BEGIN { for (i = 1; i < 256; i++) escaped[sprintf("%c", i)] = sprintf("\\x%02x", i) }
      length && length < 60 && !seen[$0]++ && ++count <= 650 {
        word = ""
        for (i = 1; i <= length; i++) word = word escaped[substr($0, i, 1)]
        print "\" " word "\""
      }'
done | cat tests/fuzz/syntax.dict - >"$build/words.dict"

# Writes each conversation of the scenarios to a file of its own, after its question.
# shellcheck disable=SC2016 # the program is for awk
split_scenarios() {
  find tests/scenarios -name '*.txt' | sort | xargs awk -v folder="$1" '
    FNR == 1 { ask = ""; with = "" }
    /^(menu|ask) / { ask = $0 "\n" }
    /^with / { with = $0 "\n" }
    /^> / { close(file); file = folder "/" ++count; printf "%s%s", ask, with >file }
    /^[>+] / { split($0, part, / :: /); print part[1] (part[3] ? " :: - :: " part[3] : "") >file }'
}

# Writes each bot's message of the scenarios to a file of its own, after its language and reply.
# shellcheck disable=SC2016 # the program is for awk
split_messages() {
  awk -v folder="$1" '
    /^with / { lang = $3; gsub(/[^a-z]/, "", lang) }
    match($0, /"said": "([^"\\]|\\.)*"/) {
      message = substr($0, RSTART + 9, RLENGTH - 10)
      gsub(/\\n/, "\n", message)
      gsub(/\\"/, "\"", message)
      file = folder "/" ++count
      printf "%s\n%s\n%s", lang ? lang : "en", $2, message >file
      close(file)
    }' tests/scenarios/said*.txt
}

for target; do
  seeds=$build/seeds/$target
  rm -rf "$seeds"
  mkdir -p "$seeds" "$build/corpus/$target"
  [ ! -d "tests/fuzz/seeds/$target" ] || cp "tests/fuzz/seeds/$target"/* "$seeds"
  dictionary=tests/fuzz/syntax.dict runs=3000
  case $target in
    conversation)
      split_scenarios "$seeds" && dictionary=$build/words.dict runs=2000
      # All the seeds together would outlast a short run, and the other tests play them too.
      [ -n "$seconds" ] || rm "$seeds"/*[1-9] "$seeds"/*[13579]0
      ;;
    request | state) dictionary=$build/words.dict ;;
    said) split_messages "$seeds" && dictionary=$build/words.dict runs=1500 ;;
    value) dictionary=$build/words.dict runs=500 ;;
    config) cp tests/fixtures/config/* "$seeds" ;;
    pack) cp tests/fixtures/packs/* "$seeds" && runs=500 ;;
    command) cp tests/fuzz/seeds/csv/* "$seeds" && runs=500 ;;
    compiled) runs=500 ;;
    model) runs=1000 ;;
  esac
  extent="-seed=1 -runs=$runs"
  [ -z "$seconds" ] || extent="-max_total_time=$seconds $build/corpus/$target"
  log=$build/$target.log
  # shellcheck disable=SC2086 # $extent is several arguments
  if ! "$build/fuzz_$target" -dict="$dictionary" -max_len=4096 -timeout=60 \
    -artifact_prefix="$build/$target-" $extent "$seeds" >"$log" 2>&1; then
    grep -v '^#[0-9]' "$log" | tail -n 80 >&2
    exit 1
  fi
  echo "$target: $(grep '^Done' "$log")"
done
