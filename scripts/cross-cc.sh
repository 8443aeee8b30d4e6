#!/usr/bin/env bash
# The compiler of scripts/cross.sh, which sets the variables. It is `zig cc` less what costs most: a
# second start for each file, zig's runtime libraries, which nothing here calls, and two minutes of
# building MinGW's, which Debian has ready.
set -eu

[[ " $* " != *' -c '* ]] || exec "$CROSS_ZIG" clang "@$CROSS_FILES.flags" "$@"

link=("$CROSS_ZIG" cc -target "$CROSS_TARGET" -rtlib=none -fno-sanitize=undefined)
case $CROSS_TARGET in
*-musl) exec "${link[@]}" -dynamic "$@" ;;
*-windows-*) ;;
*) exec "${link[@]}" "$@" ;;
esac

start=crt2.o entry=mainCRTStartup
for argument; do
  [[ $argument != -shared ]] || start=dllcrt2.o entry=DllMainCRTStartup
  # Any of the system libraries that CMake adds would have zig build its own.
  [[ $argument == -l* ]] || link+=("$argument")
done
exec "${link[@]}" -nostdlib "-Wl,--entry=$entry" "$CROSS_FILES.obj" "$CROSS_MINGW/$start" \
  "$CROSS_MINGW"/lib{mingw32,mingwex,ucrt,kernel32,ntdll}.a
