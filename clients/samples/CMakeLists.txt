# A project of its own, built against an installed library:
#   cmake -S clients/samples -B build/samples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.22)
project(rocsparse-samples LANGUAGES C CXX)

find_package(rocsparse REQUIRED)

add_executable(spmv spmv.c)
target_link_libraries(spmv PRIVATE roc::rocsparse)

add_executable(conjugate_gradients conjugate_gradients.c)
target_link_libraries(conjugate_gradients PRIVATE roc::rocsparse m)
