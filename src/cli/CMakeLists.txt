# Defines rf_embedded_NAME, of embedded.h, as the bytes of a file.
set(embedded "#include \"cli/embedded.h\"\n")
macro(embed name path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND embedded "static const unsigned char ${name}[] = {${bytes}0};\n"
         "const rf_str rf_embedded_${name} = {(const char *)${name}, sizeof ${name} - 1};\n")
endmacro()
embed(workspace demos/workspace.json)
embed(coach demos/coach.json)
embed(flights demos/flights.json)
embed(agent demos/agent.json)
embed(examples scaffolds/language.csv)
embed(addition_pack scaffolds/addition.pack)
embed(addition_examples scaffolds/addition.csv)
embed(report_style eval/report.css)
embed(language_names ${PROJECT_SOURCE_DIR}/lang/names.txt)
embed(english_pack ${PROJECT_SOURCE_DIR}/lang/en/en.pack)
embed(english_said_pack ${PROJECT_SOURCE_DIR}/lang/en/said.pack)
file(CONFIGURE OUTPUT embedded.c CONTENT "${embedded}" @ONLY)

set(cldr_packs ${pack_files})
list(FILTER cldr_packs INCLUDE REGEX "/cldr\\.pack$")
set(cldr_texts ${CMAKE_CURRENT_BINARY_DIR}/cldr_texts)
add_custom_command(
  OUTPUT ${cldr_texts}
  COMMAND ${CMAKE_COMMAND} -E cat ${cldr_packs} > ${cldr_texts}
  DEPENDS ${cldr_packs}
  VERBATIM)
replyfit_add_library(replyfit_cldr_texts OBJECT)
replyfit_embed(replyfit_cldr_texts cldr_texts.c ${cldr_texts})

# All but main(), which the fuzz targets bring themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(replyfit_commands STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/embedded.c
  $<TARGET_OBJECTS:replyfit_cldr_texts>)
target_link_libraries(replyfit_commands PUBLIC replyfit_server replyfit_net replyfit_core
  PRIVATE libedit_headers)

add_executable(replyfit main.c)
target_link_libraries(replyfit PRIVATE replyfit_commands)
install(TARGETS replyfit)
install(FILES ${PROJECT_SOURCE_DIR}/man/replyfit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
