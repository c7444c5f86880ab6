/* Dropping the small entries of a CSR matrix, by a threshold or by a percentage. */
#include "api/generated/prune_csr.h"

#include "api/support/prune_mode.h"
#include "api/support/require.h"
#include "prune/prune.h"
#include "validate/input.h"

static rocsparse_status take_matrices(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, rocsparse_mat_descr csr_descr_C, const void *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, sp_pruning *job)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz_A);
    REQUIRE_POINTER(call, csr_descr_C);
    REQUIRE_CSR(call, m, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    REQUIRE_ARRAY(call, csr_row_ptr_C, m);
    REQUIRE_SORTED(call, csr_descr_A);
    REQUIRE_SORTED(call, csr_descr_C);

    const int64_t nnz = m && n ? nnz_A : 0;
    *job = (sp_pruning){
        .is_dense = false,
        .A = sp_csr(type, m, n, nnz, csr_descr_A->properties, csr_val_A, csr_row_ptr_A,
                    csr_col_ind_A),
        .values = sp_column_major(type, nnz, 1, csr_val_A, nnz),
        .C =
            sp_csr(type, m, n, 0, csr_descr_C->properties, csr_val_C, csr_row_ptr_C, csr_col_ind_C),
    };
    return rocsparse_status_success;
}

static rocsparse_status count(sp_call *call, const sp_pruning *job, rocsparse_int *total,
                              void *temp_buffer)
{
    if (job->A.nnz > 0) TRY(sp_check_input(call, &job->A, SP_ANY_ORDER));
    return sp_prune_count(call, job, temp_buffer, sp_ints(total, 0));
}

static rocsparse_status fill(sp_call *call, sp_pruning *job, const void *csr_val_C,
                             const rocsparse_int *csr_col_ind_C, void *temp_buffer)
{
    if (job->A.nnz == 0) return rocsparse_status_success;
    REQUIRE_UNLESS_EMPTY(call, &job->C, csr_val_C, csr_col_ind_C);
    if (!csr_val_C || !csr_col_ind_C) return rocsparse_status_success;
    TRY(sp_check_input(call, &job->A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &job->C, SP_RESULT_OFFSETS));
    return sp_prune_fill(call, job, temp_buffer);
}

rocsparse_status sp_prune_csr2csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *threshold, rocsparse_mat_descr csr_descr_C,
    const void *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    size_t *buffer_size)
{
    REQUIRE_POINTER(call, buffer_size);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &job));
    job.mode = SP_BY_THRESHOLD;
    *buffer_size = sp_prune_size(call, &job);
    return rocsparse_status_success;
}

rocsparse_status sp_prune_csr2csr_nnz(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                      rocsparse_int n, rocsparse_int nnz_A,
                                      rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                      const rocsparse_int *csr_row_ptr_A,
                                      const rocsparse_int *csr_col_ind_A, const void *threshold,
                                      rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
                                      rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer)
{
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, NULL, csr_row_ptr_C, NULL, &job));
    TRY(sp_take_threshold(call, threshold, &job));
    return count(call, &job, nnz_total_dev_host_ptr, temp_buffer);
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
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &job));
    TRY(sp_take_threshold(call, threshold, &job));
    return fill(call, &job, csr_val_C, csr_col_ind_C, temp_buffer);
}

rocsparse_status sp_prune_csr2csr_by_percentage_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    const void *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info, size_t *buffer_size)
{
    REQUIRE_POINTER(call, buffer_size);
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    *buffer_size = sp_prune_size(call, &job);
    return rocsparse_status_success;
}

rocsparse_status sp_prune_csr2csr_nnz_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info,
    void *temp_buffer)
{
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, NULL, csr_row_ptr_C, NULL, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    TRY(sp_require_prune_buffer(call, &job, temp_buffer));
    return count(call, &job, nnz_total_dev_host_ptr, temp_buffer);
}

rocsparse_status sp_prune_csr2csr_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    rocsparse_mat_descr csr_descr_A, const void *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const void *percentage, rocsparse_mat_descr csr_descr_C,
    void *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info, void *temp_buffer)
{
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,
                      csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    TRY(sp_require_prune_buffer(call, &job, temp_buffer));
    return fill(call, &job, csr_val_C, csr_col_ind_C, temp_buffer);
}
