# The `package` target: a .deb that installs in /opt/rooksparse, and a tarball that works anywhere.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME rooksparse-${ROCSPARSE_PLATFORM})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The rookSPARSE authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sparse linear algebra with the C interface of rocSPARSE")
set(CPACK_PACKAGE_DESCRIPTION
    "Libraries, headers and the bench client, in /opt/rooksparse and apart from any ROCm.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/package-prefix.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# A platform whose build suits only this machine has set package_setting. The packages then come
# from a second build, which has all the settings of this one, and that one too.
if(package_setting)
    set(CPACK_ROCSPARSE_SOURCE ${PROJECT_SOURCE_DIR})
    set(CPACK_ROCSPARSE_BUILD ${PROJECT_BINARY_DIR}/for-packages)
    set(settings "${package_setting}\nset(ROCSPARSE_BUILD_TESTS OFF CACHE BOOL \"\")\n")
    get_cmake_property(names CACHE_VARIABLES)
    list(REMOVE_ITEM names ROCSPARSE_BUILD_TESTS)
    foreach(name IN LISTS names)
        get_property(type CACHE ${name} PROPERTY TYPE)
        if(NOT type MATCHES "INTERNAL|STATIC")
            string(APPEND settings "set(${name} [==[$CACHE{${name}}]==] CACHE STRING \"\" FORCE)\n")
        endif()
    endforeach()
    file(WRITE ${CPACK_ROCSPARSE_BUILD}/settings.cmake "${settings}")
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The platforms' packages hold the same paths.
set(CPACK_DEBIAN_PACKAGE_PROVIDES rooksparse)
set(CPACK_DEBIAN_PACKAGE_CONFLICTS rooksparse)
include(CPack)
