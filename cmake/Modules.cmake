set(CONNOTE_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

# connote_module(NAME [USES module...] [LINKS library...] [TESTS_USE module...])
#
# Builds the calling folder as the static library connote_NAME and tests/NAME as the program NAME_tests.
# USES names the modules whose headers it may include, and the build fails if it includes another's.
# LINKS names the third-party libraries that it needs, and TESTS_USE the further modules that its tests call.
function(connote_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LINKS;TESTS_USE")
  # A module comes after those that it uses, so none can use itself by way of others.
  foreach(used IN LISTS module_USES)
    if(NOT TARGET connote_${used})
      message(FATAL_ERROR "${name} uses ${used}, which is not a layer below it.")
    endif()
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  list(JOIN module_USES , uses)
  set(check ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
  add_custom_command(OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DUSES=${uses} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS ${sources} ${check} COMMENT "Checking what ${name} includes" VERBATIM)
  list(TRANSFORM module_USES PREPEND connote_)
  list(TRANSFORM module_TESTS_USE PREPEND connote_)
  add_library(connote_${name} STATIC ${sources} layers.checked)
  target_include_directories(connote_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(connote_${name} PUBLIC ${module_USES} ${module_LINKS} fmt::fmt)
  target_compile_options(connote_${name} PUBLIC ${CONNOTE_WARNINGS})
  set_property(GLOBAL APPEND PROPERTY CONNOTE_MODULES connote_${name})
  connote_tests(${name} connote_${name} ${module_TESTS_USE})
endfunction()

# connote_tests(NAME library...) builds tests/NAME, if it holds any source, as the program NAME_tests.
function(connote_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*.cpp)
  if(NOT CONNOTE_BUILD_TESTS OR NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main GTest::gmock)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE CONNOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the library, and compile several times faster unoptimised.
  target_compile_options(${name}_tests PRIVATE -O0 -U_FORTIFY_SOURCE)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
endfunction()
