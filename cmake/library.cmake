# librocsparse.so.1 or librocsparse.a. The platform.cmake included before this has set:
#   platform_sources    its own part of the library
#   platform_libraries  what that part links to
#   kernel_language     CXX or CUDA: how .hip files are compiled
#   kernel_options      and with which flags
#   hip_runtime         the target that provides HIP's runtime
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS library/src/*.c library/src/*.hip)
list(APPEND sources ${platform_sources})
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.hip$")
set_source_files_properties(${kernels} PROPERTIES
    LANGUAGE ${kernel_language} COMPILE_OPTIONS "${kernel_options}")

set(library_kind SHARED)
if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
    set(library_kind STATIC)
endif()
add_library(rocsparse ${library_kind} ${sources})
add_library(roc::rocsparse ALIAS rocsparse)
set_target_properties(rocsparse PROPERTIES VERSION 1.0 SOVERSION 1 POSITION_INDEPENDENT_CODE ON)
target_include_directories(rocsparse
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/rocsparse>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/rocsparse>
    PRIVATE library/src library/platform library/platform/${ROCSPARSE_PLATFORM})
target_link_libraries(rocsparse
    PUBLIC ${hip_runtime} PRIVATE ${platform_libraries} Threads::Threads m ${CMAKE_DL_LIBS})
target_compile_options(rocsparse PRIVATE
    # A body takes every argument of its public function, needed or not.
    $<$<COMPILE_LANGUAGE:C>:-Wno-unused-parameter>
    # Kernels that only move values see them as integers of the same size.
    $<$<COMPILE_LANGUAGE:CXX>:-fno-strict-aliasing>)
target_link_options(rocsparse PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map LINKER:-Bsymbolic-functions
    # The runtime calls the library back when a graph is destroyed, and threads outlive dlclose.
    LINKER:-z,nodelete)

if(ROCSPARSE_COVERAGE)
    target_compile_options(rocsparse PRIVATE --coverage)
    target_link_options(rocsparse PRIVATE --coverage)
endif()

execute_process(COMMAND git rev-parse --short=12 HEAD
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set_source_files_properties(library/src/api/ext.c PROPERTIES
    COMPILE_DEFINITIONS SP_REVISION="${revision}")

if(library_kind STREQUAL STATIC)
    # A program in C links with a compiler that would leave it out.
    target_link_libraries(rocsparse PRIVATE stdc++)
    return()
endif()

if(BUILD_ROCSPARSE_ILP64) # ROCm 5's programs pass 32 bits
    return()
endif()

# librocsparse.so.0, for programs built against ROCm 5. It is a module so that CMake makes no
# second librocsparse.so for it: new programs link to the library above.
file(GLOB rocm5_sources CONFIGURE_DEPENDS library/rocm5/*.c)
add_library(rocsparse-rocm5 MODULE ${rocm5_sources})
target_include_directories(rocsparse-rocm5 PRIVATE library/src)
set_target_properties(rocsparse-rocm5 PROPERTIES OUTPUT_NAME rocsparse SUFFIX .so.0)
target_link_libraries(rocsparse-rocm5 PRIVATE rocsparse ${CMAKE_DL_LIBS})
target_link_options(rocsparse-rocm5 PRIVATE LINKER:-soname,librocsparse.so.0)
