#include "trace/bench_routines.h"

#include <string.h>

static const struct {
    const char *argument, *flag;
} argument_flags[] = {
    {"m", "-m"},
    {"mb", "-m"},
    {"n", "-n"},
    {"nb", "-n"},
    {"k", "-k"},
    {"kb", "-k"},
    {"nrhs", "-k"},
    {"nnz", "--entries"},
    {"nnzb", "--entries"},
    {"nnz_A", "--entries"},
    {"nnzb_A", "--entries"},
    {"ell_width", "--entries"},
    {"trans", "--transposeA"},
    {"trans_A", "--transposeA"},
    {"opA", "--transposeA"},
    {"trans_B", "--transposeB"},
    {"trans_X", "--transposeB"},
    {"opB", "--transposeB"},
    {"alpha", "--alpha"},
    {"beta", "--beta"},
    {"threshold", "--threshold"},
    {"percentage", "--percentage"},
    {"dir", "--direction"},
    {"block_dim", "--blockdim"},
    {"row_block_dim", "--row-blockdimA"},
    {"col_block_dim", "--col-blockdimA"},
    {"row_block_dim_A", "--row-blockdimA"},
    {"col_block_dim_A", "--col-blockdimA"},
    {"row_block_dim_C", "--row-blockdimB"},
    {"col_block_dim_C", "--col-blockdimB"},
    {"idx_base", "--indexbaseA"},
    {"matrix_type", "--matrix_type"},
    {"uplo", "--uplo"},
    {"storage", "--storage"},
    {"copy_values", "--action"},
    {"batch_count", "--batch_count"},
    {"batch_stride", "--batch_stride"},
    {"nfreeiter", "--nfreeiter"},
    {"host_nfreeiter", "--nfreeiter"},
    {"partition_type", "--hybpart"},
    {"user_ell_width", "--hybellwidth"},
};

static const char *const fact_flags[SP_FACTS] = {
    [SP_FACT_ROWS] = "-m",
    [SP_FACT_COLUMNS] = "-n",
    [SP_FACT_ENTRIES] = "--entries",
    [SP_FACT_VECTOR_ENTRIES] = "-z",
    [SP_FACT_BLOCK_DIM] = "--blockdim",
    [SP_FACT_BLOCK_ORDER] = "--direction",
    [SP_FACT_SLICE_HEIGHT] = "--slicesize",
    [SP_FACT_INDEX_TYPES] = "--indextype",
    [SP_FACT_NARROW_TYPE] = "--datatype",
    [SP_FACT_BASE] = "--indexbaseA",
    [SP_FACT_MATRIX_TYPE] = "--matrix_type",
    [SP_FACT_FILL] = "--uplo",
    [SP_FACT_DIAGONAL] = "--diag",
    [SP_FACT_STORAGE] = "--storage",
};

