# Here so that it is linted. The test builds it as a user does.
add_executable(rank_by_power EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/cpp/rank_by_power.cpp)
target_link_libraries(rank_by_power PRIVATE connote::connote)
