/* Dropping the small entries of a CSR matrix, in two calls. */
#include "api/generated/compress.h"

#include "api/support/require.h"
#include "parallel/counts.h"
#include "parallel/survey.h"
#include "prune/prune.h"
#include "validate/count.h"
#include "validate/input.h"

static rocsparse_status take_tolerance(sp_call *call, rocsparse_datatype type, const void *tol,
                                       sp_scalar *tolerance)
{
    *tolerance = sp_host_scalar(type, tol);
    REQUIRE(call, tol, tolerance->real >= 0, invalid_value, "it must not be negative");
    return rocsparse_status_success;
}

rocsparse_status sp_nnz_compress(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_mat_descr descr_A, const void *csr_val_A,
                                 const rocsparse_int *csr_row_ptr_A, rocsparse_int *nnz_per_row,
                                 rocsparse_int *nnz_C, const void *tol)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SORTED(call, descr_A);
    REQUIRE_ARRAY(call, csr_row_ptr_A, m);
    REQUIRE_ARRAY(call, nnz_per_row, m);
    REQUIRE_POINTER(call, nnz_C);
    sp_scalar tolerance;
    TRY(take_tolerance(call, type, tol, &tolerance));
    if (m == 0) return sp_return_value(call, sp_ints(nnz_C, 0), 0);

    sp_matrix A = sp_csr(type, m, 0, 0, descr_A->properties, csr_val_A, csr_row_ptr_A, NULL);
    TRY(sp_check_input(call, &A, SP_OFFSETS_ONLY | SP_UNKNOWN_NNZ));
    /* The count does without nnz, which spares a GPU one of two waits. */
    if (!csr_val_A || sp_waits_for_free(call)) TRY(sp_read_nnz(call, &A));
    REQUIRE_ARRAY(call, csr_val_A, A.nnz);
    int64_t *total = NULL;
    TRY(sp_count_csr_above(call, &A, tolerance, true, sp_ints(nnz_per_row, 0), &total));
    return sp_return_total(call, &A, sp_ints(nnz_C, 0), total, true);
}

rocsparse_status sp_csr2csr_compress(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int n, rocsparse_mat_descr descr_A,
                                     const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
                                     const rocsparse_int *csr_col_ind_A, rocsparse_int nnz_A,
                                     const rocsparse_int *nnz_per_row, void *csr_val_C,
                                     rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
                                     const void *tol)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz_A);
    REQUIRE_SORTED(call, descr_A);
    sp_scalar tolerance;
    TRY(take_tolerance(call, type, tol, &tolerance));
    REQUIRE_CSR(call, m, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    REQUIRE_ARRAY(call, nnz_per_row, m);
    REQUIRE_ARRAY(call, csr_row_ptr_C, m);

    const sp_properties properties = descr_A->properties;
    const sp_matrix A =
        sp_csr(type, m, n, nnz_A, properties, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    sp_matrix C = sp_csr(type, m, n, 0, properties, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    if (nnz_A == 0 || m == 0) return sp_fill_indices(call, m + 1LL, sp_offsets(&C), 0);
    /* Entries but no columns: rocSPARSE succeeds, and its callers' arrays need not fit m. */
    if (n == 0) return rocsparse_status_success;

    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    /* Only C's offsets tell whether it may lack its other arrays. */
    TRY(sp_prefix_sum(call, m, sp_ints(nnz_per_row, 0), sp_offsets(&C)));
    REQUIRE_UNLESS_EMPTY(call, &C, csr_val_C, csr_col_ind_C);
    if (!csr_val_C || !csr_col_ind_C) return rocsparse_status_success;
    return sp_fill_csr_above(call, &A, tolerance, &C);
}
