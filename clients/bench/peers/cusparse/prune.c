#include "bench/routines/prune.h"
#include "bench/peers/cusparse/peer.h"

#include <stdlib.h>

typedef enum {
    SIZE,
    COUNT,
    FILL
} stage;

typedef struct job {
    bench *b;
    const prune_job *ours;
    cusparseStatus_t (*run)(struct job *, stage, size_t *buffer_size);
    cusparseMatDescr_t descr_A, descr_C;
    pruneInfo_t info;
    stored_matrix C;
    int nnz_C;
    void *buffer;
} job;

#define REAL(j, routine, ...)                                                                  \
    ((j)->b->type == rocsparse_datatype_f32_r ? cusparseS##routine(peer_handle(), __VA_ARGS__) \
                                              : cusparseD##routine(peer_handle(), __VA_ARGS__))
#define COUNTED(j) (j)->descr_C, (j)->C.offsets, &(j)->nnz_C
#define FILLED(j) (j)->descr_C, (j)->C.values, (j)->C.offsets, (j)->C.col_indices
#define CSR(j, A) \
    (A)->rows, (A)->cols, (A)->nnz, (j)->descr_A, (A)->values, (A)->offsets, (A)->col_indices
#define DENSE(j, A) (A)->rows, (A)->cols, (A)->values, (j)->ours->ld

static cusparseStatus_t compress(job *j, stage step, size_t *size)
{
    const stored_matrix *A = &j->ours->A;
    const double tolerance = j->ours->amount;
    if (is_complex_type(j->b->type)) return CUSPARSE_STATUS_NOT_SUPPORTED;
    if (step == COUNT)
        return REAL(j, nnz_compress, A->rows, j->descr_A, A->values, A->offsets, j->buffer,
                    &j->nnz_C, tolerance);
    if (step == FILL)
        return REAL(j, csr2csr_compress, A->rows, A->cols, j->descr_A, A->values, A->col_indices,
                    A->offsets, A->nnz, j->buffer, j->C.values, j->C.col_indices, j->C.offsets,
                    tolerance);
    *size = (size_t)A->rows * sizeof(int);
    return CUSPARSE_STATUS_SUCCESS;
}

static cusparseStatus_t prune_csr_by_threshold(job *j, stage step, size_t *size)
{
    const stored_matrix *A = &j->ours->A;
    const void *limit = j->ours->amount_typed;
    if (step == COUNT) return REAL(j, pruneCsr2csrNnz, CSR(j, A), limit, COUNTED(j), j->buffer);
    if (step == FILL) return REAL(j, pruneCsr2csr, CSR(j, A), limit, FILLED(j), j->buffer);
    return REAL(j, pruneCsr2csr_bufferSizeExt, CSR(j, A), limit, FILLED(j), size);
}

static cusparseStatus_t prune_csr_by_percentage(job *j, stage step, size_t *size)
{
    const stored_matrix *A = &j->ours->A;
    const float share = (float)j->ours->amount;
    if (step == COUNT)
        return REAL(j, pruneCsr2csrNnzByPercentage, CSR(j, A), share, COUNTED(j), j->info,
                    j->buffer);
    if (step == FILL)
        return REAL(j, pruneCsr2csrByPercentage, CSR(j, A), share, FILLED(j), j->info, j->buffer);
    return REAL(j, pruneCsr2csrByPercentage_bufferSizeExt, CSR(j, A), share, FILLED(j), j->info,
                size);
}

static cusparseStatus_t prune_dense_by_threshold(job *j, stage step, size_t *size)
{
    const stored_matrix *A = &j->ours->A;
    const void *limit = j->ours->amount_typed;
    if (step == COUNT) return REAL(j, pruneDense2csrNnz, DENSE(j, A), limit, COUNTED(j), j->buffer);
    if (step == FILL) return REAL(j, pruneDense2csr, DENSE(j, A), limit, FILLED(j), j->buffer);
    return REAL(j, pruneDense2csr_bufferSizeExt, DENSE(j, A), limit, FILLED(j), size);
}

static cusparseStatus_t prune_dense_by_percentage(job *j, stage step, size_t *size)
{
    const stored_matrix *A = &j->ours->A;
    const float share = (float)j->ours->amount;
    if (step == COUNT)
        return REAL(j, pruneDense2csrNnzByPercentage, DENSE(j, A), share, COUNTED(j), j->info,
                    j->buffer);
    if (step == FILL)
        return REAL(j, pruneDense2csrByPercentage, DENSE(j, A), share, FILLED(j), j->info,
                    j->buffer);
    return REAL(j, pruneDense2csrByPercentage_bufferSizeExt, DENSE(j, A), share, FILLED(j), j->info,
                size);
}

static void count_and_fill(void *data)
{
    job *j = data;
    if (peer_ok(j->b, j->run(j, COUNT, NULL))) peer_ok(j->b, j->run(j, FILL, NULL));
}

static void destroy_info(void *info)
{
    cusparseDestroyPruneInfo(info);
}

static void time_steps(bench *b, const prune_job *ours,
                       cusparseStatus_t (*run)(job *, stage, size_t *))
{
    job j = {
        .b = b,
        .ours = ours,
        .run = run,
        .descr_A = peer_mat_descr(b, ours->A.layout.base),
        .descr_C = peer_mat_descr(b, ours->C.layout.base),
        .C = poisoned_csr(b->memory, ours->C.rows, ours->C.cols, ours->C.layout),
    };
    size_t size = 0;
    if (!peer_ok(b, cusparseCreatePruneInfo(&j.info))) return;
    arena_adopt(b->memory, j.info, destroy_info);
    if (!peer_ok(b, run(&j, SIZE, &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    if (!peer_ok(b, run(&j, COUNT, NULL))) return;
    /* It may round the position of a percentile another way, but must do the same job. */
    if (abs(j.nnz_C - ours->nnz_C) > ours->nnz_C / 100 + 1) {
        b->peer_fault = arena_text(b->memory, "it keeps %d entries", j.nnz_C);
        return;
    }
    poison_entries(b->memory, &j.C, j.nnz_C);
    if (!peer_ok(b, run(&j, FILL, NULL))) return;
    const timing time = time_calls(b, count_and_fill, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

static void run_compress(bench *b, const void *ours)
{
    time_steps(b, ours, compress);
}

static void run_csr(bench *b, const void *operands)
{
    const prune_job *ours = operands;
    time_steps(b, ours, ours->by_percentage ? prune_csr_by_percentage : prune_csr_by_threshold);
}

static void run_dense(bench *b, const void *operands)
{
    const prune_job *ours = operands;
    time_steps(b, ours, ours->by_percentage ? prune_dense_by_percentage : prune_dense_by_threshold);
}

BENCH_PEER(compress, run_compress)
BENCH_PEER(prune_csr, run_csr)
BENCH_PEER(prune_dense, run_dense)
