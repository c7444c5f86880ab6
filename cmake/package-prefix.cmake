# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PACKAGING_INSTALL_PREFIX /opt/rooksparse)
endif()

# The second build of packages.cmake.
if(CPACK_ROCSPARSE_BUILD)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} -G ${CPACK_CMAKE_GENERATOR}
        -C ${CPACK_ROCSPARSE_BUILD}/settings.cmake
        -S ${CPACK_ROCSPARSE_SOURCE} -B ${CPACK_ROCSPARSE_BUILD})
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND ${CMAKE_COMMAND} --build ${CPACK_ROCSPARSE_BUILD})
    set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_ROCSPARSE_BUILD} rookSPARSE ALL /)
endif()
