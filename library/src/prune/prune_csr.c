/* C = the entries of a CSR matrix with |a| > threshold and |a| > FLT_MIN. */
#include "entry/prune_csr.h"

#include "check/input.h"
#include "core/require.h"
#include "parallel/counts.h"
#include "parallel/tiles.h"
#include "prune/prune.h"

typedef struct {
    sp_matrix A, C;
} operands;

/* The checks of all six routines. C's values and columns are the fill's to add. */
static rocsparse_status take_operands(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                      rocsparse_int n, rocsparse_int nnz_A,
                                      rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                      const rocsparse_int *csr_row_ptr_A,
                                      const rocsparse_int *csr_col_ind_A,
                                      rocsparse_mat_descr csr_descr_C,
                                      const rocsparse_int *csr_row_ptr_C, operands *job)
{
    REQUIRE_SHAPE(call, m, n, nnz_A);
    REQUIRE_SORTED(call, csr_descr_A);
    REQUIRE_CSR(call, m, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    REQUIRE_SORTED(call, csr_descr_C);
    REQUIRE_ARRAY(call, csr_row_ptr_C, m);
    job->A = sp_csr(type, m, n, m && n ? nnz_A : 0, csr_descr_A->properties, csr_val_A,
                    csr_row_ptr_A, csr_col_ind_A);
    job->C = sp_csr(type, m, n, 0, csr_descr_C->properties, NULL, csr_row_ptr_C, NULL);
    return rocsparse_status_success;
}

/* The tiles' cuts, and a count for each. */
static size_t filter_size(const sp_matrix *A)
{
    const int64_t cuts = sp_tile_count(A->rows, A->nnz) + 1;
    return sp_scratch_size(cuts, sizeof(sp_cut)) + sp_scratch_size(cuts, sizeof(int64_t));
}

static size_t percentage_size(const sp_matrix *A)
{
    return sp_percentile_buffer_size(A->value_type, A->nnz) + filter_size(A);
}

static rocsparse_status count(sp_call *call, const operands *job, sp_scalar threshold,
                              rocsparse_int *total)
{
    TRY(sp_check_input(call, &job->A, SP_ANY_ORDER));
    TRY(sp_filter_csr_above(call, SP_COUNT, &job->A, (sp_cutoff){threshold, FLT_MIN}, &job->C));
    TRY(sp_prefix_sum(call, job->C.rows, sp_filter_result(SP_COUNT, &job->C), sp_offsets(&job->C)));
    return sp_return_index(call, sp_int32s(total, 0), sp_offsets(&job->C), job->C.rows);
}

static rocsparse_status count_nothing(sp_call *call, const operands *job, rocsparse_int *total)
{
    return sp_return_empty(call, job->C.rows, sp_offsets(&job->C), sp_int32s(total, 0));
}

static rocsparse_status fill(sp_call *call, operands *job, sp_scalar threshold, void *csr_val_C,
                             rocsparse_int *csr_col_ind_C)
{
    REQUIRE_UNLESS_EMPTY(call, &job->C, csr_val_C, csr_col_ind_C);
    if (!csr_val_C || !csr_col_ind_C) return rocsparse_status_success;
    TRY(sp_check_input(call, &job->A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &job->C, SP_RESULT_OFFSETS));
    job->C.values = csr_val_C;
    job->C.col_indices = csr_col_ind_C;
    return sp_filter_csr_above(call, SP_FILL, &job->A, (sp_cutoff){threshold, FLT_MIN}, &job->C);
}

rocsparse_status sp_prune_csr2csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *threshold, rocsparse_mat_descr csr_descr_C,
    const void *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    size_t *buffer_size)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    return SP_REPLY(call, buffer_size, filter_size(&job.A));
}

rocsparse_status sp_prune_csr2csr_nnz(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                      rocsparse_int n, rocsparse_int nnz_A,
                                      rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                      const rocsparse_int *csr_row_ptr_A,
                                      const rocsparse_int *csr_col_ind_A, const void *threshold,
                                      rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
                                      rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    REQUIRE_POINTER(call, threshold);
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    if (job.A.nnz == 0) return count_nothing(call, &job, nnz_total_dev_host_ptr);

    sp_lend(call, temp_buffer, filter_size(&job.A));
    return count(call, &job, sp_pointer_scalar(call, type, threshold), nnz_total_dev_host_ptr);
}

rocsparse_status sp_prune_csr2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                  rocsparse_int n, rocsparse_int nnz_A,
                                  rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                  const rocsparse_int *csr_row_ptr_A,
                                  const rocsparse_int *csr_col_ind_A, const void *threshold,
                                  rocsparse_mat_descr csr_descr_C, void *csr_val_C,
                                  const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
                                  void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    REQUIRE_POINTER(call, threshold);
    if (job.A.nnz == 0) return rocsparse_status_success;

    sp_lend(call, temp_buffer, filter_size(&job.A));
    return fill(call, &job, sp_pointer_scalar(call, type, threshold), csr_val_C, csr_col_ind_C);
}

rocsparse_status sp_prune_csr2csr_by_percentage_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    const void *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info, size_t *buffer_size)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, info);
    return SP_REPLY(call, buffer_size, percentage_size(&job.A));
}

rocsparse_status sp_prune_csr2csr_nnz_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info,
    void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, info);
    if (job.A.nnz == 0) return count_nothing(call, &job, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, temp_buffer);

    const sp_scalar threshold = sp_threshold_in(call, type, temp_buffer, percentage_size(&job.A));
    const sp_dense_matrix values = sp_column_major(type, nnz_A, 1, csr_val_A, nnz_A);
    TRY(sp_find_percentile(call, &values, percentage, threshold));
    return count(call, &job, threshold, nnz_total_dev_host_ptr);
}

rocsparse_status sp_prune_csr2csr_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    void *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info, void *temp_buffer)
{
    operands job;
    TRY(take_operands(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_row_ptr_C, &job));
    TRY(sp_require_percentage(call, type, percentage));
    REQUIRE_POINTER(call, info);
    if (job.A.nnz == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, temp_buffer);

    const sp_scalar threshold = sp_threshold_in(call, type, temp_buffer, percentage_size(&job.A));
    return fill(call, &job, threshold, csr_val_C, csr_col_ind_C);
}
