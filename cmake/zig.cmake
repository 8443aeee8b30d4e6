# A toolchain file that cross-compiles with zig. See docs/platforms.md.
#   ZIG_TARGET  such as aarch64-macos, x86_64-freebsd, x86_64-linux-musl or x86_64-windows-gnu
#   ZIG         the program, if it is not on PATH

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)
find_program(ZIG zig REQUIRED)

if(NOT ZIG_TARGET MATCHES "^([^-]+)-(macos|freebsd|linux|windows)")
  message(FATAL_ERROR "Set ZIG_TARGET to ARCH-SYSTEM, for macos, freebsd, linux or windows")
endif()
set(system_name.macos Darwin)
set(system_name.freebsd FreeBSD)
set(system_name.linux Linux)
set(system_name.windows Windows)
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_MATCH_1})
set(CMAKE_SYSTEM_NAME ${system_name.${CMAKE_MATCH_2}})

if(NOT CMAKE_C_COMPILER)
  set(CMAKE_C_COMPILER ${ZIG} cc -target ${ZIG_TARGET})
endif()
# The host's ar cannot index another system's objects.
set(CMAKE_C_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E rm -f <TARGET>"
                                  "\"${ZIG}\" ar qcs <TARGET> <OBJECTS>")
set(REPLYFIT_LTO OFF CACHE BOOL "")

# zig would link musl statically, and such a program cannot open libraries.
if(ZIG_TARGET MATCHES "musl")
  set(CMAKE_EXE_LINKER_FLAGS_INIT -dynamic)
endif()

# The host's headers and libraries are not the target's. CMAKE_FIND_ROOT_PATH names those that are.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
