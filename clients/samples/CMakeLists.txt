# A project of its own, built against an installed library:
#   cmake -S clients/samples -B build/samples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.22)
project(rocsparse-samples LANGUAGES C CXX)

find_package(rocsparse REQUIRED)

add_executable(spmv spmv.c)
target_link_libraries(spmv PRIVATE roc::rocsparse)

add_executable(spmv_generic spmv_generic.c)
target_link_libraries(spmv_generic PRIVATE roc::rocsparse)

add_executable(conjugate_gradients conjugate_gradients.c)
target_link_libraries(conjugate_gradients PRIVATE roc::rocsparse m)

add_executable(multigrid multigrid.c)
target_link_libraries(multigrid PRIVATE roc::rocsparse m)

add_executable(prune_and_convert prune_and_convert.c)
target_link_libraries(prune_and_convert PRIVATE roc::rocsparse)

# The Fortran modules come as source, since each compiler has its own format for them.
# A library with a 64-bit rocsparse_int has none.
set(modules ${rocsparse_INCLUDE_DIR}/rocsparse)
include(CheckLanguage)
check_language(Fortran)
if(CMAKE_Fortran_COMPILER AND EXISTS ${modules}/rocsparse.f90)
    enable_language(Fortran)
    add_executable(solve solve.f90 ${modules}/rocsparse_enums.f90 ${modules}/rocsparse.f90)
    target_link_libraries(solve PRIVATE roc::rocsparse)
endif()

find_package(MPI QUIET COMPONENTS C)
if(MPI_C_FOUND)
    add_executable(conjugate_gradients_mpi conjugate_gradients_mpi.c)
    target_link_libraries(conjugate_gradients_mpi PRIVATE roc::rocsparse MPI::MPI_C m)
endif()
