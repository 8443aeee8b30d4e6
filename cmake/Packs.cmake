# Sets pack_objects: the list of the languages and, unless packs_apart is set, the packs themselves.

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

set(packs_folder ${PROJECT_BINARY_DIR})
if(REPLYFIT_PACKS)
  set(packs_folder ${REPLYFIT_PACKS})
endif()
set(language_list ${packs_folder}/shipped_languages.c)
set(pack_bundle ${packs_folder}/shipped_packs.bin)
if(NOT REPLYFIT_PACKS)
  include(${CMAKE_CURRENT_LIST_DIR}/CompilePacks.cmake)
endif()

replyfit_add_library(replyfit_packs OBJECT ${language_list})
if(NOT packs_apart)
  replyfit_embed(replyfit_packs bundle.c ${pack_bundle})
endif()
set(pack_objects $<TARGET_OBJECTS:replyfit_packs>)
