set(public ${PROJECT_SOURCE_DIR}/web/public)
file(GLOB assets CONFIGURE_DEPENDS ${public}/*.css ${public}/*.html ${public}/*.js ${public}/*.svg
     *.json)
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.c "-DFILES=${assets}" -P
          ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${assets}
  COMMENT "Embedding the playground"
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(replyfit_server STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
target_link_libraries(replyfit_server PUBLIC replyfit_net libmicrohttpd_headers)
