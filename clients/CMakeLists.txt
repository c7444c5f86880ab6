find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenMP COMPONENTS C)

file(GLOB common_sources CONFIGURE_DEPENDS common/*.c reference/*.c)
add_library(rocsparse-clients STATIC ${common_sources})
target_include_directories(rocsparse-clients PUBLIC .)
target_link_libraries(rocsparse-clients PUBLIC roc::rocsparse
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB m)
# Host arrays change their element type in place.
target_compile_options(rocsparse-clients PRIVATE -fno-strict-aliasing)
if(OpenMP_C_FOUND)
    target_link_libraries(rocsparse-clients PRIVATE OpenMP::OpenMP_C)
endif()
if(ROCSPARSE_PLATFORM STREQUAL amd)
    # A RUNPATH would yield to ROCm in LD_LIBRARY_PATH, and AMD's library would replace ours.
    target_link_options(rocsparse-clients INTERFACE LINKER:--disable-new-dtags)
endif()

if(ROCSPARSE_BUILD_BENCH)
    add_subdirectory(bench)
endif()
if(ROCSPARSE_BUILD_TESTS)
    add_subdirectory(tests)
endif()
