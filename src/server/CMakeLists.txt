find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(replyfit_server STATIC ${sources})
target_compile_definitions(replyfit_server PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(replyfit_server PUBLIC ${PROJECT_SOURCE_DIR}/src
                                                  ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(replyfit_server PRIVATE replyfit_net replyfit_core PkgConfig::MICROHTTPD
                                              Threads::Threads)
