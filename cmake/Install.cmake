# libreplyfit, static and shared, with its header, pkg-config file and CMake package.

set(plain_objects $<TARGET_OBJECTS:${plain_core}> ${pack_objects})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT CMAKE_CROSSCOMPILING)
  # Joined into one object, the internal symbols can be local and never clash with a host's.
  set(joined ${PROJECT_BINARY_DIR}/replyfit.o)
  add_custom_command(
    OUTPUT ${joined}
    COMMAND ${CMAKE_LINKER} -r -o ${joined} ${plain_objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${joined}
    DEPENDS ${plain_core}
    COMMENT "Hiding the static library's internal symbols"
    COMMAND_EXPAND_LISTS VERBATIM)
  set(plain_objects ${joined})
endif()
add_library(replyfit_static STATIC ${plain_objects})
add_dependencies(replyfit_static ${plain_core})
set_target_properties(replyfit_static PROPERTIES EXPORT_NAME static)
add_library(replyfit::static ALIAS replyfit_static)
set(installed_libraries replyfit_static)

# A Windows linker exports by a list, not by visibility. With the list in a file of its own, the DLL
# and the static library are made of the same objects, and a host needs no dllimport.
function(replyfit_export_public_functions library)
  set(header ${PROJECT_SOURCE_DIR}/include/replyfit.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "\nREPLYFIT_API [^(]+" names "${text}")
  list(TRANSFORM names REPLACE ".*[ *\n]" "")
  list(JOIN names "\n" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/replyfit.def CONTENT "EXPORTS\n${lines}\n")
  target_sources(${library} PRIVATE ${PROJECT_BINARY_DIR}/replyfit.def)
endfunction()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(replyfit_shared SHARED $<TARGET_OBJECTS:replyfit_core> ${pack_objects})
  add_dependencies(replyfit_shared replyfit_core)
  set_target_properties(replyfit_shared PROPERTIES
    EXPORT_NAME replyfit
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
  if(WIN32)
    replyfit_export_public_functions(replyfit_shared)
  endif()
  add_library(replyfit::replyfit ALIAS replyfit_shared)
  list(APPEND installed_libraries replyfit_shared)
endif()

foreach(library IN LISTS installed_libraries)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME replyfit LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

install(TARGETS ${installed_libraries} EXPORT replyfit)
install(FILES ${PROJECT_SOURCE_DIR}/include/replyfit.h TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/replyfit)
install(EXPORT replyfit NAMESPACE replyfit:: FILE replyfitConfig.cmake DESTINATION ${package_dir})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/replyfitConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/replyfitConfigVersion.cmake DESTINATION ${package_dir})

# Paths are relative to the .pc file, so the installed tree can be moved.
file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/replyfit.pc.in replyfit.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/replyfit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
