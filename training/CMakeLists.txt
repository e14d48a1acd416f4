add_executable(connote-segment EXCLUDE_FROM_ALL segment.cpp)
target_link_libraries(connote-segment PRIVATE connote_text nlohmann_json::nlohmann_json)