static const sp_bench_routine routines[] = {
    /* Sparse vectors */
    {.name = "axpyi", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "doti", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "dotci", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "gthr", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "gthrz", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "roti", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "sctr", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}}, /* isctr runs as floats */
    {.name = "axpby"},
    {.name = "gather"},
    {.name = "rot"},
    {.name = "scatter"},
    {.name = "spvv", .flags = {{"trans", SP_FACT_VALUE, NULL}}, .needs = {"temp_buffer"}},

    /* Products with a vector */
    {.name = "bsrmv"},
    {.name = "bsrmv_ex", .function = "bsrmv"},
    {.name = "bsrxmv"},
    {.name = "coomv"},
    {.name = "csrmv"},
    {.name = "ellmv"},
    {.name = "gebsrmv"},
    {.name = "hybmv"},
    {.name = "gemvi", .flags = {{"nnz", SP_FACT_VALUE, "-z"}}},
    {.name = "spmv",
     .function_by_format = {[rocsparse_format_coo] = "coomv",
                            [rocsparse_format_coo_aos] = "coomv_aos",
                            [rocsparse_format_csr] = "csrmv",
                            [rocsparse_format_csc] = "cscmv",
                            [rocsparse_format_ell] = "ellmv",
                            [rocsparse_format_bsr] = "bsrmv",
                            [rocsparse_format_sell] = "sellmv"},
     .flags = {{"alg", SP_FACT_VALUE, "--spmv_alg"}},
     .stages = {{"stage", rocsparse_spmv_stage_compute}}},
    {.name = "spmv_ex",
     .function_by_format = {[rocsparse_format_coo] = "coomv",
                            [rocsparse_format_coo_aos] = "coomv_aos",
                            [rocsparse_format_csr] = "csrmv",
                            [rocsparse_format_csc] = "cscmv",
                            [rocsparse_format_ell] = "ellmv",
                            [rocsparse_format_bsr] = "bsrmv",
                            [rocsparse_format_sell] = "sellmv"},
     .flags = {{"alg", SP_FACT_VALUE, "--spmv_alg"}},
     .stages = {{"stage", rocsparse_spmv_stage_compute}}},
    {.name = "v2_spmv",
     .flags = {{"mat", SP_FACT_FORMAT, "--formatA"}},
     .stages = {{"stage", rocsparse_v2_spmv_stage_compute}}},

    /* Products with dense matrices */
    {.name = "bsrmm", .has_sizes_of_op_A = true},
    {.name = "csrmm", .has_sizes_of_op_A = true},
    {.name = "gebsrmm", .has_sizes_of_op_A = true},
    {.name = "gemmi"},
    {.name = "spmm",
     .function_by_format = {[rocsparse_format_coo] = "coomm",
                            [rocsparse_format_csr] = "csrmm",
                            [rocsparse_format_csc] = "cscmm",
                            [rocsparse_format_bell] = "bellmm",
                            [rocsparse_format_bsr] = "bsrmm"},
     .flags = {{"mat_A", SP_FACT_COLUMNS, "-k"},
               {"mat_A", SP_FACT_BATCHES, "--batch_count_A"},
               {"mat_B", SP_FACT_ORDER, "--orderB"},
               {"mat_B", SP_FACT_BATCHES, "--batch_count_B"},
               {"mat_C", SP_FACT_COLUMNS, "-n"},
               {"mat_C", SP_FACT_ORDER, "--orderC"},
               {"mat_C", SP_FACT_BATCHES, "--batch_count_C"},
               {"alg", SP_FACT_VALUE, "--spmm_alg"}},
     .has_sizes_of_op_A = true,
     .stages = {{"stage", rocsparse_spmm_stage_compute}}},
    {.name = "sddmm",
     .function_by_format = {[rocsparse_format_coo] = "sddmm",
                            [rocsparse_format_coo_aos] = "sddmm",
                            [rocsparse_format_csr] = "sddmm",
                            [rocsparse_format_csc] = "sddmm",
                            [rocsparse_format_ell] = "sddmm"},
     .batched_by_format = {[rocsparse_format_coo] = "sddmm_batched_coo",
                           [rocsparse_format_coo_aos] = "sddmm_batched_coo_aos",
                           [rocsparse_format_csr] = "sddmm_batched_csr",
                           [rocsparse_format_csc] = "sddmm_batched_csc",
                           [rocsparse_format_ell] = "sddmm_batched_ell"},
     .flags = {{"mat_A", SP_FACT_DEPTH, "-k"},
               {"mat_A", SP_FACT_ORDER, "--order"},
               {"mat_B", SP_FACT_ORDER, "--orderB"},
               {"mat_A", SP_FACT_BATCHES, "--batch_count_A"},
               {"mat_B", SP_FACT_BATCHES, "--batch_count_B"},
               {"mat_C", SP_FACT_BATCHES, "--batch_count_C"},
               {"mat_C", SP_FACT_FORMAT, "--formatA"},
               {"alg", SP_FACT_VALUE, "--sddmm_alg"}}},

    /* Sums and products of sparse matrices. */
    {.name = "bsrgeam"},
    {.name = "csrgeam"},
    {.name = "spgeam",
     .function_by_format = {[rocsparse_format_csr] = "spgeam", [rocsparse_format_bsr] = "bsrgeam"},
     .stages = {{"stage", rocsparse_spgeam_stage_compute},
                {"stage", rocsparse_spgeam_stage_symbolic_compute},
                {"stage", rocsparse_spgeam_stage_numeric_compute}}},
    {.name = "bsrgemm"},
    {.name = "csrgemm"},
    {.name = "csrgemm_numeric", .function = "csrgemm_reuse"},
    {.name = "spgemm",
     .function_by_format = {[rocsparse_format_csr] = "csrgemm", [rocsparse_format_bsr] = "bsrgemm"},
     .has_sizes_of_op_A = true,
     .flags = {{"A", SP_FACT_COLUMNS, "-k"}, {"C", SP_FACT_COLUMNS, "-n"}},
     .stages = {{"stage", rocsparse_spgemm_stage_compute},
                {"stage", rocsparse_spgemm_stage_numeric}}},

    /* Triangular solves */
    {.name = "bsrsm_solve", .function = "bsrsm"},
    {.name = "bsrsv_solve", .function = "bsrsv"},
    {.name = "csrsm_solve", .function = "csrsm"},
    {.name = "csrsv_solve", .function = "csrsv"},
    {.name = "csritsv_solve", .function = "csritsv"},
    {.name = "csritsv_solve_ex", .function = "csritsv"},
    {.name = "spitsv",
     .function = "spitsv_csr",
     .stages = {{"stage", rocsparse_spitsv_stage_compute}}},
    {.name = "spsv",
     .function_by_format = {[rocsparse_format_coo] = "coosv",
                            [rocsparse_format_csr] = "csrsv",
                            [rocsparse_format_csc] = "cscsv",
                            [rocsparse_format_ell] = "ellsv"},
     .stages = {{"stage", rocsparse_spsv_stage_compute}}},
    {.name = "spsm",
     .function_by_format = {[rocsparse_format_coo] = "coosm",
                            [rocsparse_format_csr] = "csrsm",
                            [rocsparse_format_csc] = "cscsm"},
     .flags = {{"matC", SP_FACT_COLUMNS, "-k"}, {"matC", SP_FACT_ORDER, "--order"}},
     .stages = {{"stage", rocsparse_spsm_stage_compute}}},
    {.name = "sptrsv",
     .flags = {{"A", SP_FACT_FORMAT, "--formatA"}},
     .stages = {{"sptrsv_stage", rocsparse_sptrsv_stage_compute}}},
    {.name = "sptrsm",
     .flags = {{"A", SP_FACT_FORMAT, "--formatA"},
               {"Y", SP_FACT_COLUMNS, "-k"},
               {"Y", SP_FACT_ORDER, "--order"}},
     .stages = {{"sptrsm_stage", rocsparse_sptrsm_stage_compute}}},

    /* Factorisations, banded systems and colouring */
    {.name = "bsric0"},
    {.name = "bsrilu0"},
    {.name = "csric0"},
    {.name = "csrilu0"},
    {.name = "spic0",
     .flags = {{"A", SP_FACT_FORMAT, "--formatA"}, {"A", SP_FACT_BATCHES, "--batch_count"}},
     .is_batched = true,
     .stages = {{"spic0_stage", rocsparse_spic0_stage_compute}}},
    {.name = "spildlt0",
     .flags = {{"A", SP_FACT_FORMAT, "--formatA"}, {"A", SP_FACT_BATCHES, "--batch_count"}},
     .is_batched = true,
     .stages = {{"spildlt0_stage", rocsparse_spildlt0_stage_compute}}},
    {.name = "spilu0",
     .flags = {{"A", SP_FACT_FORMAT, "--formatA"}, {"A", SP_FACT_BATCHES, "--batch_count"}},
     .is_batched = true,
     .stages = {{"spilu0_stage", rocsparse_spilu0_stage_compute}}},
    {.name = "csritilu0_compute",
     .function = "csritilu0",
     .flags = {{"alg", SP_FACT_VALUE, "--itilu0_alg"}}},
    {.name = "csritilu0_compute_ex",
     .function = "csritilu0_ex",
     .flags = {{"alg", SP_FACT_VALUE, "--itilu0_alg"}}},
    {.name = "gpsv_interleaved_batch"},
    {.name = "gtsv"},
    {.name = "gtsv_interleaved_batch", .flags = {{"alg", SP_FACT_VALUE, "--gtsv_interleaved_alg"}}},
    {.name = "gtsv_no_pivot"},
    {.name = "gtsv_no_pivot_strided_batch",
     .flags = {{"batch_count", SP_FACT_VALUE, "-n"}, {"batch_stride", SP_FACT_VALUE, "--denseld"}}},
    {.name = "csrcolor"},

    /* Conversions */
    {.name = "bsr2csr"},
    {.name = "coo2csr"},
    {.name = "coo2dense"},
    {.name = "csc2dense"},
    {.name = "csr2bsr"},
    {.name = "csr2coo"},
    {.name = "csr2csc"},
    {.name = "csr2dense"},
    {.name = "csr2ell"},
    {.name = "csr2gebsr"},
    {.name = "csr2hyb"},
    {.name = "dense2coo"},
    {.name = "dense2csc"},
    {.name = "dense2csr"},
    {.name = "ell2csr"},
    {.name = "gebsr2csr"},
    {.name = "gebsr2gebsc"},
    {.name = "gebsr2gebsr"},
    {.name = "hyb2csr"},
    {.name = "nnz"},
    {.name = "bsrpad_value", .flags = {{"mb", SP_FACT_VALUE, NULL}}},
    {.name = "extract",
     .flags = {{"source", SP_FACT_FORMAT, "--formatA"},
               {"source", SP_FACT_FILL, NULL},
               {"source", SP_FACT_DIAGONAL, NULL},
               {"target", SP_FACT_FILL, "--uplo"},
               {"target", SP_FACT_DIAGONAL, "--diag"}},
     .stages = {{"stage", rocsparse_extract_stage_compute}}},
    {.name = "sparse_to_sparse",
     .flags = {{"source", SP_FACT_FORMAT, "--formatA"}, {"target", SP_FACT_FORMAT, "--formatB"}},
     .stages = {{"stage", rocsparse_sparse_to_sparse_stage_compute}}},
    {.name = "sparse_to_dense",
     .function_by_format = {[rocsparse_format_coo] = "sparse_to_dense_coo",
                            [rocsparse_format_csr] = "sparse_to_dense_csr",
                            [rocsparse_format_csc] = "sparse_to_dense_csc"},
     .flags = {{"mat_B", SP_FACT_ORDER, "--order"}},
     .needs = {"temp_buffer"}},
    {.name = "dense_to_sparse",
     .function_by_format = {[rocsparse_format_coo] = "dense_to_sparse_coo",
                            [rocsparse_format_csr] = "dense_to_sparse_csr",
                            [rocsparse_format_csc] = "dense_to_sparse_csc",
                            [rocsparse_format_bell] = "dense_to_sparse_bell"},
     .flags = {{"mat_A", SP_FACT_ORDER, "--order"}},
     .needs = {"temp_buffer", "buffer_size"}},

    /* Copies */
    {.name = "spmat_scale", .flags = {{"source", SP_FACT_FORMAT, "--formatA"}}},
    {.name = "dnmat_copy_data",
     .flags = {{"X", SP_FACT_ROWS, "-m"},
               {"X", SP_FACT_COLUMNS, "-n"},
               {"X", SP_FACT_ORDER, "--orderB"},
               {"Y", SP_FACT_ORDER, "--orderC"},
               {"Y", SP_FACT_BATCHES, "--batch_count_C"}}},
    {.name = "dnmat_transpose",
     .flags = {{"X", SP_FACT_ROWS, "-m"},
               {"X", SP_FACT_COLUMNS, "-n"},
               {"X", SP_FACT_ORDER, "--orderB"},
               {"Y", SP_FACT_ORDER, "--orderC"},
               {"Y", SP_FACT_BATCHES, "--batch_count_C"}}},

    /* Pruning */
    {.name = "csr2csr_compress", .flags = {{"tol", SP_FACT_VALUE, "--alpha"}}},
    {.name = "prune_csr2csr"},
    {.name = "prune_csr2csr_by_percentage"},
    {.name = "prune_dense2csr"},
    {.name = "prune_dense2csr_by_percentage"},

    /* Sorting */
    {.name = "cscsort"},
    {.name = "csrsort"},
    {.name = "coosort_by_row", .function = "coosort"},
    {.name = "coosort_by_column", .function = "coosort", .fixed_flags = "--transposeA T"},
    {.name = "spsort",
     .function_by_format = {[rocsparse_format_coo] = "spsort_coo",
                            [rocsparse_format_csr] = "spsort_csr",
                            [rocsparse_format_csc] = "spsort_csc"},
     .flags = {{"source", SP_FACT_BATCHES, "--batch_count_A"},
               {"target", SP_FACT_BATCHES, "--batch_count_B"}},
     .is_batched = true,
     .stages = {{"stage", rocsparse_spsort_stage_compute}}},
    {.name = "create_identity_permutation", .function = "identity"},
    {.name = "set_identity_permutation", .function = "identity"},
    {.name = "inverse_permutation"},

    /* Checks */
    {.name = "check_matrix_coo"},
    {.name = "check_matrix_csc"},
    {.name = "check_matrix_csr"},
    {.name = "check_matrix_ell"},
    {.name = "check_matrix_gebsc"},
    {.name = "check_matrix_gebsr"},
    {.name = "check_matrix_hyb"},
    {.name = "check_spmat",
     .flags = {{"mat", SP_FACT_FORMAT, "--formatA"}},
     .stages = {{"stage", rocsparse_check_spmat_stage_compute}}},
};

