#include "entry/sort.h"

#include "check/input.h"
#include "core/require.h"
#include "parallel/sort.h"
#include "parallel/tiles.h"
#include "sort/sort.h"

/* All that short rows need. Long ones draw on the pool, by their length. */
static size_t row_sort_size(int64_t rows, int64_t nnz)
{
    return sp_scratch_size(1, sizeof(int64_t)) +
           sp_scratch_size(sp_tile_count(rows, nnz) + 1, sizeof(sp_cut));
}

static rocsparse_status sort_rows(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                  rocsparse_mat_descr descr, const rocsparse_int *offsets,
                                  rocsparse_int *indices, rocsparse_int *perm, void *temp_buffer,
                                  int needs)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, temp_buffer, nnz);
    if (cols == 0) return rocsparse_status_success;
    const sp_matrix A =
        sp_csr(SP_NO_VALUES, rows, cols, nnz, descr->properties, NULL, offsets, indices);
    TRY(sp_check_input(call, &A, needs));
    sp_lend(call, temp_buffer, row_sort_size(rows, nnz));
    return sp_sort_rows(call, &A, sp_int32s(perm, 0), sizeof *indices + sizeof(double));
}

rocsparse_status sp_csrsort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    return SP_REPLY(call, buffer_size, row_sort_size(m, nnz));
}

rocsparse_status sp_csrsort(sp_call *call, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            rocsparse_mat_descr descr, const rocsparse_int *csr_row_ptr,
                            rocsparse_int *csr_col_ind, rocsparse_int *perm, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    return sort_rows(call, m, n, nnz, descr, csr_row_ptr, csr_col_ind, perm, temp_buffer,
                     SP_ANY_ORDER);
}

rocsparse_status sp_cscsort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csc_col_ptr,
                                        const rocsparse_int *csc_row_ind, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    return SP_REPLY(call, buffer_size, row_sort_size(n, nnz));
}

rocsparse_status sp_cscsort(sp_call *call, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            rocsparse_mat_descr descr, const rocsparse_int *csc_col_ptr,
                            rocsparse_int *csc_row_ind, rocsparse_int *perm, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    return sort_rows(call, n, m, nnz, descr, csc_col_ptr, csc_row_ind, perm, temp_buffer,
                     SP_BY_COLUMNS);
}

static rocsparse_status check_coo(sp_call *call, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind, sp_matrix *A)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    *A = sp_coo(SP_NO_VALUES, m, n, m > 0 && n > 0 ? nnz : 0, (sp_properties){0}, NULL, coo_row_ind,
                coo_col_ind);
    return rocsparse_status_success;
}

static rocsparse_status sort_coo(sp_call *call, const sp_matrix *A, rocsparse_int *perm,
                                 void *temp_buffer)
{
    if (A->nnz == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, temp_buffer);
    /* These routines are told no base, so either may be meant. */
    TRY(sp_check_indices_input(call, A->nnz, A->row_indices, A->properties.base, A->rows + 1));
    TRY(sp_check_indices_input(call, A->nnz, A->col_indices, A->properties.base, A->cols + 1));
    size_t bytes = 0;
    TRY(sp_sort_coo_size(call, A, &bytes));
    sp_lend(call, temp_buffer, bytes);
    return sp_sort_coo(call, A, perm);
}

rocsparse_status sp_coosort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *coo_row_ind,
                                        const rocsparse_int *coo_col_ind, size_t *buffer_size)
{
    sp_matrix A;
    TRY(check_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    REQUIRE_POINTER(call, buffer_size);
    return sp_sort_coo_size(call, &A, buffer_size);
}

rocsparse_status sp_coosort_by_row(sp_call *call, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                   rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                   void *temp_buffer)
{
    sp_matrix A;
    TRY(check_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    return sort_coo(call, &A, perm, temp_buffer);
}

rocsparse_status sp_coosort_by_column(sp_call *call, rocsparse_int m, rocsparse_int n,
                                      rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                      void *temp_buffer)
{
    sp_matrix A;
    TRY(check_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    A = sp_transposed(&A);
    return sort_coo(call, &A, perm, temp_buffer);
}
