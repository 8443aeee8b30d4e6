add_library(replyfit_net STATIC carrier.c http.c libcurl.c loader.c)
target_link_libraries(replyfit_net PUBLIC replyfit_core replyfit_posix PRIVATE libcurl_headers)
