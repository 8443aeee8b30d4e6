# Compiles each folder of lang/ into languages/<tag>.rfpack, then writes language_list and pack_bundle.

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

foreach(file IN LISTS pack_files)
  get_filename_component(folder ${file} DIRECTORY)
  get_filename_component(tag ${folder} NAME)
  list(APPEND tags ${tag})
  list(APPEND files_of_${tag} ${file})
endforeach()
list(REMOVE_DUPLICATES tags)

set(compiled_folder ${PROJECT_BINARY_DIR}/languages)
file(MAKE_DIRECTORY ${compiled_folder})
foreach(tag IN LISTS tags)
  # A variant such as zh-Hant adds to its language's files.
  string(REGEX REPLACE "-.*" "" parent ${tag})
  set(sources ${files_of_${parent}} ${files_of_${tag}})
  list(REMOVE_DUPLICATES sources)
  add_custom_command(
    OUTPUT ${compiled_folder}/${tag}.rfpack
    COMMAND ${packc} compile ${tag} ${compiled_folder}/${tag}.rfpack ${sources}
    DEPENDS ${packc} ${sources}
    COMMENT "Compiling the pack of ${tag}"
    VERBATIM)
  list(APPEND compiled_packs ${compiled_folder}/${tag}.rfpack)
endforeach()

add_custom_command(
  OUTPUT ${language_list} ${pack_bundle}
  COMMAND ${packc} list ${language_list} ${pack_bundle} ${lang}/aliases.txt ${compiled_packs}
  DEPENDS ${packc} ${lang}/aliases.txt ${compiled_packs}
  COMMENT "Listing the languages"
  VERBATIM)
