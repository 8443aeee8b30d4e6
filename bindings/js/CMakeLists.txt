# The core as a WebAssembly module, which imports only its language packs (packs.c).
# build.mjs configures this with wasm32.cmake.
cmake_minimum_required(VERSION 3.18)
project(replyfit_wasm LANGUAGES C)

set(REPLYFIT_CLI OFF CACHE BOOL "")
set(REPLYFIT_LTO OFF CACHE BOOL "") # wasm32.cmake asks for it without CMake's probe
set(packs_apart ON)
add_subdirectory(../.. core EXCLUDE_FROM_ALL)

# Pages download this module. So it is compiled for size at any cost in speed, but for the files in
# which most decisions spend their time.
target_compile_options(replyfit_core PRIVATE -Oz)
set(often_run api/decision base/* dialog/decide dialog/transition json/emitter json/reader json/scalar
  json/writer match/choice/named match/choice/scores match/mentions/alignment match/mentions/cut
  match/mentions/senses match/options/catalog match/options/forms match/options/matches
  match/options/typos match/own_words/own_words match/reading match/reply/contractions
  match/syntax/clauses pack/affixes pack/correction pack/lexicon pack/library pack/line pack/phrase
  text/distance text/token text/unicode text/utf8 value/look wire/fields wire/options
  wire/request wire/state_checksum )
list(TRANSFORM often_run REPLACE ".+" "${replyfit_SOURCE_DIR}/src/\\0.c")
file(GLOB often_run ${often_run})
set_source_files_properties(${often_run} TARGET_DIRECTORY replyfit_core
  PROPERTIES COMPILE_OPTIONS -O2)

# The module exports what the Exports interface declares, so the two cannot drift apart.
set(declarations ${PROJECT_SOURCE_DIR}/src/wasm.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "\n  (malloc|free|rf_[a-z_]+|replyfit_[a-z_]+)\\(" exports "${text}")
list(TRANSFORM exports REPLACE "\n  (.+)\\(" "LINKER:--export=\\1")

# Objects, not the archive: the system's ar cannot index WebAssembly.
add_executable(replyfit.wasm memory.c packs.c
  $<TARGET_OBJECTS:replyfit_core> $<TARGET_OBJECTS:replyfit_packs>)
target_include_directories(replyfit.wasm PRIVATE ../../include ../../src)
# Or the compiler would turn these loops back into calls of the functions that hold them.
set_source_files_properties(memory.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-builtin;-fno-lto")
add_dependencies(replyfit.wasm replyfit_core)
# With the stack first, an overflow traps instead of overwriting the tables.
target_link_options(replyfit.wasm PRIVATE ${exports} -nostartfiles
  LINKER:--no-entry,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
# At any other level, clang runs a wasm-opt that it finds, with flags that make it fail. The level
# of link-time optimisation does not follow this one.
target_link_options(replyfit.wasm PRIVATE -O0)
# Two of LLVM's habits cost bytes and save no time here: it inlines every function that has one
# caller, for a bonus of 15,000, and it rewrites loops for a processor's ways of addressing.
target_link_options(replyfit.wasm PRIVATE
  LINKER:-mllvm,-inline-threshold=-15000,-mllvm,-disable-lsr)