const sp_bench_routine *sp_find_bench_routine(const char *name)
{
    for (size_t i = 0; i < sizeof routines / sizeof *routines; ++i) {
        if (strcmp(routines[i].name, name) == 0) return &routines[i];
    }
    return NULL;
}

bool sp_bench_counts_blocks(const char *function)
{
    static const char *const functions[] = {"bsrmv",     "gebsrmv",     "bellmm",
                                            "gebsr2csr", "gebsr2gebsc", "gebsr2gebsr"};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; ++i) {
        if (strcmp(functions[i], function) == 0) return true;
    }
    return false;
}

const sp_bench_flag *sp_find_own_flag(const sp_bench_routine *routine, const char *argument,
                                      sp_fact fact)
{
    for (int i = 0; i < SP_MOST_OWN_FLAGS && routine->flags[i].argument; ++i) {
        const sp_bench_flag *own = &routine->flags[i];
        if (own->fact == fact && strcmp(own->argument, argument) == 0) return own;
    }
    return NULL;
}

const char *sp_common_flag_of_argument(const char *argument)
{
    for (size_t i = 0; i < sizeof argument_flags / sizeof *argument_flags; ++i) {
        if (strcmp(argument_flags[i].argument, argument) == 0) return argument_flags[i].flag;
    }
    return NULL;
}

const char *sp_common_flag_of_fact(sp_fact fact)
{
    return fact_flags[fact];
}
