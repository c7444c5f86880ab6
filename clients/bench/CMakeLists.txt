file(GLOB bench_sources CONFIGURE_DEPENDS *.c routines/*.c scoreboard/*.c peers/rocsparse/*.c)

# The scoreboard's jobs are part of the program, so that it runs wherever it is installed.
file(GLOB job_files CONFIGURE_DEPENDS jobs/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${job_files})
list(PREPEND job_files ${CMAKE_CURRENT_SOURCE_DIR}/jobs/main.txt)
list(REMOVE_DUPLICATES job_files)
set(job_bytes "")
foreach(job_file IN LISTS job_files)
    file(READ ${job_file} digits HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${digits}0a")
    string(APPEND job_bytes "${bytes}\n")
endforeach()
file(CONFIGURE OUTPUT built_in_jobs.c
    CONTENT "const char built_in_jobs[] = {\n@job_bytes@0};\n" @ONLY)

add_executable(rocsparse-bench ${bench_sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in_jobs.c)
target_link_libraries(rocsparse-bench PRIVATE rocsparse-clients m ${CMAKE_DL_LIBS})
if(OpenMP_C_FOUND)
    target_link_libraries(rocsparse-bench PRIVATE OpenMP::OpenMP_C)
endif()
install(TARGETS rocsparse-bench)

# Any build can run on another librocsparse.so.1 as its peer, and an amd build looks for AMD's.
# That library may lack functions, so each must be bound at its first call and no sooner.
target_compile_options(rocsparse-bench PRIVATE -fplt)
target_compile_options(rocsparse-clients PRIVATE -fplt)
target_link_options(rocsparse-bench PRIVATE LINKER:-z,lazy)
set(seeks_rocsparse $<STREQUAL:${ROCSPARSE_PLATFORM},amd>)
if(BUILD_ROCSPARSE_ILP64) # the one in ROCm takes 32 bits
    set(seeks_rocsparse 0)
endif()
set_source_files_properties(peers/rocsparse/find.c PROPERTIES
    COMPILE_DEFINITIONS SEEKS_ROCSPARSE=${seeks_rocsparse})
set_source_files_properties(peers/rocsparse/child.c PROPERTIES
    COMPILE_DEFINITIONS IS_STATIC=$<STREQUAL:${library_kind},STATIC>)

# Any other peer is optional, and only the bench client links to it.
if(BUILD_ROCSPARSE_ILP64)
    set(peer "") # these take the typed routines' arrays as 32 bits
elseif(TARGET CUDA::cusparse)
    set(peer cuSPARSE)
    target_link_libraries(rocsparse-bench PRIVATE CUDA::cusparse)
elseif(ROCSPARSE_PLATFORM STREQUAL host)
    find_path(MKL_INCLUDE_DIR mkl_spblas.h HINTS ENV MKLROOT PATH_SUFFIXES include mkl)
    find_library(MKL_LIBRARY mkl_rt HINTS ENV MKLROOT PATH_SUFFIXES lib)
    if(MKL_INCLUDE_DIR AND MKL_LIBRARY)
        set(peer MKL)
        target_include_directories(rocsparse-bench SYSTEM PRIVATE ${MKL_INCLUDE_DIR})
        target_link_libraries(rocsparse-bench PRIVATE ${MKL_LIBRARY})
    endif()
endif()
if(peer)
    string(TOLOWER ${peer} folder)
    file(GLOB peer_sources CONFIGURE_DEPENDS peers/${folder}/*.c)
    target_sources(rocsparse-bench PRIVATE ${peer_sources})
endif()
set_source_files_properties(registry.c PROPERTIES COMPILE_DEFINITIONS PEER_NAME="${peer}")
