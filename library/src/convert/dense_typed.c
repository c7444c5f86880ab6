/* The typed conversions to and from a column-major matrix. */
#include "entry/dense_conversion.h"

#include "check/input.h"
#include "convert/dense.h"
#include "convert/formats.h"
#include "core/require.h"
#include "parallel/counts.h"

static rocsparse_status check_dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                    rocsparse_int n, const void *A, rocsparse_int ld,
                                    sp_dense_matrix *D)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE(call, ld, ld >= m, invalid_size, "it must be at least m");
    REQUIRE_ARRAY(call, A, m && n);
    *D = sp_column_major(type, m, n, A, ld);
    return rocsparse_status_success;
}

static bool is_empty(const sp_dense_matrix *D)
{
    return D->rows == 0 || D->cols == 0;
}

rocsparse_status sp_nnz(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                        rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                        rocsparse_int ld, rocsparse_int *nnz_per_row_columns,
                        rocsparse_int *nnz_total_dev_host_ptr)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_row_columns, m && n);
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    if (dir == rocsparse_direction_column) D = sp_transposed_dense(&D);
    const sp_indices counts = sp_int32s(nnz_per_row_columns, 0);
    const sp_indices result = sp_int32s(nnz_total_dev_host_ptr, 0);
    const sp_matrix C = sp_row_structure(D.rows, 0, counts);
    TRY(sp_filter_nonzeros(call, SP_COUNT, &D, NULL, &C));
    if (is_empty(&D)) return sp_return_value(call, result, 0);

    int64_t *sum = NULL;
    int64_t total = 0;
    TRY(sp_sum_counts(call, D.rows, counts, &sum));
    if (D.rows * D.cols > INT32_MAX) TRY(sp_read_back(call, &total, sum, sizeof total));
    if (total <= INT32_MAX) return sp_return_index(call, result, sp_int64s(sum), 0);
    return sp_fail(call, rocsparse_status_invalid_size,
                   "the matrix has %lld entries, too many for rocsparse_int", (long long)total);
}

/* Sets S->nnz to what its arrays must at least hold. Only if they are all null does that take a
 * look at the counts. */
static rocsparse_status bound_nnz(sp_call *call, const sp_dense_matrix *D,
                                  const rocsparse_int *counts, sp_matrix *S)
{
    S->nnz = !is_empty(D);
    if (S->nnz == 0 || S->values || S->row_indices || S->col_indices)
        return rocsparse_status_success;
    return sp_read_sum(call, D->rows, sp_int32s(counts, 0), &S->nnz);
}

static rocsparse_status gather(sp_call *call, const sp_dense_matrix *D, const rocsparse_int *counts,
                               const sp_matrix *S)
{
    if (S->nnz == 0) return sp_fill_indices(call, D->rows + 1, sp_offsets(S), 0);
    TRY(sp_checked_prefix_sum(call, D->rows, sp_int32s(counts, 0), sp_offsets(S),
                              D->rows * D->cols));
    return sp_filter_nonzeros(call, SP_FILL, D, NULL, S);
}

rocsparse_status sp_dense2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_rows, void *csr_val,
                              rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_rows, m && n);
    sp_matrix S = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(bound_nnz(call, &D, nnz_per_rows, &S));
    REQUIRE_CSR(call, m && n, S.nnz, csr_val, csr_row_ptr, csr_col_ind);
    return gather(call, &D, nnz_per_rows, &S);
}

rocsparse_status sp_dense2csc(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_columns, void *csc_val,
                              rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_columns, m && n);
    D = sp_transposed_dense(&D);
    sp_matrix S = sp_csr(type, n, m, 0, descr->properties, csc_val, csc_col_ptr, csc_row_ind);
    TRY(bound_nnz(call, &D, nnz_per_columns, &S));
    REQUIRE_CSR(call, m && n, S.nnz, csc_val, csc_col_ptr, csc_row_ind);
    return gather(call, &D, nnz_per_columns, &S);
}

rocsparse_status sp_dense2coo(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_rows, void *coo_val,
                              rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_rows, m && n);
    sp_matrix S = sp_coo(type, m, n, 0, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    TRY(bound_nnz(call, &D, nnz_per_rows, &S));
    REQUIRE_CSR(call, S.nnz, S.nnz, coo_val, coo_row_ind, coo_col_ind);
    TRY(sp_provide_offsets(call, &S, m));
    return gather(call, &D, nnz_per_rows, &S);
}

/* With a null array, S must be empty. Sets its nnz to show that, if the stream allows a look. */
static rocsparse_status doubt_null_arrays(sp_call *call, sp_matrix *S)
{
    if (S->values && S->col_indices) return rocsparse_status_success;
    return sp_may_wait(call) ? sp_read_nnz(call, S) : rocsparse_status_success;
}

rocsparse_status sp_csr2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *csr_val,
                              const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                              void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL(call, descr);
    if (is_empty(&D)) return rocsparse_status_success;
    REQUIRE_POINTER(call, csr_row_ptr);
    sp_matrix S = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(doubt_null_arrays(call, &S));
    REQUIRE_CSR(call, m, S.nnz, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &S, SP_UNKNOWN_NNZ));
    return sp_to_dense(call, &S, &D);
}

rocsparse_status sp_csc2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *csc_val,
                              const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
                              void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL(call, descr);
    if (is_empty(&D)) return rocsparse_status_success;
    REQUIRE_POINTER(call, csc_col_ptr);
    D = sp_transposed_dense(&D);
    sp_matrix S = sp_csr(type, n, m, 0, descr->properties, csc_val, csc_col_ptr, csc_row_ind);
    TRY(doubt_null_arrays(call, &S));
    REQUIRE_CSR(call, n, S.nnz, csc_val, csc_col_ptr, csc_row_ind);
    TRY(sp_check_input(call, &S, SP_UNKNOWN_NNZ | SP_BY_COLUMNS));
    return sp_to_dense(call, &S, &D);
}

rocsparse_status sp_coo2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                              const void *coo_val, const rocsparse_int *coo_row_ind,
                              const rocsparse_int *coo_col_ind, void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(check_dense(call, type, m, n, A, ld, &D));
    REQUIRE_SIZE(call, nnz);
    REQUIRE_GENERAL(call, descr);
    if (is_empty(&D)) return rocsparse_status_success;
    REQUIRE_CSR(call, nnz, nnz, coo_val, coo_row_ind, coo_col_ind);
    const sp_matrix S =
        sp_coo(type, m, n, nnz, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    TRY(sp_check_input(call, &S, SP_ANY_ORDER));
    return sp_to_dense(call, &S, &D);
}
