# Each fuzz_NAME.c is one libFuzzer program. scripts/fuzz.sh builds and runs them.
cmake_minimum_required(VERSION 3.18)
project(replyfit_fuzz LANGUAGES C)

set(REPLYFIT_CLI OFF CACHE BOOL "" FORCE)
set(REPLYFIT_SANITIZE address,undefined,fuzzer-no-link CACHE STRING "" FORCE)
add_subdirectory(../.. replyfit EXCLUDE_FROM_ALL)

find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

# Coverage of the checks would only distract the fuzzer from that of the product.
file(GLOB case_readers ../../src/cli/eval/cases*.c ../../src/cli/eval/csv.c
  ../../src/cli/eval/gold.c ../../src/cli/fields.c)
set_source_files_properties(${case_readers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
add_compile_options(-Wall -Wextra -g -fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined,fuzzer)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE replyfit_core PkgConfig::JANSSON)
endforeach()
target_sources(fuzz_csv PRIVATE ${case_readers})
