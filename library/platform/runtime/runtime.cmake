# Our HIP runtime, for platforms without ROCm, built from runtime_sources. Its library has a name
# of its own and its headers a folder of their own, so that neither can shadow a real ROCm.
set(hip_include_folder ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse/hip-runtime)

add_library(rocsparse-hip SHARED ${CMAKE_CURRENT_LIST_DIR}/names.c ${runtime_sources})
set_target_properties(rocsparse-hip PROPERTIES VERSION 1.0 SOVERSION 1)
target_include_directories(rocsparse-hip PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}> $<INSTALL_INTERFACE:${hip_include_folder}>)
install(TARGETS rocsparse-hip EXPORT rocsparse-targets)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/hip DESTINATION ${hip_include_folder})

set(hip_runtime rocsparse-hip)
set(hip_pc_cflags "-I\${prefix}/${hip_include_folder}")
set(hip_pc_libs -lrocsparse-hip)
