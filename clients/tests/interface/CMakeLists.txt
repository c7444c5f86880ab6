# The library as programs meet it: its symbols, logs, older soname and packages.
function(add_script name)
    add_test(NAME ${name} COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR}
        ${CMAKE_CURRENT_SOURCE_DIR}/check-${name} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES
        SKIP_RETURN_CODE 77 LABELS "${ARGN}" ENVIRONMENT "OMP_WAIT_POLICY=passive;${program_flags}")
endfunction()

add_script(exports)

add_executable(logged-calls logged_calls.c)
target_link_libraries(logged-calls PRIVATE roc::rocsparse)
if(ROCSPARSE_PLATFORM STREQUAL cuda)
    add_library(profiler MODULE nvtx_profiler.c)
    target_include_directories(profiler SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
else()
    add_library(profiler MODULE roctx_profiler.c)
endif()
set_target_properties(profiler PROPERTIES OUTPUT_NAME roctx64 SUFFIX .so.4
    C_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/profiler)
add_script(logs)
if(ROCSPARSE_BUILD_BENCH)
    add_script(replay)
endif()

if(BUILD_ROCSPARSE_ILP64) # the rest is about programs that pass 32 bits
    return()
endif()

add_executable(rocm5-program rocm5_program.c)
add_dependencies(rocm5-program rocsparse-rocm5)
target_link_directories(rocm5-program PRIVATE $<TARGET_FILE_DIR:rocsparse-rocm5>)
target_link_libraries(rocm5-program PRIVATE -l:librocsparse.so.0 roc::rocsparse)
add_test(NAME rocm5-program COMMAND rocm5-program)

if(NOT ROCSPARSE_PLATFORM STREQUAL amd)
    add_script(hip-layout)
    if(NOT ROCSPARSE_SANITIZE)
        add_script(hip)
    endif()
endif()

if(ROCSPARSE_PLATFORM STREQUAL host AND NOT ROCSPARSE_SANITIZE)
    add_executable(unloading-program unloading_program.c)
    target_include_directories(unloading-program PRIVATE
        $<TARGET_PROPERTY:rocsparse,INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(unloading-program PRIVATE
        $<TARGET_PROPERTY:rocsparse-clients,INTERFACE_COMPILE_DEFINITIONS>)
    target_link_libraries(unloading-program PRIVATE ${CMAKE_DL_LIBS})
    add_test(NAME unloading COMMAND unloading-program $<TARGET_FILE:rocsparse>)
    # Threads that spin are sure to run when their code is gone.
    set_tests_properties(unloading PROPERTIES
        ENVIRONMENT "OMP_NUM_THREADS=2;OMP_WAIT_POLICY=active")

    add_script(hipsparse)
    add_script(archives slow)
    add_script(fetch-content slow)
    add_script(static slow)
    add_script(calls slow)
endif()
