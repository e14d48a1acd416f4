find_program(NODE node REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
find_path(QUICKJS_INCLUDE_DIR quickjs/quickjs.h REQUIRED)
find_library(QUICKJS_LIBRARY quickjs PATH_SUFFIXES quickjs REQUIRED)
find_library(HARU_LIBRARY hpdf REQUIRED)
pkg_check_modules(plutovg REQUIRED IMPORTED_TARGET GLOBAL plutovg)

connote_module(report USES text parallel table study corpus scores questions actions
  LINKS ${QUICKJS_LIBRARY} ${HARU_LIBRARY} PkgConfig::plutovg
  TESTS_USE pipeline)
target_include_directories(connote_report SYSTEM PRIVATE ${QUICKJS_INCLUDE_DIR})
set_source_files_properties(about.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_VERSION="${PROJECT_VERSION}")

# The scripts, style and fonts become constants of the library, so that nothing is looked up at run time.
set(web ${CMAKE_CURRENT_SOURCE_DIR}/web)
set(made ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/*.js ${web}/*.css)
add_custom_command(OUTPUT ${made}/npm/fetched
  COMMAND ${NODE} ${web}/build/fetch.mjs ${web}/build/packages.json ${made}/npm
  DEPENDS ${web}/build/fetch.mjs ${web}/build/packages.json
  COMMENT "Fetching Vega from npm" VERBATIM)
add_custom_command(OUTPUT ${made}/assets.cpp ${made}/licences.txt
  COMMAND ${ESBUILD} headless.js chart.js report.js explore.js style.css
          --bundle --minify --target=es2022 --log-level=warning --outdir=${made}/bundles
  COMMAND ${NODE} build/embed.mjs ${made}
  WORKING_DIRECTORY ${web}
  DEPENDS ${web_sources} ${web}/build/embed.mjs ${made}/npm/fetched
  COMMENT "Bundling the charts and the report's page" VERBATIM)
target_sources(connote_report PRIVATE ${made}/assets.cpp)

if(TARGET report_tests)
  # These need a browser, which takes root to install.
  set(browser ${PROJECT_SOURCE_DIR}/tests/report/browser)
  add_test(NAME SlowBrowser.FetchesItsDriver COMMAND ${NODE} ${web}/build/fetch.mjs ${browser}/packages.json ${made}/driver)
  add_test(NAME SlowBrowser.Report COMMAND ${NODE} --test ${browser}/report.test.mjs)
  set_tests_properties(SlowBrowser.FetchesItsDriver PROPERTIES FIXTURES_SETUP driver)
  set_tests_properties(SlowBrowser.Report PROPERTIES FIXTURES_REQUIRED driver
    ENVIRONMENT "CONNOTE_PROGRAM=$<TARGET_FILE:connote>;PLAYWRIGHT=${made}/driver/playwright-core/package")
endif()
