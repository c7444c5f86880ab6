cmake_minimum_required(VERSION 3.22)
project(rookSPARSE VERSION 4.2.0 LANGUAGES C CXX)

set(ROCSPARSE_PLATFORM host CACHE STRING "Where kernels run: amd, cuda, host or simt")
set_property(CACHE ROCSPARSE_PLATFORM PROPERTY STRINGS amd cuda host simt)
option(ROCSPARSE_BUILD_BENCH "Build rocsparse-bench" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_BUILD_TESTS "Build rocsparse-test, if GoogleTest is there" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT EXISTS ${PROJECT_SOURCE_DIR}/library/platform/${ROCSPARSE_PLATFORM}/platform.cmake)
    message(FATAL_ERROR
        "ROCSPARSE_PLATFORM is '${ROCSPARSE_PLATFORM}'; it must be amd, cuda, host or simt")
endif()

include(GNUInstallDirs)
include(cmake/compilers.cmake)
include(library/platform/${ROCSPARSE_PLATFORM}/platform.cmake)
include(cmake/library.cmake)
include(cmake/install.cmake)

if(ROCSPARSE_BUILD_BENCH OR ROCSPARSE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(clients)
endif()
