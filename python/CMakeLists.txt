# Assembles the package in python/connote of the build folder, from the module, links to the Python sources,
# and the functions that are written from the commands' options.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

set(package ${CMAKE_CURRENT_BINARY_DIR}/connote)
file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/connote connote/*.py connote/*.pyi connote/py.typed)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/connote/${module} ${package}/${module} SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_core PRIVATE connote_commands)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})

set(written ${package}/_commands.py ${package}/_questions.py)
add_custom_command(OUTPUT ${written}
  COMMAND ${Python_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/write_functions.py ${package}
  DEPENDS _core write_functions.py connote/_options.py
  COMMENT "Writing the Python functions")
add_custom_target(connote_python ALL DEPENDS ${written})

set(CONNOTE_PYTHON_PACKAGE "" CACHE STRING "Where to install the Python package, if at all")
if(CONNOTE_PYTHON_PACKAGE)
  cmake_path(ABSOLUTE_PATH CONNOTE_PYTHON_PACKAGE BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE installed)
  file(RELATIVE_PATH library ${installed} ${CMAKE_INSTALL_PREFIX}/lib)
  set_target_properties(_core PROPERTIES
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${library} INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS _core LIBRARY DESTINATION ${CONNOTE_PYTHON_PACKAGE})
  install(DIRECTORY connote/ DESTINATION ${CONNOTE_PYTHON_PACKAGE} PATTERN __pycache__ EXCLUDE)
  install(FILES ${written} DESTINATION ${CONNOTE_PYTHON_PACKAGE})
endif()

# A test for each file. Those that need more than environment.yml, or take long, are named test_slow_NAME.py.
if(CONNOTE_BUILD_TESTS)
  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/python/test_*.py)
  foreach(test IN LISTS tests)
    string(REGEX REPLACE ".*/test_(.+)\\.py$" "Python.\\1" name ${test})
    string(REPLACE "Python.slow_" "SlowPython." name ${name})
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m pytest -q -rs -p no:cacheprovider ${test})
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};CONNOTE_PROGRAM=$<TARGET_FILE:connote>")
  endforeach()
endif()
