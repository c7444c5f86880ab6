/* The generic routines that had an automatic stage. */
#include "layer.h"

/* The products and the solves all number their stages like this. */
enum {
    AUTOMATIC_STAGE = 0,
    SIZE_STAGE = rocsparse_spsv_stage_buffer_size,
    ANALYSIS_STAGE = rocsparse_spsv_stage_preprocess,
    COMPUTE_STAGE = rocsparse_spsv_stage_compute
};

static int stage_for(int stage, const void *buffer, int otherwise)
{
    if (stage != AUTOMATIC_STAGE) return stage;
    return buffer ? otherwise : SIZE_STAGE;
}

/* A null buffer asks for the size, so a size of 0 would have the program ask for ever. */
static rocsparse_status finish(rocsparse_status status, int stage, size_t *buffer_size)
{
    if (status == rocsparse_status_success && stage == SIZE_STAGE && *buffer_size < LEAST_BUFFER) {
        *buffer_size = LEAST_BUFFER;
    }
    return status;
}

static rocsparse_status spmv_ex(rocsparse_handle handle, rocsparse_operation trans,
                                const void *alpha, rocsparse_spmat_descr mat,
                                rocsparse_dnvec_descr x, const void *beta, rocsparse_dnvec_descr y,
                                rocsparse_datatype compute_type, rocsparse_spmv_alg alg, int stage,
                                size_t *buffer_size, void *temp_buffer)
{
    stage = stage_for(stage, temp_buffer, COMPUTE_STAGE);
    return finish(CURRENT(rocsparse_spmv)(handle, trans, alpha, mat, x, beta, y, compute_type, alg,
                                          stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spmv_ex, rocsparse_spmv_ex);

static rocsparse_status spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                             rocsparse_spmat_descr mat, rocsparse_dnvec_descr x, const void *beta,
                             rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                             rocsparse_spmv_alg alg, size_t *buffer_size, void *temp_buffer)
{
    return spmv_ex(handle, trans, alpha, mat, x, beta, y, compute_type, alg, AUTOMATIC_STAGE,
                   buffer_size, temp_buffer);
}
EXPORT_AS(spmv, rocsparse_spmv);

static rocsparse_status spmm(rocsparse_handle handle, rocsparse_operation trans_A,
                             rocsparse_operation trans_B, const void *alpha,
                             rocsparse_spmat_descr A, rocsparse_dnmat_descr B, const void *beta,
                             rocsparse_dnmat_descr C, rocsparse_datatype compute_type,
                             rocsparse_spmm_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    stage = stage_for(stage, temp_buffer, COMPUTE_STAGE);
    return finish(CURRENT(rocsparse_spmm)(handle, trans_A, trans_B, alpha, A, B, beta, C,
                                          compute_type, alg, stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spmm, rocsparse_spmm);
EXPORT_AS(spmm, rocsparse_spmm_ex);

static rocsparse_status spgemm(rocsparse_handle handle, rocsparse_operation trans_A,
                               rocsparse_operation trans_B, const void *alpha,
                               rocsparse_spmat_descr A, rocsparse_spmat_descr B, const void *beta,
                               rocsparse_spmat_descr D, rocsparse_spmat_descr C,
                               rocsparse_datatype compute_type, rocsparse_spgemm_alg alg, int stage,
                               size_t *buffer_size, void *temp_buffer)
{
    int64_t rows = 0;
    int64_t cols = 0;
    int64_t nnz = 0;
    if (C && stage == AUTOMATIC_STAGE) rocsparse_spmat_get_size(C, &rows, &cols, &nnz);
    stage = stage_for(stage, temp_buffer, nnz ? COMPUTE_STAGE : rocsparse_spgemm_stage_nnz);
    return finish(CURRENT(rocsparse_spgemm)(handle, trans_A, trans_B, alpha, A, B, beta, D, C,
                                            compute_type, alg, stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spgemm, rocsparse_spgemm);

/* The stages that one call of a solver goes through. The automatic stage only analyses if the size
 * pointer is null, and otherwise solves. An analysis costs many solves, so one is made only after
 * the solve has been refused for lack of it. */
typedef struct {
    int stage;
    bool may_analyse, has_yet_to_solve;
} solve_stages;

static solve_stages first_stage(int stage, const size_t *buffer_size, const void *buffer)
{
    const int first = stage_for(stage, buffer, buffer_size ? COMPUTE_STAGE : ANALYSIS_STAGE);
    return (solve_stages){first, stage == AUTOMATIC_STAGE && first == COMPUTE_STAGE, false};
}

static bool next_stage(solve_stages *stages, rocsparse_status status)
{
    if (stages->may_analyse && status == rocsparse_status_invalid_pointer) {
        *stages = (solve_stages){ANALYSIS_STAGE, false, true};
        return true;
    }
    if (!stages->has_yet_to_solve || status != rocsparse_status_success) return false;
    *stages = (solve_stages){COMPUTE_STAGE, false, false};
    return true;
}

static rocsparse_status spsv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                             rocsparse_spmat_descr mat, rocsparse_dnvec_descr x,
                             rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                             rocsparse_spsv_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    rocsparse_status status;
    do {
        status = CURRENT(rocsparse_spsv)(handle, trans, alpha, mat, x, y, compute_type, alg,
                                         stages.stage, buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spsv, rocsparse_spsv);

/* The same memory, read as the transpose. */
static rocsparse_status create_transpose(rocsparse_dnmat_descr *view, rocsparse_dnmat_descr matrix)
{
    int64_t rows = 0;
    int64_t cols = 0;
    int64_t ld = 0;
    void *values = NULL;
    rocsparse_datatype type = rocsparse_datatype_f64_r;
    rocsparse_order order = rocsparse_order_column;
    const rocsparse_status status =
        rocsparse_dnmat_get(matrix, &rows, &cols, &ld, &values, &type, &order);
    if (status != rocsparse_status_success) return status;
    order = order == rocsparse_order_row ? rocsparse_order_column : rocsparse_order_row;
    return rocsparse_create_dnmat_descr(view, cols, rows, ld, values, type, order);
}

/* C had the shape of B, so a transposed B meant a transposed C. */
static rocsparse_status spsm(rocsparse_handle handle, rocsparse_operation trans_A,
                             rocsparse_operation trans_B, const void *alpha,
                             rocsparse_spmat_descr A, rocsparse_dnmat_descr B,
                             rocsparse_dnmat_descr C, rocsparse_datatype compute_type,
                             rocsparse_spsm_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    rocsparse_dnmat_descr transposed_C = NULL;
    rocsparse_status status = rocsparse_status_success;
    if (handle && alpha && A && B && C &&
        (trans_B == rocsparse_operation_transpose ||
         trans_B == rocsparse_operation_conjugate_transpose)) {
        status = create_transpose(&transposed_C, C);
        if (status != rocsparse_status_success) return status;
        C = transposed_C;
    }
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    do {
        status = CURRENT(rocsparse_spsm)(handle, trans_A, trans_B, alpha, A, B, C, compute_type,
                                         alg, stages.stage, buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    if (transposed_C) rocsparse_destroy_dnmat_descr(transposed_C);
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spsm, rocsparse_spsm);

static rocsparse_status spitsv(rocsparse_handle handle, rocsparse_int *host_nmaxiter,
                               const void *host_tol, void *host_history, rocsparse_operation trans,
                               const void *alpha, rocsparse_spmat_descr mat,
                               rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
                               rocsparse_datatype compute_type, rocsparse_spitsv_alg alg, int stage,
                               size_t *buffer_size, void *temp_buffer)
{
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    rocsparse_status status;
    do {
        status = CURRENT(rocsparse_spitsv)(handle, host_nmaxiter, host_tol, host_history, trans,
                                           alpha, mat, x, y, compute_type, alg, stages.stage,
                                           buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spitsv, rocsparse_spitsv);
