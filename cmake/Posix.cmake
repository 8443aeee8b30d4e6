# What the parts of the command need from the system.

find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)

# glibc and musl show POSIX and the BSD names with this. macOS and FreeBSD show them anyway, and
# would hide the latter for _POSIX_C_SOURCE.
add_library(replyfit_posix INTERFACE)
target_compile_definitions(replyfit_posix INTERFACE _DEFAULT_SOURCE)
target_link_libraries(replyfit_posix INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

# Defines the target MODULE_headers. The library itself is opened at run time (src/net/loader.c).
function(replyfit_find_headers module header folder_variable)
  if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(${module} QUIET ${module})
  endif()
  find_path(${folder_variable} ${header} HINTS ${${module}_INCLUDEDIR} ${${module}_INCLUDE_DIRS})
  if(NOT ${folder_variable})
    message(FATAL_ERROR "The replyfit command needs ${header}. Install the headers of ${module} "
                        "(see docs/platforms.md), or name their folder with -D${folder_variable}. "
                        "-DREPLYFIT_CLI=OFF builds the library alone.")
  endif()
  add_library(${module}_headers INTERFACE)
  target_include_directories(${module}_headers SYSTEM INTERFACE ${${folder_variable}})
endfunction()

replyfit_find_headers(libcurl curl/curl.h CURL_INCLUDE_DIR)
replyfit_find_headers(libedit histedit.h EDIT_INCLUDE_DIR)
replyfit_find_headers(libmicrohttpd microhttpd.h MICROHTTPD_INCLUDE_DIR)
