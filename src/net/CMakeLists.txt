# libcurl is opened on the first model call, so only its headers are needed here.
find_package(CURL 7.62 REQUIRED)
find_package(Threads REQUIRED)

add_library(replyfit_net STATIC carrier.c http.c libcurl.c)
target_compile_definitions(replyfit_net PRIVATE _DEFAULT_SOURCE)
target_include_directories(replyfit_net SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_link_libraries(replyfit_net PUBLIC replyfit_core Threads::Threads ${CMAKE_DL_LIBS})
