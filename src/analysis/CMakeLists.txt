add_subdirectory(${PROJECT_SOURCE_DIR}/src/api ${PROJECT_BINARY_DIR}/src/api)
add_subdirectory(${PROJECT_SOURCE_DIR}/cli ${PROJECT_BINARY_DIR}/cli)
