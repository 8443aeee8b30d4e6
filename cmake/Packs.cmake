# Compiles each folder of lang/ into languages/<tag>.rfpack, and sets pack_objects: the list of the
# languages and, unless packs_apart is set, the packs themselves.

set(lang ${PROJECT_SOURCE_DIR}/lang)
file(GLOB pack_files CONFIGURE_DEPENDS ${lang}/*/*.pack ${lang}/*/*.words)

# Adds to an object library a source of src/shipped that embeds `file`. See embed.h there.
function(replyfit_embed library source file)
  set(source ${PROJECT_SOURCE_DIR}/src/shipped/${source})
  target_sources(${library} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS ${file}
    COMPILE_DEFINITIONS "RF_EMBEDDED_FILE=\"${file}\"")
  set_target_properties(${library} PROPERTIES
    INTERPROCEDURAL_OPTIMIZATION OFF
    C_COMPILER_LAUNCHER "")
endfunction()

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

set(language_list ${PROJECT_BINARY_DIR}/shipped_languages.c)
set(pack_bundle ${PROJECT_BINARY_DIR}/shipped_packs.bin)
add_custom_command(
  OUTPUT ${language_list} ${pack_bundle}
  COMMAND ${packc} list ${language_list} ${pack_bundle} ${lang}/aliases.txt ${compiled_packs}
  DEPENDS ${packc} ${lang}/aliases.txt ${compiled_packs}
  COMMENT "Listing the languages"
  VERBATIM)
replyfit_add_library(replyfit_packs OBJECT ${language_list})
if(NOT packs_apart)
  replyfit_embed(replyfit_packs bundle.c ${pack_bundle})
endif()
set(pack_objects $<TARGET_OBJECTS:replyfit_packs>)
