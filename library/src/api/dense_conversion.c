/* To and from a dense matrix. The typed routines take CSC as CSR, with both sides transposed. */
#include "api/generated/dense_conversion.h"

#include "api/support/convertible.h"
#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/dense.h"
#include "convert/formats.h"
#include "convert/nonzeros.h"

static bool has_elements(const sp_dense_matrix *D)
{
    return D->rows > 0 && D->cols > 0;
}

static rocsparse_status take_dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                   rocsparse_int n, const void *A, rocsparse_int ld,
                                   sp_dense_matrix *D)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE(call, ld, ld >= m, invalid_size, "it must be at least m");
    REQUIRE_PRODUCT_FITS(call, n, ld);
    REQUIRE_ARRAY(call, A, m && n);
    *D = sp_column_major(type, m, n, A, ld);
    return rocsparse_status_success;
}

rocsparse_status sp_nnz(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                        rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                        rocsparse_int ld, rocsparse_int *nnz_per_row_columns,
                        rocsparse_int *nnz_total_dev_host_ptr)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_row_columns, has_elements(&D));

    if (dir == rocsparse_direction_column) D = sp_transposed_dense(&D);
    return sp_count_nonzeros(call, &D, sp_ints(nnz_per_row_columns, 0),
                             sp_ints(nnz_total_dev_host_ptr, 0));
}

/* Sets the result's nnz to what its arrays must at least hold. Only if they are all null does that
 * take a look at the counts. */
static rocsparse_status set_least_nnz(sp_call *call, sp_indices counts, sp_matrix *S)
{
    S->nnz = S->rows > 0 && S->cols > 0;
    if (S->nnz == 0 || S->values || S->row_indices || S->col_indices)
        return rocsparse_status_success;
    return sp_read_sum(call, S->rows, counts, &S->nnz);
}

static rocsparse_status from_dense(sp_call *call, const sp_dense_matrix *D, sp_indices counts,
                                   const sp_matrix *S)
{
    if (sp_waits_for_free(call)) TRY(sp_arm_alarm(call));
    return sp_conclude_fill(call, sp_gather_nonzeros(call, D, counts, S), NULL);
}

rocsparse_status sp_dense2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_rows, void *csr_val,
                              rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_rows, has_elements(&D));

    const sp_indices counts = sp_ints(nnz_per_rows, 0);
    sp_matrix S = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(set_least_nnz(call, counts, &S));
    REQUIRE_CSR(call, has_elements(&D), S.nnz, csr_val, csr_row_ptr, csr_col_ind);
    return from_dense(call, &D, counts, &S);
}

rocsparse_status sp_dense2csc(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_columns, void *csc_val,
                              rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_columns, has_elements(&D));

    D = sp_transposed_dense(&D);
    const sp_indices counts = sp_ints(nnz_per_columns, 0);
    sp_matrix S = sp_csr(type, n, m, 0, descr->properties, csc_val, csc_col_ptr, csc_row_ind);
    TRY(set_least_nnz(call, counts, &S));
    REQUIRE_CSR(call, has_elements(&D), S.nnz, csc_val, csc_col_ptr, csc_row_ind);
    return from_dense(call, &D, counts, &S);
}

static rocsparse_status check_coo_arrays(sp_call *call, int64_t nnz, const void *coo_val,
                                         const rocsparse_int *coo_row_ind,
                                         const rocsparse_int *coo_col_ind)
{
    REQUIRE_ARRAY(call, coo_val, nnz);
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_dense2coo(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *A,
                              rocsparse_int ld, const rocsparse_int *nnz_per_rows, void *coo_val,
                              rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_ARRAY(call, nnz_per_rows, has_elements(&D));

    const sp_indices counts = sp_ints(nnz_per_rows, 0);
    sp_matrix S = sp_coo(type, m, n, 0, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    TRY(set_least_nnz(call, counts, &S));
    TRY(check_coo_arrays(call, S.nnz, coo_val, coo_row_ind, coo_col_ind));
    return from_dense(call, &D, counts, &S);
}

/* With a null array, S must be empty. Its nnz is read for that check, if the stream allows. */
static rocsparse_status read_nnz_if_in_doubt(sp_call *call, sp_matrix *S)
{
    const bool lacks_arrays = !S->values || !S->col_indices;
    if (S->offsets && lacks_arrays && sp_may_wait(call)) return sp_read_nnz(call, S);
    return rocsparse_status_success;
}

static rocsparse_status to_dense(sp_call *call, const sp_matrix *S, const sp_dense_matrix *D,
                                 int needs)
{
    TRY(sp_check_input(call, S, needs));
    TRY(sp_listen_if_free(call, S));
    return sp_conclude(call, sp_to_dense(call, S, D), S, needs);
}

rocsparse_status sp_csr2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *csr_val,
                              const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                              void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL(call, descr);
    if (!has_elements(&D)) return rocsparse_status_success;

    sp_matrix S = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(read_nnz_if_in_doubt(call, &S));
    REQUIRE_CSR(call, m, S.nnz, csr_val, csr_row_ptr, csr_col_ind);
    return to_dense(call, &S, &D, SP_UNKNOWN_NNZ);
}

rocsparse_status sp_csc2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_mat_descr descr, const void *csc_val,
                              const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
                              void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_GENERAL(call, descr);
    if (!has_elements(&D)) return rocsparse_status_success;

    D = sp_transposed_dense(&D);
    sp_matrix S = sp_csr(type, n, m, 0, descr->properties, csc_val, csc_col_ptr, csc_row_ind);
    TRY(read_nnz_if_in_doubt(call, &S));
    REQUIRE_CSR(call, n, S.nnz, csc_val, csc_col_ptr, csc_row_ind);
    return to_dense(call, &S, &D, SP_UNKNOWN_NNZ | SP_BY_COLUMNS);
}

