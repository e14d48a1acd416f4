cmake_minimum_required(VERSION 3.28)
project(rank_by_power LANGUAGES CXX)

find_package(connote REQUIRED)
add_executable(rank_by_power rank_by_power.cpp)
target_link_libraries(rank_by_power PRIVATE connote::connote)
