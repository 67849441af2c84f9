cmake_minimum_required(VERSION 3.21)
project(hingelab LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Header-only, so the host's copies also serve the WebAssembly build.
find_package(Eigen3 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_package(xsimd REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/hingelab/*.cpp)
add_library(hingelab STATIC ${core_sources})
add_library(hingelab::hingelab ALIAS hingelab)
target_compile_features(hingelab PUBLIC cxx_std_20)
target_include_directories(hingelab PUBLIC cpp)
target_link_libraries(hingelab PUBLIC Eigen3::Eigen xsimd)

if(PROJECT_IS_TOP_LEVEL)
  target_compile_options(hingelab PUBLIC -Wall -Wextra -Wno-missing-field-initializers -Wno-sign-compare)
  add_subdirectory(tests/cpp EXCLUDE_FROM_ALL)
endif()

if(EMSCRIPTEN)
  # Eigen has no WebAssembly back end and vectorises only through the SSE flag.
  target_compile_options(hingelab PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
  target_link_options(hingelab PUBLIC -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # Every page downloads the module, so all but the innermost loops are compiled for size.
  set(steering ${core_sources})
  list(FILTER steering EXCLUDE REGEX "/(block|kernel_rows|panels|postings|planes|points|column_stats|working_set|problem|training_set|matrix|cholesky|program)[.]cpp$")
  set_source_files_properties(${steering} PROPERTIES COMPILE_OPTIONS -Os)
  list(FILTER steering INCLUDE REGEX "/(linear_(exact_|plane_)?trainer|linear_placement|[a-z]*_(model|report)|error)[.]cpp$")
  set_source_files_properties(${steering} PROPERTIES COMPILE_OPTIONS -Oz)
  add_subdirectory(cpp/bindings)
endif()
