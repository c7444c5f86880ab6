# Finds the library as hypre, Kokkos, MFEM and OPM do; or, given REPOSITORY, fetches it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(rocsparse GIT_REPOSITORY ${REPOSITORY} GIT_TAG main OVERRIDE_FIND_PACKAGE)
    find_package(rocsparse REQUIRED)
    set(rocsparse_LIBRARIES roc::rocsparse)
else()
    find_package(rocsparse 4.2 REQUIRED)
    find_package(rocsparse REQUIRED) # as a second dependency would

    get_target_property(configuration roc::rocsparse IMPORTED_CONFIGURATIONS)
    get_target_property(location roc::rocsparse IMPORTED_LOCATION_${configuration})
    if(NOT configuration MATCHES "^(RELEASE|RELWITHDEBINFO|DEBUG)$" OR NOT EXISTS ${location})
        message(FATAL_ERROR "roc::rocsparse has no location for '${configuration}'")
    endif()
    if(NOT EXISTS ${rocsparse_INCLUDE_DIR}/rocsparse/rocsparse.h)
        message(FATAL_ERROR "rocsparse_INCLUDE_DIR is '${rocsparse_INCLUDE_DIR}'")
    endif()
    target_compile_definitions(roc::rocsparse INTERFACE AN_ALIAS_WOULD_REFUSE_THIS)
endif()

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE ${rocsparse_LIBRARIES})
