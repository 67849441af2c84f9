# `cmake --install` gives a package for `find_package(hingelab)`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/hingelab")
install(TARGETS hingelab EXPORT hingelab-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY cpp/hingelab TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
install(EXPORT hingelab-targets NAMESPACE hingelab:: DESTINATION "${package_folder}")
write_basic_package_version_file(hingelab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cpp/cmake/hingelab-config.cmake "${PROJECT_BINARY_DIR}/hingelab-config-version.cmake"
        DESTINATION "${package_folder}")
