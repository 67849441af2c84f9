cmake_minimum_required(VERSION 3.21)
project(widest_street LANGUAGES CXX)

# Hingelab's checkout. It needs Eigen and xsimd where CMake can find them.
add_subdirectory(../../.. hingelab)

add_executable(widest_street main.cpp)
target_link_libraries(widest_street PRIVATE hingelab::hingelab)
