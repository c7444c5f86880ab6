# Finds the library as hypre, Kokkos, MFEM and OPM do; or, given REPOSITORY, fetches it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(rocsparse GIT_REPOSITORY ${REPOSITORY} GIT_TAG main OVERRIDE_FIND_PACKAGE)
    find_package(rocsparse REQUIRED)
    set(rocsparse_LIBRARY roc::rocsparse)
else()
    find_package(rocsparse 6 QUIET)
    if(rocsparse_FOUND)
        message(FATAL_ERROR "Version ${rocsparse_VERSION} met a request for 6")
    endif()
    find_package(rocsparse 3.1 REQUIRED)
    find_package(rocsparse 5.1 REQUIRED) # as a second dependency would

    get_target_property(configuration roc::rocsparse IMPORTED_CONFIGURATIONS)
    get_target_property(location roc::rocsparse IMPORTED_LOCATION_${configuration})
    if(NOT configuration MATCHES "^(RELEASE|RELWITHDEBINFO|DEBUG)$" OR NOT EXISTS ${location})
        message(FATAL_ERROR "roc::rocsparse has no location for '${configuration}'")
    endif()
    foreach(package rocsparse ROCSPARSE)
        if(NOT EXISTS "${${package}_INCLUDE_DIR}/rocsparse/rocsparse.h"
           OR NOT ${package}_INCLUDE_DIR IN_LIST ${package}_INCLUDE_DIRS
           OR NOT TARGET "${${package}_LIBRARY}" OR NOT TARGET "${${package}_LIBRARIES}")
            message(FATAL_ERROR "One of the four variables ${package}_* is wrong")
        endif()
    endforeach()
    target_compile_definitions(roc::rocsparse INTERFACE AN_ALIAS_WOULD_REFUSE_THIS)
endif()

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE ${rocsparse_LIBRARY})
