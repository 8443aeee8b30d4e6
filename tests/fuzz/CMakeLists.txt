# Each fuzz_NAME.c is one libFuzzer program. scripts/fuzz.sh builds and runs them.

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  # Coverage of the checks would only distract the fuzzer from that of the product.
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE replyfit_core PkgConfig::TEST_LIBRARIES)
endforeach()

target_link_libraries(fuzz_command PRIVATE replyfit_commands)
target_link_libraries(fuzz_csv PRIVATE replyfit_commands)
