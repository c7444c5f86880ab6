# CMake's own HIP language refuses Debian's hipcc, so hipcc is the C++ compiler instead.
set(AMDGPU_TARGETS gfx90a CACHE STRING "The AMD GPUs to build for")
list(APPEND CMAKE_PREFIX_PATH $ENV{ROCM_PATH} /opt/rocm)

# With clang's builtins, which hip::host would link, gcc's _Float16 silently goes wrong.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-libgcc-file-name
    OUTPUT_VARIABLE builtins OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CLANGRT_BUILTINS ${builtins} CACHE FILEPATH "The compiler's support library")
find_package(hip REQUIRED)
find_package(rocprim REQUIRED)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.hip)
list(APPEND platform_sources ${CMAKE_CURRENT_LIST_DIR}/../roctx.c)
set(platform_libraries roc::rocprim)
set(kernel_language CXX)
# hipcc compiles and links all C++ as HIP, and would otherwise guess the GPU.
foreach(target IN LISTS AMDGPU_TARGETS)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:--offload-arch=${target}>)
    add_link_options($<$<LINK_LANGUAGE:CXX>:--offload-arch=${target}>)
endforeach()
# Unrolling is a hint, and clang would warn wherever it cannot take it.
set(kernel_options -xhip -Wno-pass-failed)

set(hip_runtime hip::host)
# HIP's package fails in a project that has only C.
set(hip_find_dependency [[
if(NOT CMAKE_CXX_COMPILER_LOADED)
    enable_language(CXX)
endif()
find_dependency(hip)]])
set(hip_pc_cflags "-D__HIP_PLATFORM_AMD__ -I${hip_INCLUDE_DIR}")
set(hip_pc_libs "-L${hip_LIB_INSTALL_DIR} -lamdhip64")
