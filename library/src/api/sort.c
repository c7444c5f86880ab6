/* Sorts and permutations. Sorts go by rows, so CSC comes transposed, as does COO by column. */
#include "api/generated/sort.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "parallel/sort.h"
#include "sort/sort.h"

static rocsparse_status check_sizes(sp_call *call, rocsparse_int m, rocsparse_int n,
                                    rocsparse_int nnz)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    return rocsparse_status_success;
}

static rocsparse_status size_for_rows(const sp_matrix *A, size_t *buffer_size)
{
    *buffer_size = sp_sort_rows_size(A, sizeof(rocsparse_int));
    return rocsparse_status_success;
}

static rocsparse_status sort_rows(sp_call *call, const sp_matrix *A, int needs, rocsparse_int *perm,
                                  void *temp_buffer)
{
    if (A->cols == 0) return rocsparse_status_success;
    TRY(sp_check_input(call, A, needs));
    TRY(sp_listen_if_free(call, A));
    sp_lend(call, temp_buffer, sp_sort_rows_size(A, sizeof *perm));
    TRY(sp_sort_rows(call, A, A->col_indices, (sp_payload){perm, perm, sizeof *perm}));
    return sp_answer_alarm(call, A, needs);
}

rocsparse_status sp_csrsort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind, size_t *buffer_size)
{
    TRY(check_sizes(call, m, n, nnz));
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    REQUIRE_POINTER(call, buffer_size);

    const sp_matrix A =
        sp_csr(SP_NO_VALUES, m, n, nnz, (sp_properties){0}, NULL, csr_row_ptr, csr_col_ind);
    return size_for_rows(&A, buffer_size);
}

rocsparse_status sp_csrsort(sp_call *call, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            rocsparse_mat_descr descr, const rocsparse_int *csr_row_ptr,
                            rocsparse_int *csr_col_ind, rocsparse_int *perm, void *temp_buffer)
{
    TRY(check_sizes(call, m, n, nnz));
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, temp_buffer, nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);

    const sp_matrix A =
        sp_csr(SP_NO_VALUES, m, n, nnz, descr->properties, NULL, csr_row_ptr, csr_col_ind);
    return sort_rows(call, &A, SP_ANY_ORDER, perm, temp_buffer);
}

rocsparse_status sp_cscsort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csc_col_ptr,
                                        const rocsparse_int *csc_row_ind, size_t *buffer_size)
{
    TRY(check_sizes(call, m, n, nnz));
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    REQUIRE_POINTER(call, buffer_size);

    const sp_matrix T =
        sp_csr(SP_NO_VALUES, n, m, nnz, (sp_properties){0}, NULL, csc_col_ptr, csc_row_ind);
    return size_for_rows(&T, buffer_size);
}

rocsparse_status sp_cscsort(sp_call *call, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            rocsparse_mat_descr descr, const rocsparse_int *csc_col_ptr,
                            rocsparse_int *csc_row_ind, rocsparse_int *perm, void *temp_buffer)
{
    TRY(check_sizes(call, m, n, nnz));
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, temp_buffer, nnz);
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);

    const sp_matrix T =
        sp_csr(SP_NO_VALUES, n, m, nnz, descr->properties, NULL, csc_col_ptr, csc_row_ind);
    return sort_rows(call, &T, SP_BY_COLUMNS, perm, temp_buffer);
}

/* The sorts of COO are told no base, so an index may equal its size. */
static int64_t in_either_base(int64_t size)
{
    return size < INT64_MAX ? size + 1 : size;
}

static rocsparse_status take_coo(sp_call *call, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                 const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                                 sp_matrix *A)
{
    TRY(check_sizes(call, m, n, nnz));
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    *A = sp_coo(SP_NO_VALUES, in_either_base(m), in_either_base(n), m && n ? nnz : 0,
                (sp_properties){0}, NULL, coo_row_ind, coo_col_ind);
    return rocsparse_status_success;
}

static rocsparse_status sort_coo(sp_call *call, const sp_matrix *A, int needs, rocsparse_int *perm,
                                 void *temp_buffer)
{
    REQUIRE_ARRAY(call, temp_buffer, A->nnz);
    if (A->nnz == 0) return rocsparse_status_success;

    const rocsparse_index_base base = rocsparse_index_base_zero;
    TRY(sp_check_indices_input(call, A->nnz, A->row_indices, base, A->rows));
    TRY(sp_check_indices_input(call, A->nnz, A->col_indices, base, A->cols));
    size_t bytes = 0;
    TRY(sp_sort_coo_size(call, A, &bytes));
    sp_lend(call, temp_buffer, bytes);
    TRY(sp_listen_if_free(call, A));
    return sp_name_fault(call, sp_sort_coo(call, A, A, perm), A, needs);
}

rocsparse_status sp_coosort_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *coo_row_ind,
                                        const rocsparse_int *coo_col_ind, size_t *buffer_size)
{
    sp_matrix A;
    TRY(take_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    REQUIRE_POINTER(call, buffer_size);
    return sp_sort_coo_size(call, &A, buffer_size);
}

rocsparse_status sp_coosort_by_row(sp_call *call, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                   rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                   void *temp_buffer)
{
    sp_matrix A;
    TRY(take_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    return sort_coo(call, &A, SP_ANY_ORDER, perm, temp_buffer);
}

rocsparse_status sp_coosort_by_column(sp_call *call, rocsparse_int m, rocsparse_int n,
                                      rocsparse_int nnz, rocsparse_int *coo_row_ind,
                                      rocsparse_int *coo_col_ind, rocsparse_int *perm,
                                      void *temp_buffer)
{
    sp_matrix A;
    TRY(take_coo(call, m, n, nnz, coo_row_ind, coo_col_ind, &A));
    const sp_matrix T = sp_transposed(&A);
    return sort_coo(call, &T, SP_BY_COLUMNS, perm, temp_buffer);
}

rocsparse_status sp_set_identity_permutation(sp_call *call, int64_t n, void *p,
                                             rocsparse_indextype indextype)
{
    REQUIRE_SIZE(call, n);
    REQUIRE_ARRAY(call, p, n);
    REQUIRE(call, indextype, indextype != rocsparse_indextype_u16, not_implemented,
            "indices must have 32 or 64 bits");
    REQUIRE(call, n, n - 1 <= sp_index_limit(indextype), invalid_size, "n - 1 must fit indextype");
    return sp_fill_identity(call, n, sp_indices_of(p, indextype, 0));
}

rocsparse_status sp_create_identity_permutation(sp_call *call, rocsparse_int n, rocsparse_int *p)
{
    return sp_set_identity_permutation(call, n, p, SP_INT_TYPE);
}

rocsparse_status sp_inverse_permutation(sp_call *call, rocsparse_int n, const rocsparse_int *p,
                                        rocsparse_int *q, rocsparse_index_base base)
{
    REQUIRE_SIZE(call, n);
    REQUIRE_ARRAY(call, p, n);
    REQUIRE_ARRAY(call, q, n);
    TRY(sp_check_indices_input(call, n, p, base, n));
    const sp_indices order = sp_ints(p, (int)base);
    const sp_indices inverse = sp_ints(q, (int)base);
    if (!sp_waits_for_free(call)) return sp_invert(call, n, order, inverse);
    bool is_permutation = false;
    TRY(sp_invert_and_check(call, n, order, inverse, &is_permutation));
    REQUIRE(call, p, is_permutation, invalid_value, "it must hold each of %d to %lld once",
            (int)base, n - 1LL + base);
    return rocsparse_status_success;
}
