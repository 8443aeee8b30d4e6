find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# libmicrohttpd is opened by `serve`, so only its headers are needed here.
pkg_check_modules(MICROHTTPD REQUIRED libmicrohttpd>=0.9.75)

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
target_compile_definitions(replyfit_server PRIVATE _DEFAULT_SOURCE)
target_include_directories(replyfit_server PUBLIC ${PROJECT_SOURCE_DIR}/src
                                                  ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(replyfit_server PRIVATE replyfit_net replyfit_core Threads::Threads)
target_include_directories(replyfit_server SYSTEM PUBLIC ${MICROHTTPD_INCLUDE_DIRS})