rocsparse_status sp_coo2dense(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                              rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                              const void *coo_val, const rocsparse_int *coo_row_ind,
                              const rocsparse_int *coo_col_ind, void *A, rocsparse_int ld)
{
    sp_dense_matrix D;
    TRY(take_dense(call, type, m, n, A, ld, &D));
    REQUIRE_SIZE(call, nnz);
    REQUIRE_GENERAL(call, descr);
    if (!has_elements(&D)) return rocsparse_status_success;
    TRY(check_coo_arrays(call, nnz, coo_val, coo_row_ind, coo_col_ind));

    const sp_matrix S =
        sp_coo(type, m, n, nnz, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    return to_dense(call, &S, &D, SP_ANY_ORDER);
}

static rocsparse_status check_buffer_or_size(sp_call *call, const size_t *buffer_size,
                                             const void *temp_buffer)
{
    REQUIRE(call, buffer_size, buffer_size || temp_buffer, invalid_pointer,
            "it and temp_buffer must not both be null");
    return rocsparse_status_success;
}

/* The interface names the stage by which of buffer_size and temp_buffer is null. */
rocsparse_status sp_dense_to_sparse(sp_call *call, rocsparse_const_dnmat_descr mat_A,
                                    rocsparse_spmat_descr mat_B, rocsparse_dense_to_sparse_alg alg,
                                    size_t *buffer_size, void *temp_buffer)
{
    const bool is_size_query = !temp_buffer;
    const bool is_analysis = !buffer_size;
    REQUIRE_POINTER(call, mat_A);
    REQUIRE_POINTER(call, mat_B);
    TRY(check_buffer_or_size(call, buffer_size, temp_buffer));
    TRY(sp_require_no_batch(call));
    const sp_dense_matrix *D = &mat_A->view;
    sp_matrix *S = &mat_B->view;
    const sp_matrix shape = sp_blank_csr_like(D);
    TRY(sp_require_convertible(call, &shape, S, "mat_B"));
    if (is_size_query) return SP_REPLY(call, buffer_size, sp_from_dense_size(call, D, S));

    sp_thaw(mat_B);
    TRY(sp_clear_plans(call, &mat_B->plans));
    if (is_analysis) return sp_from_dense_count(call, D, S, temp_buffer);
    REQUIRE_COMPLETE(call, mat_B);
    if (sp_waits_for_free(call)) TRY(sp_arm_alarm(call));
    return sp_conclude_fill(call, sp_from_dense_fill(call, D, S, temp_buffer), NULL);
}

rocsparse_status sp_sparse_to_dense(sp_call *call, rocsparse_const_spmat_descr mat_A,
                                    rocsparse_dnmat_descr mat_B, rocsparse_sparse_to_dense_alg alg,
                                    size_t *buffer_size, void *temp_buffer)
{
    const bool is_size_query = !temp_buffer;
    REQUIRE_POINTER(call, mat_A);
    REQUIRE_POINTER(call, mat_B);
    TRY(check_buffer_or_size(call, buffer_size, temp_buffer));
    TRY(sp_require_no_batch(call));
    const sp_matrix shape = sp_blank_csr_like(&mat_B->view);
    TRY(sp_require_convertible(call, &mat_A->view, &shape, "mat_B"));
    if (is_size_query) return SP_REPLY(call, buffer_size, sp_any_to_dense_size());

    REQUIRE_COMPLETE(call, mat_A);
    TRY(sp_check_input(call, &mat_A->view, SP_ANY_ORDER));
    sp_matrix A = mat_A->view;
    if (sp_has_padding(&A, &shape)) {
        TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
        TRY(sp_arm_alarm(call));
    } else {
        TRY(sp_listen_if_free(call, &A));
    }
    return sp_conclude(call, sp_any_to_dense(call, &A, &mat_B->view, temp_buffer), &A,
                       SP_ANY_ORDER);
}
