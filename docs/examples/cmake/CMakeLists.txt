cmake_minimum_required(VERSION 3.21)
project(widest_street LANGUAGES CXX)

# An installed Hingelab, or else its checkout. Either needs Eigen and xsimd where CMake can find them.
find_package(hingelab QUIET)
if(NOT hingelab_FOUND)
  add_subdirectory(../../.. hingelab)
endif()

add_executable(widest_street main.cpp)
target_link_libraries(widest_street PRIVATE hingelab::hingelab)
