# rocSPARSE has a header for each routine under internal/, and some programs include those. Ours
# each forward to rocsparse.h.
set(made_headers ${PROJECT_BINARY_DIR}/include/rocsparse)

# Writes the header `path`, which includes `target`.
function(forward_header path target)
    file(CONFIGURE OUTPUT ${made_headers}/${path} CONTENT "#include \"@target@\"\n" @ONLY)
endfunction()

# Writes internal/rocsparse-GROUP.h, and internal/GROUP/rocsparse_NAME.h for each further argument.
function(forward_group group)
    if(NOT group STREQUAL "auxiliary")
        forward_header(internal/rocsparse-${group}.h ../rocsparse.h)
    endif()
    foreach(name IN LISTS ARGN)
        forward_header(internal/${group}/rocsparse_${name}.h ../../rocsparse.h)
    endforeach()
endfunction()

forward_group(auxiliary dnmat_copy_data dnmat_transpose)
forward_group(level1 axpyi dotci doti gthr gthrz roti sctr)
forward_group(level2 bsrmv bsrsv bsrxmv coomv csritsv csrmv csrsv ellmv gebsrmv gemvi hybmv)
forward_group(level3 bsrmm bsrsm csrmm csrsm gebsrmm gemmi)
forward_group(extra bsrgeam bsrgemm csrgeam csrgemm)
forward_group(precond bsric0 bsrilu0 csric0 csrilu0 csritilu0 gpsv gtsv)
forward_group(conversion
    bsr2csr bsrpad_value coo2csr coo2dense coosort csc2dense cscsort csr2bsr csr2coo csr2csc
    csr2csr_compress csr2dense csr2ell csr2gebsr csr2hyb csrsort dense2coo dense2csc dense2csr
    ell2csr gebsr2csr gebsr2gebsc gebsr2gebsr hyb2csr inverse_permutation nnz nnz_compress
    prune_csr2csr prune_csr2csr_by_percentage prune_dense2csr prune_dense2csr_by_percentage)
forward_group(reordering csrcolor)
forward_group(util
    check_matrix_coo check_matrix_csc check_matrix_csr check_matrix_ell check_matrix_gebsc
    check_matrix_gebsr check_matrix_hyb)
forward_group(generic
    axpby check_spmat dense_to_sparse extract gather rot scatter sddmm sparse_to_dense
    sparse_to_sparse spgeam spgemm spic0 spildlt0 spilu0 spitsv spmat_scale spmm spmv spsm spsort
    spsv sptrsm sptrsv spvv v2_spmv)
install(DIRECTORY ${made_headers}/internal DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse)

# For a parent project, which takes them from the build folder.
forward_header(rocsparse.h ${PROJECT_SOURCE_DIR}/include/rocsparse/rocsparse.h)
if(NOT PROJECT_IS_TOP_LEVEL)
    target_include_directories(rocsparse INTERFACE
        $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<BUILD_INTERFACE:${made_headers}>)
endif()
