# Here so that it is linted. The test builds it as a user does.
add_executable(rank_by_power EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/cpp/rank_by_power.cpp)
target_link_libraries(rank_by_power PRIVATE connote::connote)

if(NOT CONNOTE_BUILD_PYTHON)
  return()
endif()
find_package(Python REQUIRED COMPONENTS Interpreter)
foreach(name IN ITEMS cmake wheel pip conda shells citation)
  add_test(NAME SlowPackages.${name}
    COMMAND ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
  set_tests_properties(SlowPackages.${name} PROPERTIES
    TIMEOUT 3600 ENVIRONMENT CONNOTE_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# The second of these reuses what the first compiled.
set_tests_properties(SlowPackages.wheel SlowPackages.conda PROPERTIES RESOURCE_LOCK package_objects COST 1000)
