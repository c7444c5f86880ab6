find_package(OpenMP REQUIRED)

file(GLOB runtime_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/runtime_*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../runtime/runtime.cmake)
target_link_libraries(rocsparse-hip PRIVATE OpenMP::OpenMP_C m)
# Its idle threads run OpenMP's code, which dlclose must not take away.
target_link_options(rocsparse-hip PRIVATE LINKER:-z,nodelete)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.hip)
list(APPEND platform_sources
    ${CMAKE_CURRENT_LIST_DIR}/queries.c ${CMAKE_CURRENT_LIST_DIR}/../roctx.c)
set(platform_libraries OpenMP::OpenMP_CXX)
set(kernel_language CXX)

# simt includes this file too, and runs only the kernels' GPU forms.
if(ROCSPARSE_PLATFORM STREQUAL host)
    file(GLOB cpu_kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/library/src/*/cpu/*.cpp)
    # So that code rounds alike, whichever instructions it is compiled for.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
    list(APPEND platform_sources ${cpu_kernels})
endif()
