find_package(OpenMP REQUIRED)

file(GLOB runtime_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../runtime/runtime.cmake)
target_link_libraries(rocsparse-hip PRIVATE OpenMP::OpenMP_C)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.hip)
list(APPEND platform_sources ${CMAKE_CURRENT_LIST_DIR}/../roctx.c)
set(platform_libraries OpenMP::OpenMP_CXX)
set(kernel_language CXX)
