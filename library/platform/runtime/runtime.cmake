# Our HIP runtime, for platforms without ROCm: this folder, and the platform's runtime_sources.
# Its library has a name of its own and its headers a folder of their own, so that neither can
# shadow a real ROCm. install.cmake.in gives them ROCm's names too.
set(hip_include_folder ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse/hip-runtime)
set(hip_stage ${PROJECT_BINARY_DIR}/hip-runtime) # what is generated for the installation
string(COMPARE EQUAL ${ROCSPARSE_PLATFORM} cuda hip_is_over_cuda)

file(GLOB common_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
add_library(rocsparse-hip SHARED ${common_sources} ${runtime_sources})
set_target_properties(rocsparse-hip PROPERTIES VERSION 1.0 SOVERSION 1)
target_include_directories(rocsparse-hip
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}> $<INSTALL_INTERFACE:${hip_include_folder}>
    PRIVATE ${CMAKE_CURRENT_LIST_DIR}/..)
if(hip_is_over_cuda)
    target_compile_definitions(rocsparse-hip PUBLIC $<BUILD_INTERFACE:ROCSPARSE_HIP_OVER_CUDA=1>)
endif()
find_package(Threads REQUIRED)
target_link_libraries(rocsparse-hip PRIVATE Threads::Threads)
# Its functions call each other, and must not reach a real HIP that was loaded first.
target_link_options(rocsparse-hip PRIVATE LINKER:-Bsymbolic-functions)
install(TARGETS rocsparse-hip EXPORT rocsparse-targets)

# Stand-ins for ROCm's library, for built programs. They hold only its soname and the names of its
# versions, which the loader checks. It then finds each function in the library above.
foreach(major 5 6 7)
    set(stand_in rocsparse-hip-as-${major})
    add_library(${stand_in} MODULE ${CMAKE_CURRENT_LIST_DIR}/stand_in/mark.c)
    set_target_properties(${stand_in} PROPERTIES OUTPUT_NAME amdhip64 SUFFIX .so.${major}
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/rocsparse-hip
        INSTALL_RPATH $ORIGIN/..)
    target_link_libraries(${stand_in} PRIVATE rocsparse-hip)
    target_link_options(${stand_in} PRIVATE LINKER:--no-as-needed
        LINKER:-soname,libamdhip64.so.${major}
        LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/stand_in/versions.map)
    install(TARGETS ${stand_in} DESTINATION ${CMAKE_INSTALL_LIBDIR}/rocsparse-hip)
endforeach()

# The installed headers know their platform, and step aside under hipcc, which has a real HIP.
file(GLOB hip_headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR}
    ${CMAKE_CURRENT_LIST_DIR}/hip/*.h ${CMAKE_CURRENT_LIST_DIR}/rocm-core/*.h)
foreach(header IN LISTS hip_headers)
    set_property(DIRECTORY APPEND
        PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${header})
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${header} header_text)
    string(REPLACE "OVER_CUDA 0" "OVER_CUDA ${hip_is_over_cuda}" header_text "${header_text}")
    configure_file(${CMAKE_CURRENT_LIST_DIR}/header.h.in ${hip_stage}/include/${header} @ONLY)
endforeach()
install(DIRECTORY ${hip_stage}/include/ DESTINATION ${hip_include_folder})

file(READ ${CMAKE_CURRENT_LIST_DIR}/hip/hip_version.h header_text)
string(REGEX MATCH "MAJOR ([0-9]+).*MINOR ([0-9]+).*PATCH ([0-9]+)" header_text "${header_text}")
set(hip_release ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
file(RELATIVE_PATH hip_config_to_prefix
    ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/hip ${CMAKE_INSTALL_PREFIX})
configure_file(${CMAKE_CURRENT_LIST_DIR}/hip-config.cmake.in
    ${hip_stage}/cmake/hip-config.cmake @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(${hip_stage}/cmake/hip-config-version.cmake
    VERSION ${hip_release} COMPATIBILITY AnyNewerVersion)
install(FILES ${hip_stage}/cmake/hip-config.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/rocsparse)

configure_file(${CMAKE_CURRENT_LIST_DIR}/install.cmake.in ${hip_stage}/install.cmake @ONLY)
install(SCRIPT ${hip_stage}/install.cmake)

set(hip_runtime rocsparse-hip)
# As with ROCm, a project that has found rocsparse has hip::host too.
set(hip_find_dependency [[include(${CMAKE_CURRENT_LIST_DIR}/hip-config.cmake)]])
set(hip_pc_cflags "-I\${prefix}/${hip_include_folder}")
set(hip_pc_libs -lrocsparse-hip)
