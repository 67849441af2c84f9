include(CMakeFindDependencyMacro)
find_dependency(Eigen3 NO_MODULE)
find_dependency(xsimd)
include("${CMAKE_CURRENT_LIST_DIR}/hingelab-targets.cmake")
