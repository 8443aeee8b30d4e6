# The core as the programs of this project link it (replyfit_core), and as it is installed.

set(REPLYFIT_PACKC "" CACHE FILEPATH "A packc built for this machine, when cross-compiling")
set(REPLYFIT_PACKS "" CACHE PATH "Another build folder, whose compiled packs this one takes")
option(REPLYFIT_PCH "Precompile the header that most of the core includes" OFF)
option(REPLYFIT_LTO "Optimise release builds at link time, where the compiler can" ON)

function(replyfit_glob result)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

function(replyfit_add_library name kind)
  add_library(${name} ${kind} ${ARGN})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/Packs.cmake)
replyfit_glob(core_sources base json text pack value match said dialog wire provider api)

set(use_lto OFF)
if(REPLYFIT_LTO AND CMAKE_BUILD_TYPE MATCHES "^(Release|MinSizeRel)$" AND NOT REPLYFIT_SANITIZE)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT use_lto)
endif()

# replyfit_plain is machine code, which any linker reads and which the tests link quickly.
if(use_lto)
  set(plain_core replyfit_plain)
  replyfit_add_library(replyfit_plain STATIC EXCLUDE_FROM_ALL ${core_sources} ${pack_objects})
  set_target_properties(replyfit_plain PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
  replyfit_add_library(replyfit_core STATIC ${core_sources} ${pack_objects})
  target_link_options(replyfit_core INTERFACE ${CMAKE_C_COMPILE_OPTIONS_IPO})
else()
  set(plain_core replyfit_core)
  replyfit_add_library(replyfit_core STATIC ${core_sources} ${pack_objects})
  add_library(replyfit_plain ALIAS replyfit_core)
endif()

if(REPLYFIT_PCH)
  target_precompile_headers(replyfit_core PRIVATE ${PROJECT_SOURCE_DIR}/src/match/scene.h)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Install.cmake)
