# Unless cards are named, the build is for those that are present, and the package for all the usual
# ones. A card runs the code of an earlier one of its generation, and a later generation the PTX.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
        OUTPUT_VARIABLE cards RESULT_VARIABLE has_no_card ERROR_QUIET)
    string(REGEX MATCHALL "[0-9]+\\.[0-9]" cards "${cards}")
    if(has_no_card OR NOT cards)
        set(cards 9.0)
    endif()
    list(REMOVE_DUPLICATES cards)
    string(REPLACE . "" CMAKE_CUDA_ARCHITECTURES "${cards}")
    set(package_setting
        "set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 86-real 90 CACHE STRING \"\")")
endif()
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
enable_language(CUDA)
find_package(CUDAToolkit 12.8 REQUIRED)

file(GLOB runtime_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/runtime_*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../runtime/runtime.cmake)
target_link_libraries(rocsparse-hip PRIVATE CUDA::cudart)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.hip)
list(APPEND platform_sources ${CMAKE_CURRENT_LIST_DIR}/queries.c ${CMAKE_CURRENT_LIST_DIR}/nvtx.c)
set(platform_libraries CUDA::cudart)
set(kernel_language CUDA)
set(kernel_options --extended-lambda -Xfatbin=-compress-all)
