# The core as a Python extension on the stable ABI. scikit-build-core configures this.
cmake_minimum_required(VERSION 3.18)
project(replyfit_python LANGUAGES NONE)

include(CheckLanguage)
check_language(C)
if(NOT CMAKE_C_COMPILER)
  message(FATAL_ERROR "Building replyfit needs a C compiler. "
                      "On Debian or Ubuntu: apt-get install build-essential")
endif()
enable_language(C)

find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Building replyfit needs Python's headers. "
                      "On Debian or Ubuntu: apt-get install python3-dev")
endif()

set(REPLYFIT_CLI OFF CACHE BOOL "")
add_subdirectory(../.. core EXCLUDE_FROM_ALL)

Python_add_library(_core MODULE core.c request.c tape.c)
target_link_libraries(_core PRIVATE replyfit_core)
target_compile_options(_core PRIVATE -Wall -Wextra $<$<BOOL:${REPLYFIT_WERROR}>:-Werror>)
# Converting a decision takes hundreds of calls into Python.
target_compile_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:-fno-plt>)
set_target_properties(_core PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden SUFFIX .abi3.so)
install(TARGETS _core DESTINATION replyfit)
