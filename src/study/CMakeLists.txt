add_subdirectory(${PROJECT_SOURCE_DIR}/src/table ${PROJECT_BINARY_DIR}/src/table)
