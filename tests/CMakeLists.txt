# Each tests/unit/test_NAME.c is one cmocka program, and one CTest test of the same name.

find_package(PkgConfig REQUIRED)
pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka jansson icu-uc icu-i18n)
find_package(Threads REQUIRED)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_definitions(${name} PRIVATE TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE replyfit_plain PkgConfig::TEST_LIBRARIES Threads::Threads m)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

pkg_check_modules(CMARK_GFM REQUIRED IMPORTED_TARGET libcmark-gfm)
target_link_libraries(test_said_markdown PRIVATE PkgConfig::CMARK_GFM)

if(REPLYFIT_SANITIZE MATCHES fuzzer AND REPLYFIT_CLI)
  add_subdirectory(fuzz)
endif()
