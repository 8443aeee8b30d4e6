#!/usr/bin/env bash
# Installs the Debian packages that the named jobs need and this machine lacks. Without apt-get it
# names them and fails.
# Usage: scripts/need.sh JOB...
set -euo pipefail

# A package, how to tell that it or its like is here, and the jobs that need it.
table='
gcc                     command        cc             build
libc6-dev               libc           -              build
make                    command        make           build
cmake                   command        cmake          build
pkg-config              command        pkg-config     build
libcurl4-openssl-dev    library        libcurl        build
libedit-dev             library        libedit        build
libmicrohttpd-dev       library        libmicrohttpd  build
libcmocka-dev           library        cmocka         test lint
libjansson-dev          library        jansson        test lint
libicu-dev              library        icu-i18n       test lint
libcmark-gfm-dev        library        libcmark-gfm   test lint
libcmark-gfm-extensions-dev  c-header  cmark-gfm-core-extensions.h  test lint
python3-pytest          test-module    pytest         test
python3-jsonschema      test-module    jsonschema     test
nginx-light             command        nginx          test
openssl                 command        openssl        test packages
python3                 command        python3        model bench
nodejs                  command        node           lint web packages bench
npm                     command        npm            lint web packages bench
python3-venv            module         ensurepip      lint packages cross
python3-dev             python-header  Python.h       lint packages
clang                   command        clang          packages fuzz lint
lld                     command        wasm-ld        packages
wasi-libc               wasm           -c             packages
libclang-rt-dev-wasm32  wasm           -s             packages
binaryen                command        wasm-opt       packages
libclang-rt-dev         fuzzer         -              fuzz
clang-format            command        clang-format   lint
clang-tidy              command        clang-tidy     lint
shellcheck              command        shellcheck     lint
redis-server            command        redis-server   sessions
chromium                command        chromium       web
gcovr                   command        gcovr          coverage
musl                    file           /lib/ld-musl-x86_64.so.1  cross
mingw-w64-x86-64-dev    file           /usr/x86_64-w64-mingw32/lib/crt2.o  cross
file                    command        file           cross
python3-pip             module         pip            cross
wrk                     command        wrk            load
ccache                  command        ccache         ci
ninja-build             command        ninja          ci
'

# compiles SOURCE COMPILER FLAG...
compiles() {
  local output status=0
  output=$(mktemp)
  "${@:2}" -x c - -o "$output" <<<"$1" || status=$?
  rm -f "$output"
  return "$status"
}

is_here() {
  local program=$'#include <stdlib.h>\nint main(void) { return 0; }'
  case $1 in
  command) PATH=$PATH:/usr/sbin command -v "$2" ;;
  file) test -e "$2" ;;
  library) pkg-config --exists "$2" ;;
  c-header) compiles "#include <$2>" cc -c ;;
  libc) compiles "$program" cc ;;
  wasm) compiles "$program" clang --target=wasm32-wasi "$2" ;;
  fuzzer) compiles 'int LLVMFuzzerTestOneInput(void) { return 0; }' clang -fsanitize=fuzzer ;;
  test-module) "${PYTHON:-/usr/bin/python3}" -c "import $2" ;;
  module) python3 -c "import $2" ;;
  python-header) test -f "$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')/$2" ;;
  esac
}

missing=()
while read -r package kind name jobs; do
  for job; do
    [[ " $jobs " == *" $job "* ]] || continue
    is_here "$kind" "$name" </dev/null >/dev/null 2>&1 || missing+=("$package")
    break
  done
done <<<"$table"
((${#missing[@]})) || exit 0

fail() {
  echo "replyfit needs these, by their names in Debian: ${missing[*]}" >&2
  echo "$1" >&2
  exit 1
}
command -v apt-get >/dev/null ||
  fail "There is no apt-get here: install them with this system's package manager, and try again."
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
if ((EUID)); then
  command -v sudo >/dev/null || fail "There is no sudo here: as root, apt-get install them."
  apt=(sudo "${apt[@]}")
fi

echo "Installing missing Debian packages: ${missing[*]}"
log=$(mktemp)
trap 'rm -f "$log"' EXIT
# A repository that cannot be reached need not be the one that has them.
"${apt[@]}" update >"$log" 2>&1 || true
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >>"$log" 2>&1 ||
  fail "$(tail -n 20 "$log")"
