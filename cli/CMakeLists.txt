find_package(CLI11 REQUIRED)

# The program and the Python module share the commands.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/program.cpp)
add_library(connote_commands STATIC ${sources})
target_include_directories(connote_commands INTERFACE .)
target_link_libraries(connote_commands PUBLIC connote::connote PRIVATE fmt::fmt CLI11::CLI11)
target_compile_options(connote_commands PUBLIC ${CONNOTE_WARNINGS})

add_executable(connote program.cpp)
target_link_libraries(connote PRIVATE connote_commands)
set_target_properties(connote PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Reading options takes no time, and CLI11 compiles several times faster unoptimised.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS "-O0;-U_FORTIFY_SOURCE")

foreach(shell IN ITEMS bash zsh fish)
  file(READ completion/connote.${shell} ${shell}_script)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS completion/connote.${shell})
endforeach()
configure_file(completion/scripts.h.in completion_scripts.h @ONLY)
set_source_files_properties(completion.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

# End-to-end tests run the program through tests/cli/program.h.
get_property(modules GLOBAL PROPERTY CONNOTE_MODULES)
connote_tests(cli ${modules})
if(TARGET cli_tests)
  add_dependencies(cli_tests connote)
  target_compile_definitions(cli_tests PRIVATE CONNOTE_PROGRAM="$<TARGET_FILE:connote>")
endif()
