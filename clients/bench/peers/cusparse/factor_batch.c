/* cuSPARSE has no batched factorisation, so this is a loop over csrilu02 or csric02 with one
 * analysis, in real precisions, with and without levels. */
#include "bench/routines/factor_batch.h"
#include "bench/peers/cusparse/peer.h"

typedef struct {
    bench *b;
    const factor_batch *batch;
    cusparseMatDescr_t descr;
    cusparseSolvePolicy_t policy;
    csrilu02Info_t csrilu; /* one of these two */
    csric02Info_t csric;
    void *buffer;
} job;

#define CALL(j, routine, A, ...)                                                                  \
    ((j)->b->type == rocsparse_datatype_f32_r                                                     \
         ? cusparseS##routine(peer_handle(), (int)(A).rows, (int)(A).nnz, (j)->descr, (A).values, \
                              (A).offsets, (A).col_indices, __VA_ARGS__)                          \
         : cusparseD##routine(peer_handle(), (int)(A).rows, (int)(A).nnz, (j)->descr, (A).values, \
                              (A).offsets, (A).col_indices, __VA_ARGS__))

/* Calls the job's routine whose name ends in `stage`. */
#define FACTOR(j, stage, A, ...)                                                        \
    peer_ok((j)->b, (j)->csrilu ? CALL(j, csrilu02##stage, A, (j)->csrilu, __VA_ARGS__) \
                                : CALL(j, csric02##stage, A, (j)->csric, __VA_ARGS__))

static void analyse(void *data)
{
    const job *j = data;
    FACTOR(j, _analysis, j->batch->first.A, j->policy, j->buffer);
}

static void factorise_each(void *data)
{
    const job *j = data;
    for (int64_t member = 0; member < j->batch->count; ++member) {
        const stored_matrix A = batch_member(j->b, j->batch, member).A;
        if (!FACTOR(j, , A, j->policy, j->buffer)) return;
    }
}

static void measure(job *j)
{
    bench *b = j->b;
    const factor_operands last = batch_member(b, j->batch, j->batch->count - 1);
    int size = 0;
    if (!FACTOR(j, _bufferSize, last.A, &size)) return;
    j->buffer = poisoned_buffer(b->memory, (size_t)size);
    for (int uses_levels = 0; uses_levels < 2; ++uses_levels) {
        j->policy = uses_levels ? CUSPARSE_SOLVE_POLICY_USE_LEVEL : CUSPARSE_SOLVE_POLICY_NO_LEVEL;
        const timing analysis = time_slow_calls(b, analyse, j);
        if (b->peer_fault) return;
        const timing time = time_factor_batch(b, j->batch, factorise_each, j);
        if (!b->peer_fault) b->peer_fault = factorisation_difference(b, &last);
        if (b->peer_fault) return;
        if (offer_peer_time(b, time)) b->peer_analysis = analysis;
    }
}

static void run(bench *b, const void *operands)
{
    const factor_batch *batch = operands;
    const matrix_layout layout = batch->first.A.layout;
    const bool is_narrow = layout.offset_type == rocsparse_indextype_i32 &&
                           layout.index_type == rocsparse_indextype_i32;
    if (layout.format != rocsparse_format_csr || !is_narrow || is_complex_type(b->type)) return;
    job j = {b, batch, .descr = peer_mat_descr(b, layout.base)};
    if (peer_ok(b, batch->first.is_cholesky ? cusparseCreateCsric02Info(&j.csric)
                                            : cusparseCreateCsrilu02Info(&j.csrilu))) {
        measure(&j);
    }
    if (j.csrilu) cusparseDestroyCsrilu02Info(j.csrilu);
    if (j.csric) cusparseDestroyCsric02Info(j.csric);
}

BENCH_PEER(factor_batch, run)
