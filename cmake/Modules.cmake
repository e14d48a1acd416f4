set(CONNOTE_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

# connote_module(NAME [USES module...] [LINKS library...])
#
# Builds the calling folder as the static library connote_NAME and tests/NAME as the program NAME_tests.
# USES names the modules that it may call, LINKS the third-party libraries that it needs.
function(connote_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LINKS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM module_USES PREPEND connote_)
  add_library(connote_${name} STATIC ${sources})
  target_include_directories(connote_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(connote_${name} PUBLIC ${module_USES} ${module_LINKS} fmt::fmt)
  target_compile_options(connote_${name} PUBLIC ${CONNOTE_WARNINGS})
  set_property(GLOBAL APPEND PROPERTY CONNOTE_MODULES connote_${name})
  connote_tests(${name} connote_${name})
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
