find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)

connote_module(explore USES text table read study corpus scores validation report)
target_include_directories(connote_explore SYSTEM PRIVATE ${HTTPLIB_INCLUDE_DIR})
# Requests are few and small, and cpp-httplib compiles several times faster unoptimised.
set_source_files_properties(server.cpp PROPERTIES COMPILE_OPTIONS "-O0;-U_FORTIFY_SOURCE")

if(CONNOTE_BUILD_TESTS)
  set(tests ${PROJECT_SOURCE_DIR}/tests/explore)
  add_test(NAME Explore.Server COMMAND ${NODE} --test ${tests}/server.test.mjs)
  add_test(NAME SlowBrowser.Explore COMMAND ${NODE} --test ${tests}/browser.test.mjs)
  add_test(NAME SlowFirefox.Explore COMMAND ${NODE} --test ${tests}/browser.test.mjs)
  set_tests_properties(SlowBrowser.Explore SlowFirefox.Explore PROPERTIES FIXTURES_REQUIRED driver)
  set_tests_properties(Explore.Server SlowBrowser.Explore SlowFirefox.Explore PROPERTIES ENVIRONMENT
    "CONNOTE_PROGRAM=$<TARGET_FILE:connote>;PLAYWRIGHT=${PROJECT_BINARY_DIR}/src/report/driver/playwright-core/package")
  set_property(TEST SlowFirefox.Explore APPEND PROPERTY ENVIRONMENT TEST_BROWSER=firefox)
endif()
