cmake_minimum_required(VERSION 3.22)

set(ROCSPARSE_PLATFORM host CACHE STRING "Where kernels run: amd, cuda, host or simt")
set_property(CACHE ROCSPARSE_PLATFORM PROPERTY STRINGS amd cuda host simt)
include(library/platform/${ROCSPARSE_PLATFORM}/compiler.cmake OPTIONAL)
project(rookSPARSE VERSION 5.1.0 LANGUAGES C CXX)

option(ROCSPARSE_BUILD_BENCH "Build rocsparse-bench" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_BUILD_TESTS "Build rocsparse-test, if GoogleTest is there" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL) # or it would change a parent project's own libraries
    option(BUILD_SHARED_LIBS "Build librocsparse.so, and not librocsparse.a" ON)
endif()
option(BUILD_ROCSPARSE_ILP64 "Give rocsparse_int 64 bits" OFF)
option(ROCSPARSE_WERROR "Treat compiler warnings as errors" OFF)
option(ROCSPARSE_SANITIZE "Build with AddressSanitizer and UBSan, as simt always does" OFF)
option(ROCSPARSE_COVERAGE "Count the lines of the library that run" OFF)

if(NOT EXISTS ${PROJECT_SOURCE_DIR}/library/platform/${ROCSPARSE_PLATFORM}/platform.cmake)
    message(FATAL_ERROR
        "ROCSPARSE_PLATFORM is '${ROCSPARSE_PLATFORM}'; it must be amd, cuda, host or simt")
endif()

# In /usr/local, the library would come before a system ROCm for every program.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
    set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE /opt/rooksparse)
endif()
include(GNUInstallDirs)
install(SCRIPT cmake/spare-rocm.cmake) # before anything is written

include(cmake/compilers.cmake)
include(library/platform/${ROCSPARSE_PLATFORM}/platform.cmake)
include(cmake/library.cmake)
include(cmake/internal-headers.cmake)
include(cmake/install.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/packages.cmake)
endif()

if(ROCSPARSE_BUILD_BENCH OR ROCSPARSE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(clients)
endif()
