find_package(GTest)
if(NOT GTest_FOUND)
    message(STATUS "GoogleTest was not found, so rocsparse-test is left out")
    return()
endif()

add_compile_definitions(ON_SIMT=$<STREQUAL:${ROCSPARSE_PLATFORM},simt>)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/reliability/")
if(NOT ROCSPARSE_BUILD_BENCH)
    list(FILTER test_sources EXCLUDE REGEX "bench[a-z_]*\\.cpp$")
endif()
if(library_kind STREQUAL STATIC) # where the bench client cannot swap its library for a peer
    list(FILTER test_sources EXCLUDE REGEX "bench_peer\\.cpp$")
endif()
# These tests launch kernels of their own, so they alone see the library's inside.
set(simt_tests ${test_sources})
list(FILTER simt_tests INCLUDE REGEX "/simt_[a-z_]*\\.cpp$")
list(REMOVE_ITEM test_sources ${simt_tests})

add_executable(rocsparse-test ${test_sources})
target_include_directories(rocsparse-test PRIVATE .)
target_link_libraries(rocsparse-test PRIVATE
    rocsparse-clients GTest::gtest_main ZLIB::ZLIB ${CMAKE_DL_LIBS})
# The tests spend their time in the library, and compile three times faster like this.
target_compile_options(rocsparse-test PRIVATE -O0)
target_precompile_headers(rocsparse-test PRIVATE <gtest/gtest.h>)
if(ROCSPARSE_BUILD_BENCH)
    add_dependencies(rocsparse-test rocsparse-bench)
endif()
install(TARGETS rocsparse-test OPTIONAL)

# A test walks the table of value types in this page.
set(products_page ${PROJECT_SOURCE_DIR}/docs/products.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${products_page})
file(READ ${products_page} text)
file(CONFIGURE OUTPUT pages/products.inc CONTENT "R\"page(@text@)page\"" @ONLY)
set_source_files_properties(support/value_types.cpp PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/pages)

# BadArguments knows a routine's arguments by their names in the public headers.
include(support/parameter_names.cmake)
write_parameter_names(names/parameter_names.inc)
set_source_files_properties(support/parameter_names.cpp PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/names)

if(ROCSPARSE_PLATFORM STREQUAL simt)
    target_sources(rocsparse-test PRIVATE ${simt_tests})
    target_link_libraries(rocsparse-test PRIVATE rocsparse-simt OpenMP::OpenMP_CXX)
    target_include_directories(rocsparse-test PRIVATE
        ${PROJECT_SOURCE_DIR}/library/src ${PROJECT_SOURCE_DIR}/library/platform/simt)
endif()
# The scripts that build programs against the library give them the CFLAGS that a user would.
set(program_flags CFLAGS=$<$<BOOL:${BUILD_ROCSPARSE_ILP64}>:-Drocsparse_ILP64>)
if(ROCSPARSE_SANITIZE)
    # Tests pass values outside an enumeration on purpose.
    target_compile_options(rocsparse-test PRIVATE -fno-sanitize=undefined)
else()
    # CMake puts an emulator before a program that it has built, but not before a script.
    add_test(NAME installed-package
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR}
                ${CMAKE_CURRENT_SOURCE_DIR}/check-package ${PROJECT_BINARY_DIR})
    set_tests_properties(installed-package PROPERTIES ENVIRONMENT ${program_flags})
    if(library_kind STREQUAL SHARED)
        add_test(NAME samples
            COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR}
                    ${CMAKE_CURRENT_SOURCE_DIR}/clients/check-samples ${PROJECT_BINARY_DIR})
        set_tests_properties(samples PROPERTIES ENVIRONMENT ${program_flags})
    endif()
endif()
# This sample runs wherever the tests do, also under the sanitizers.
add_executable(multigrid ../samples/multigrid.c)
target_link_libraries(multigrid PRIVATE rocsparse-clients m)
add_test(NAME multigrid
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR}
            ${CMAKE_CURRENT_SOURCE_DIR}/clients/check-multigrid $<TARGET_FILE:multigrid>)
add_test(NAME chart COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/clients/check-chart)

# A process for each test would start the GPU hundreds of times.
foreach(shard RANGE 3)
    add_test(NAME rocsparse-test-${shard} COMMAND rocsparse-test --gtest_brief=1)
    set_tests_properties(rocsparse-test-${shard} PROPERTIES ENVIRONMENT
        "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard};OMP_WAIT_POLICY=passive")
endforeach()

if(ROCSPARSE_PLATFORM STREQUAL host)
    foreach(bits 128 256)
        add_test(NAME vectors-${bits}
            COMMAND rocsparse-test --gtest_filter=MultiplyOnCpu.*:Frozen.*:PruneCsr.*:Sort.*)
        set_tests_properties(vectors-${bits} PROPERTIES ENVIRONMENT
            "ROCSPARSE_VECTOR_BITS=${bits};OMP_WAIT_POLICY=passive")
    endforeach()
endif()

if(library_kind STREQUAL SHARED)
    add_subdirectory(interface)
    add_subdirectory(reliability)
else()
    # BadArguments finds a routine's name among the dynamic symbols.
    set_target_properties(rocsparse-test PROPERTIES ENABLE_EXPORTS ON)
endif()
