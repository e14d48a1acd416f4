add_executable(connote-interpret EXCLUDE_FROM_ALL interpret.cpp)
target_link_libraries(connote-interpret PRIVATE connote_annotate nlohmann_json::nlohmann_json)
set_target_properties(connote-interpret PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
