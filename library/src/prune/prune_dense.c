/* C = the elements of a dense matrix with |a| > threshold, in CSR format. */
#include "entry/prune_dense.h"

#include "core/require.h"
#include "parallel/counts.h"
#include "prune/prune.h"

#include <math.h>

typedef struct {
    sp_dense_matrix A;
    sp_matrix C;
    sp_pieces pieces;
} operands;

/* The checks of all six routines. C's values and columns are the fill's to add. */
static rocsparse_status take_operands(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                      rocsparse_int n, const void *A, rocsparse_int lda,
                                      rocsparse_mat_descr descr, const rocsparse_int *csr_row_ptr,
                                      operands *job)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE(call, lda, lda >= m, invalid_size, "it must be at least m");
    REQUIRE_ARRAY(call, A, m && n);
    REQUIRE_SORTED(call, descr);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    job->A = sp_column_major(type, m, n, A, lda);
    job->C = sp_csr(type, m, n, 0, descr->properties, NULL, csr_row_ptr, NULL);
    return rocsparse_status_success;
}

static size_t filter_size(const sp_dense_matrix *A)
{
    return sp_pieces_scratch_size(A);
}

static size_t percentage_size(const sp_dense_matrix *A)
{
    return sp_percentile_buffer_size(A->value_type, A->rows * A->cols) + filter_size(A);
}

/* Comes before any other use of the buffer, so that the fill finds the count's memo. */
static rocsparse_status cut_pieces(sp_call *call, operands *job, const void *buffer)
{
    return sp_cut_pieces(call, &job->A, buffer ? job->C.offsets : NULL, &job->pieces);
}

static rocsparse_status count(sp_call *call, const operands *job, sp_scalar threshold,
                              rocsparse_int *total)
{
    const sp_matrix *C = &job->C;
    TRY(sp_filter_dense_above(call, SP_COUNT, &job->A, &job->pieces,
                              (sp_cutoff){threshold, -INFINITY}, C));
    TRY(sp_counts_to_offsets(call, C, C->rows * C->cols));
    return sp_return_index(call, sp_int32s(total, 0), sp_offsets(C), C->rows);
}

static rocsparse_status count_nothing(sp_call *call, const operands *job, rocsparse_int *total)
{
    return sp_return_empty(call, job->C.rows, sp_offsets(&job->C), sp_int32s(total, 0));
}

static rocsparse_status fill(sp_call *call, operands *job, sp_scalar threshold, void *csr_val,
                             rocsparse_int *csr_col_ind)
{
    REQUIRE_UNLESS_EMPTY(call, &job->C, csr_val, csr_col_ind);
    if (!csr_val || !csr_col_ind) return rocsparse_status_success;
    job->C.values = csr_val;
    job->C.col_indices = csr_col_ind;
    return sp_filter_dense_above(call, SP_FILL, &job->A, &job->pieces,
                                 (sp_cutoff){threshold, -INFINITY}, &job->C);
}

rocsparse_status sp_prune_dense2csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *threshold, rocsparse_mat_descr descr, const void *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    return SP_REPLY(call, buffer_size, filter_size(&job.A));
}

rocsparse_status sp_prune_dense2csr_nnz(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                        rocsparse_int n, const void *A, rocsparse_int lda,
                                        const void *threshold, rocsparse_mat_descr descr,
                                        rocsparse_int *csr_row_ptr,
                                        rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    REQUIRE_POINTER(call, threshold);
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    if (m == 0 || n == 0) return count_nothing(call, &job, nnz_total_dev_host_ptr);

    sp_lend(call, temp_buffer, filter_size(&job.A));
    TRY(cut_pieces(call, &job, temp_buffer));
    return count(call, &job, sp_pointer_scalar(call, type, threshold), nnz_total_dev_host_ptr);
}

rocsparse_status sp_prune_dense2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                    rocsparse_int n, const void *A, rocsparse_int lda,
                                    const void *threshold, rocsparse_mat_descr descr, void *csr_val,
                                    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                    void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    REQUIRE_POINTER(call, threshold);
    if (m == 0 || n == 0) return rocsparse_status_success;

    sp_lend(call, temp_buffer, filter_size(&job.A));
    TRY(cut_pieces(call, &job, temp_buffer));
    return fill(call, &job, sp_pointer_scalar(call, type, threshold), csr_val, csr_col_ind);
}

rocsparse_status sp_prune_dense2csr_by_percentage_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *percentage, rocsparse_mat_descr descr, const void *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, info);
    return SP_REPLY(call, buffer_size, percentage_size(&job.A));
}

rocsparse_status sp_prune_dense2csr_nnz_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *percentage, rocsparse_mat_descr descr,
    rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info,
    void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, info);
    if (m == 0 || n == 0) return count_nothing(call, &job, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, temp_buffer);

    const sp_scalar threshold = sp_threshold_in(call, type, temp_buffer, percentage_size(&job.A));
    TRY(cut_pieces(call, &job, temp_buffer));
    TRY(sp_find_percentile(call, &job.A, percentage, threshold));
    return count(call, &job, threshold, nnz_total_dev_host_ptr);
}

rocsparse_status sp_prune_dense2csr_by_percentage(sp_call *call, rocsparse_datatype type,
                                                  rocsparse_int m, rocsparse_int n, const void *A,
                                                  rocsparse_int lda, const void *percentage,
                                                  rocsparse_mat_descr descr, void *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  rocsparse_int *csr_col_ind,
                                                  rocsparse_mat_info info, void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, A, lda, descr, csr_row_ptr, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, info);
    if (m == 0 || n == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, temp_buffer);

    const sp_scalar threshold = sp_threshold_in(call, type, temp_buffer, percentage_size(&job.A));
    TRY(cut_pieces(call, &job, temp_buffer));
    return fill(call, &job, threshold, csr_val, csr_col_ind);
}
