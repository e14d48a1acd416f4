find_package(Eigen3 REQUIRED NO_MODULE GLOBAL)
# Boost.Math is only headers, and their package brings no CMake configuration.
find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions.hpp REQUIRED)

connote_module(stats LINKS Eigen3::Eigen)
target_include_directories(connote_stats SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
