find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(connote ${sources})
target_link_libraries(connote PRIVATE connote_api CLI11::CLI11)
set_target_properties(connote PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Reading options takes no time, and CLI11 compiles several times faster unoptimised.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS "-O0;-U_FORTIFY_SOURCE")

# End-to-end tests run the program through tests/cli/program.h.
connote_tests(cli connote_api)
if(TARGET cli_tests)
  add_dependencies(cli_tests connote)
  target_compile_definitions(cli_tests PRIVATE CONNOTE_PROGRAM="$<TARGET_FILE:connote>")
endif()
