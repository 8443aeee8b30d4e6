#!/usr/bin/env bash
# Cross-compiles with zig, warnings as errors: the command for macOS, FreeBSD and musl, and the
# library for Windows. Checks what comes out, and plays the scenarios on the musl build.
# The builds are unoptimised, to be quick; docs/platforms.md shows how to make one for use.
# Usage: scripts/cross.sh [macos|freebsd|musl|windows]...
#   REPLYFIT_PACKS=build        takes the compiled packs of that finished build
#   REPLYFIT_PACKC=build/packc  compiles them with that program
set -euo pipefail
cd "$(dirname "$0")/.."

zig_version=0.17.1
declare -A targets=(
  [macos]=aarch64-macos [freebsd]=x86_64-freebsd [musl]=x86_64-linux-musl
  [windows]=x86_64-windows-gnu
)
work=$PWD/build-cross
mingw=/usr/x86_64-w64-mingw32/lib
musl_loader=/lib/ld-musl-x86_64.so.1
jobs=$(getconf _NPROCESSORS_ONLN)
export ZIG_GLOBAL_CACHE_DIR=$work/zig-cache ZIG_LOCAL_CACHE_DIR=$work/zig-cache

fail() {
  echo "cross: $*" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "this failed: $*"$'\n'"$output"
}

install_zig() {
  local found=("$work"/venv/lib/*/site-packages/ziglang/zig)
  if [[ ! -x ${found[0]} || $("${found[0]}" version) != "$zig_version" ]]; then
    quietly python3 -m venv "$work/venv"
    quietly "$work/venv/bin/pip" install --no-compile --only-binary :all: "ziglang==$zig_version"
    found=("$work"/venv/lib/*/site-packages/ziglang/zig)
  fi
  zig=${found[0]}
}

compile_packs() {
  packs=$(realpath "${REPLYFIT_PACKS:-$work/native}")
  [[ -z ${REPLYFIT_PACKS:-} ]] || return 0
  quietly cmake -B "$packs" -DREPLYFIT_CLI=OFF -DREPLYFIT_LTO=OFF \
    "-DREPLYFIT_PACKC=${REPLYFIT_PACKC:+$(realpath "$REPLYFIT_PACKC")}"
  quietly cmake --build "$packs" --target replyfit_packs --parallel "$jobs"
}

# These three libraries' headers are the same on every system, unlike the rest of the host's.
gather_headers() {
  local module name
  mkdir -p "$work/root/include"
  while read -r module name; do
    ln -sfn "$(pkg-config --variable=includedir "$module")/$name" "$work/root/include/$name"
  done <<<$'libcurl curl\nlibedit histedit.h\nlibmicrohttpd microhttpd.h'
}

# Readies cross-cc.sh. Compiling one file shows the flags with which `zig cc` tells its clang of the
# target. On Windows that file also gives two names that MinGW expects of GNU's tools: enough
# to link, not to run.
choose_target() {
  export CROSS_ZIG=$zig CROSS_TARGET=${targets[$1]} CROSS_FILES=$work/$1-toolchain CROSS_MINGW=$mingw
  cat >"$CROSS_FILES.c" <<'END'
#ifdef _WIN32
__asm__(".globl ___chkstk_ms\n___chkstk_ms: ud2\n"
        ".section .drectve\n.ascii \" /alternatename:__image_base__=__ImageBase\"");
#endif
END
  # From the root, the paths that zig prints are whole.
  (cd / && ZIG_VERBOSE_CC=1 "$zig" cc -target "$CROSS_TARGET" -c "$CROSS_FILES.c" \
    -o "$CROSS_FILES.obj" "-DUNCACHED=$RANDOM$RANDOM" 2>&1) |
    grep -oP ' \K(-target \S+|-nostdinc|-D_\S+|-isystem .+?(?= -))' |
    sed -E 's|^-isystem /?(.*)|-isystem "/\1"|' >"$CROSS_FILES.flags"
}

# configure SYSTEM SOURCE BUILD FLAG...
configure() {
  quietly cmake -S "$2" -B "$3" --toolchain "$PWD/cmake/zig.cmake" "-DZIG=$zig" \
    "-DZIG_TARGET=${targets[$1]}" "-DCMAKE_C_COMPILER=$PWD/scripts/cross-cc.sh" \
    -DCMAKE_C_COMPILER_LAUNCHER= -DCMAKE_BUILD_TYPE=None "${@:4}"
}

build() {
  choose_target "$1"
  configure "$1" . "$work/$1" -DREPLYFIT_WERROR=ON -DREPLYFIT_PCH=ON \
    "-DREPLYFIT_PACKS=$packs" "-DCMAKE_FIND_ROOT_PATH=$work/root"
  quietly cmake --build "$work/$1" --parallel "$jobs"
}

# expect FILE PATTERN: what file(1) must call it. It must also hold the packs, whole.
expect() {
  local format
  format=$(file --brief --dereference "$work/$1")
  [[ $format =~ $2 ]] || fail "$1 is not $2, but: $format"
  python3 -c 'import sys; part, whole = (open(path, "rb").read() for path in sys.argv[1:])
sys.exit(part not in whole)' "$packs/shipped_packs.bin" "$work/$1" || fail "$1 lacks the packs"
  echo "cross: $1: $format"
}

check_macos() {
  expect macos/replyfit '^Mach-O 64-bit arm64 executable'
}

check_freebsd() {
  expect freebsd/replyfit '^ELF 64-bit .*executable, x86-64.*dynamically linked.*for FreeBSD'
}

check_musl() {
  expect musl/replyfit "^ELF 64-bit .*executable, x86-64.*interpreter $musl_loader"
  REPLYFIT_BIN=$work/musl/replyfit "${PYTHON:-/usr/bin/python3}" -m pytest -q -p no:cacheprovider \
    tests/cli/test_scenarios.py
}

check_windows() {
  local examples=$work/windows-examples
  expect windows/libreplyfit.dll '^PE32\+ executable \(DLL\).* x86-64'
  diff <(sed -nE '/^typedef/d; s/^[^(]*\b(replyfit_\w+)\(.*/\1/p' tests/abi/baseline.txt | sort) \
    <(objdump -p "$work/windows/libreplyfit.dll" |
      sed -nE '/Ordinal\/Name Pointer\] Table/,/^$/s/^\s+\[ *[0-9]+\].* (\w+)$/\1/p' | sort) ||
    fail "the DLL does not export exactly the public functions"

  quietly cmake --install "$work/windows" --prefix "$work/windows-prefix"
  configure windows examples/c "$examples" "-DCMAKE_PREFIX_PATH=$work/windows-prefix" \
    '-DCMAKE_C_FLAGS=-Wall -Wextra -Werror'
  quietly cmake --build "$examples"
  expect windows-examples/json.exe '^PE32\+ executable \(console\) x86-64'
  [[ $(objdump -p "$examples/typed.exe") == *'DLL Name: libreplyfit.dll'* ]] ||
    fail "typed.exe is not linked against the DLL"
}

(($#)) || set -- macos freebsd musl windows
for system; do
  [[ -v targets[$system] ]] || fail "no such system: $system. Choose from: ${!targets[*]}"
done
[[ " $* " != *' musl '* || -e $musl_loader ]] || fail "install Debian's musl, for its loader"
[[ " $* " != *' windows '* || -d $mingw ]] || fail "install Debian's mingw-w64-x86-64-dev"

mkdir -p "$work"
install_zig
compile_packs
gather_headers
for system; do
  build "$system"
  "check_$system"
done
