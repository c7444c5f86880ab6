/* The large elements of a dense matrix as CSR, by a threshold or by a percentage. */
#include "api/generated/prune_dense.h"

#include "api/support/prune_mode.h"
#include "api/support/require.h"
#include "prune/prune.h"

static rocsparse_status take_matrices(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                      rocsparse_int n, const void *A, rocsparse_int lda,
                                      rocsparse_mat_descr descr, const void *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind, sp_pruning *job)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE(call, lda, lda >= m, invalid_size, "it must be at least m");
    REQUIRE_PRODUCT_FITS(call, n, lda);
    REQUIRE_ARRAY(call, A, m && n);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_SORTED(call, descr);

    *job = (sp_pruning){
        .is_dense = true,
        .values = sp_column_major(type, m, n, A, lda),
        .C = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind),
    };
    return rocsparse_status_success;
}

static rocsparse_status fill(sp_call *call, sp_pruning *job, const void *csr_val,
                             const rocsparse_int *csr_col_ind, void *temp_buffer)
{
    if (sp_candidate_count(job) == 0) return rocsparse_status_success;
    REQUIRE_UNLESS_EMPTY(call, &job->C, csr_val, csr_col_ind);
    if (!csr_val || !csr_col_ind) return rocsparse_status_success;
    return sp_prune_fill(call, job, temp_buffer);
}

rocsparse_status sp_prune_dense2csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *threshold, rocsparse_mat_descr descr, const void *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size)
{
    REQUIRE_POINTER(call, buffer_size);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, csr_val, csr_row_ptr, csr_col_ind, &job));
    job.mode = SP_BY_THRESHOLD;
    *buffer_size = sp_prune_size(call, &job);
    return rocsparse_status_success;
}

rocsparse_status sp_prune_dense2csr_nnz(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                        rocsparse_int n, const void *A, rocsparse_int lda,
                                        const void *threshold, rocsparse_mat_descr descr,
                                        rocsparse_int *csr_row_ptr,
                                        rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer)
{
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, NULL, csr_row_ptr, NULL, &job));
    TRY(sp_take_threshold(call, threshold, &job));
    return sp_prune_count(call, &job, temp_buffer, sp_ints(nnz_total_dev_host_ptr, 0));
}

rocsparse_status sp_prune_dense2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                    rocsparse_int n, const void *A, rocsparse_int lda,
                                    const void *threshold, rocsparse_mat_descr descr, void *csr_val,
                                    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                    void *temp_buffer)
{
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, csr_val, csr_row_ptr, csr_col_ind, &job));
    TRY(sp_take_threshold(call, threshold, &job));
    return fill(call, &job, csr_val, csr_col_ind, temp_buffer);
}

rocsparse_status sp_prune_dense2csr_by_percentage_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *percentage, rocsparse_mat_descr descr, const void *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size)
{
    REQUIRE_POINTER(call, buffer_size);
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, csr_val, csr_row_ptr, csr_col_ind, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    *buffer_size = sp_prune_size(call, &job);
    return rocsparse_status_success;
}

rocsparse_status sp_prune_dense2csr_nnz_by_percentage(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, const void *A,
    rocsparse_int lda, const void *percentage, rocsparse_mat_descr descr,
    rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info,
    void *temp_buffer)
{
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, NULL, csr_row_ptr, NULL, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    TRY(sp_require_prune_buffer(call, &job, temp_buffer));
    return sp_prune_count(call, &job, temp_buffer, sp_ints(nnz_total_dev_host_ptr, 0));
}

rocsparse_status sp_prune_dense2csr_by_percentage(sp_call *call, rocsparse_datatype type,
                                                  rocsparse_int m, rocsparse_int n, const void *A,
                                                  rocsparse_int lda, const void *percentage,
                                                  rocsparse_mat_descr descr, void *csr_val,
                                                  const rocsparse_int *csr_row_ptr,
                                                  rocsparse_int *csr_col_ind,
                                                  rocsparse_mat_info info, void *temp_buffer)
{
    REQUIRE_POINTER(call, info);
    sp_pruning job;
    TRY(take_matrices(call, type, m, n, A, lda, descr, csr_val, csr_row_ptr, csr_col_ind, &job));
    TRY(sp_take_percentage(call, percentage, &job));
    TRY(sp_require_prune_buffer(call, &job, temp_buffer));
    return fill(call, &job, csr_val, csr_col_ind, temp_buffer);
}
