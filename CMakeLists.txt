cmake_minimum_required(VERSION 3.21)
project(hingelab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Header-only, so the host's copies also serve the WebAssembly build.
find_package(Eigen3 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_package(xsimd REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" cpp/hingelab/*.cpp)
add_library(hingelab STATIC ${core_sources})
add_library(hingelab::hingelab ALIAS hingelab)
target_compile_features(hingelab PUBLIC cxx_std_20)
target_include_directories(hingelab PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp>")
target_link_libraries(hingelab PUBLIC Eigen3::Eigen xsimd)

# Nearly all the compiler's time goes on headers. With CMAKE_UNITY_BUILD, each folder is one unit.
set_target_properties(hingelab PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS core_sources)
  cmake_path(GET source PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  target_compile_options(hingelab PUBLIC "$<BUILD_INTERFACE:-Wall;-Wextra;-Wno-missing-field-initializers;-Wno-sign-compare>")
  add_subdirectory(tests/cpp EXCLUDE_FROM_ALL)
  include(cpp/cmake/install.cmake)
endif()

if(EMSCRIPTEN)
  # Eigen has no WebAssembly back end and vectorises only through the SSE flag.
  target_compile_options(hingelab PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
  target_link_options(hingelab PUBLIC -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # Short, fixed loops must be unrolled, so that their sums stay in registers. Unrolling others adds 12 kB and no speed.
  target_compile_options(hingelab PRIVATE -O2 "SHELL:-mllvm -unroll-runtime=false" "SHELL:-mllvm -unroll-allow-partial=false")
  include(cpp/cmake/embed.cmake)
  add_subdirectory(cpp/bindings)
  add_subdirectory(cpp/predict)
endif()
