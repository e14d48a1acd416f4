cmake_minimum_required(VERSION 3.28)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a release build")
# The one place that states the version.
project(connote VERSION 0.2.0 DESCRIPTION "Measures how people are portrayed in text" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(CONNOTE_BUILD_TESTS "Build the tests" ON)
option(CONNOTE_BUILD_PYTHON "Build the Python package" ON)

find_package(dnnl QUIET GLOBAL)
if(NOT dnnl_FOUND)
  message(FATAL_ERROR "Cannot find oneDNN. connote builds in the conda environment that environment.yml describes: "
                      "activate that first, or install the wheel. See docs/install.md.")
endif()
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
if(CONNOTE_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

include(cmake/Ccache.cmake)
include(cmake/Modules.cmake)

# Programs look for the model here, as they do in an installed tree.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/connote)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/share/connote/models SYMBOLIC)

# The layers, from the lowest.
foreach(module IN ITEMS
    text parallel stats table read study model linear people annotate lexicon glmm fetch raters
    corpus scores questions actions validation pipeline words frames induction affect report explore)
  add_subdirectory(src/${module})
endforeach()
include(cmake/Library.cmake)
add_subdirectory(cli)
if(CONNOTE_BUILD_PYTHON)
  add_subdirectory(python)
endif()
add_subdirectory(training)
add_subdirectory(evaluation)

include(cmake/Install.cmake)
if(CONNOTE_BUILD_TESTS)
  add_subdirectory(tests/packages)
endif()
