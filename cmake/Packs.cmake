# Compiles lang/*/*.pack and their word lists into constant data. Reads packc_flags, and sets pack_objects.

file(GLOB pack_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lang/*/*.pack
  ${PROJECT_SOURCE_DIR}/lang/*/*.words)

if(REPLYFIT_PACKC)
  set(packc ${REPLYFIT_PACKC})
else()
  set(packc packc)
  replyfit_glob(compiler_sources base text pack)
  replyfit_glob(packc_sources packc)
  replyfit_add_library(replyfit_compiler STATIC EXCLUDE_FROM_ALL ${compiler_sources})
  add_executable(packc ${packc_sources})
  target_link_libraries(packc PRIVATE replyfit_compiler)
  # Every build waits for packc, so it is always optimised and never sanitized.
  get_directory_property(packc_options COMPILE_OPTIONS)
  list(FILTER packc_options EXCLUDE REGEX "sanitize")
  set_target_properties(replyfit_compiler packc PROPERTIES
    COMPILE_OPTIONS "${packc_options};-O2"
    LINK_OPTIONS "")
endif()

set(pack_data ${PROJECT_BINARY_DIR}/shipped_packs.c)
add_custom_command(
  OUTPUT ${pack_data}
  COMMAND ${packc} ${packc_flags} ${pack_data} ${pack_files}
  DEPENDS ${packc} ${pack_files}
  COMMENT "Compiling the language packs"
  VERBATIM)
replyfit_add_library(replyfit_packs OBJECT ${pack_data})
set_target_properties(replyfit_packs PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
set(pack_objects $<TARGET_OBJECTS:replyfit_packs>)
