# Headers, library, CMake package and pkg-config file. All of it can be moved after installation.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rocsparse)

if(BUILD_ROCSPARSE_ILP64) # the Fortran modules pass 32 bits
    install(DIRECTORY include/rocsparse TYPE INCLUDE PATTERN *.f90 EXCLUDE)
else()
    install(DIRECTORY include/rocsparse TYPE INCLUDE)
endif()
install(TARGETS rocsparse EXPORT rocsparse-targets)
if(TARGET rocsparse-rocm5)
    install(TARGETS rocsparse-rocm5 DESTINATION ${CMAKE_INSTALL_LIBDIR})
endif()
if(library_kind STREQUAL STATIC)
    include(${CMAKE_CURRENT_LIST_DIR}/static-dependencies.cmake)
endif()
install(FILES LICENSE TYPE DOC)
install(EXPORT rocsparse-targets NAMESPACE roc:: DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/rocsparse.pc.in rocsparse.pc @ONLY)
configure_file(cmake/rocsparse-config.cmake.in rocsparse-config.cmake @ONLY)
# Unlike rocSPARSE, it also meets a request for an older major version.
write_basic_package_version_file(rocsparse-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/rocsparse.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/rocsparse-config.cmake
              ${PROJECT_BINARY_DIR}/rocsparse-config-version.cmake
        DESTINATION ${package_folder})
