#!/bin/sh
# The compiler of scripts/cross.sh, which sets the variables. It is `zig cc` less what costs most: a
# second start for each file, zig's runtime libraries, which nothing here calls, and two minutes of
# building MinGW's, which Debian has ready.
set -eu

case " $* " in *' -c '*) exec "$CROSS_ZIG" clang "@$CROSS_FILES.flags" "$@" ;; esac

case $CROSS_TARGET in
*-musl) set -- "$@" -dynamic ;;
*-windows-*)
  start=crt2.o entry=mainCRTStartup
  for argument; do
    shift
    case $argument in
    -l*) continue ;; # the system libraries that CMake adds would have zig build its own
    -shared) start=dllcrt2.o entry=DllMainCRTStartup ;;
    esac
    set -- "$@" "$argument"
  done
  set -- "$@" -nostdlib "-Wl,--entry=$entry" "$CROSS_FILES.obj" "$CROSS_MINGW/$start"
  for library in mingw32 mingwex ucrt kernel32; do set -- "$@" "$CROSS_MINGW/lib$library.a"; done
  ;;
esac
exec "$CROSS_ZIG" cc -target "$CROSS_TARGET" -rtlib=none -fno-sanitize=undefined "$@"
