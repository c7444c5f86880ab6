/* cuSPARSE's typed routines: the factorisations and the BSR solve, in real precisions, each with
 * and without levels. */
#include "bench/peers/cusparse/peer.h"
#include "bench/routines/solve.h"

typedef struct {
    bench *b;
    const stored_matrix *A;
    const factor_operands *F; /* one of these two */
    const solve_operands *S;
    cusparseMatDescr_t descr;
    cusparseSolvePolicy_t policy;
    csrilu02Info_t csrilu;
    csric02Info_t csric;
    bsrilu02Info_t bsrilu;
    bsric02Info_t bsric;
    bsrsv2Info_t bsrsv;
    void *buffer;
} job;

#define CALL(j, routine, ...)                                                                  \
    ((j)->b->type == rocsparse_datatype_f32_r ? cusparseS##routine(peer_handle(), __VA_ARGS__) \
                                              : cusparseD##routine(peer_handle(), __VA_ARGS__))
#define SIZES(j) (int)(j)->A->rows, (int)(j)->A->nnz
#define ARRAYS(j) (j)->descr, (j)->A->values, (j)->A->offsets, (j)->A->col_indices
#define BLOCKS(j) ARRAYS(j), (int)(j)->A->layout.block_rows
#define DIRECTION(j) (cusparseDirection_t)(j)->A->layout.block_order
#define SOLVE(j) DIRECTION(j), peer_operation((j)->S->operation, (j)->b->type), SIZES(j)

/* Calls the job's factorisation routine whose name ends in `stage`. */
#define FACTOR(j, stage, ...)                                                                    \
    ((j)->csrilu  ? CALL(j, csrilu02##stage, SIZES(j), ARRAYS(j), (j)->csrilu, __VA_ARGS__)      \
     : (j)->csric ? CALL(j, csric02##stage, SIZES(j), ARRAYS(j), (j)->csric, __VA_ARGS__)        \
     : (j)->bsrilu                                                                               \
         ? CALL(j, bsrilu02##stage, DIRECTION(j), SIZES(j), BLOCKS(j), (j)->bsrilu, __VA_ARGS__) \
         : CALL(j, bsric02##stage, DIRECTION(j), SIZES(j), BLOCKS(j), (j)->bsric, __VA_ARGS__))

static cusparseStatus_t ask_size(const job *j, int *size)
{
    return j->F ? FACTOR(j, _bufferSize, size)
                : CALL(j, bsrsv2_bufferSize, SOLVE(j), BLOCKS(j), j->bsrsv, size);
}

static void analyse(void *data)
{
    const job *j = data;
    peer_ok(j->b,
            j->F ? FACTOR(j, _analysis, j->policy, j->buffer)
                 : CALL(j, bsrsv2_analysis, SOLVE(j), BLOCKS(j), j->bsrsv, j->policy, j->buffer));
}

static void compute(void *data)
{
    const job *j = data;
    peer_ok(j->b, j->F ? FACTOR(j, , j->policy, j->buffer)
                       : CALL(j, bsrsv2_solve, SOLVE(j), j->S->alpha, BLOCKS(j), j->bsrsv, j->S->B,
                              j->S->X, j->policy, j->buffer));
}

static void measure(job *j)
{
    bench *b = j->b;
    int size = 0;
    if (is_complex_type(b->type) || !peer_ok(b, ask_size(j, &size))) return;
    j->buffer = poisoned_buffer(b->memory, (size_t)size);
    for (int uses_levels = 0; uses_levels < 2; ++uses_levels) {
        j->policy = uses_levels ? CUSPARSE_SOLVE_POLICY_USE_LEVEL : CUSPARSE_SOLVE_POLICY_NO_LEVEL;
        const timing analysis = time_slow_calls(b, analyse, j);
        if (b->peer_fault) return;
        const timing time =
            j->F ? time_factorisation(b, j->F, compute, j) : time_slow_calls(b, compute, j);
        if (!b->peer_fault)
            b->peer_fault = j->F ? factorisation_difference(b, j->F) : solve_difference(b, j->S);
        if (b->peer_fault) return;
        if (offer_peer_time(b, time)) b->peer_analysis = analysis;
    }
}

static void run_factor(bench *b, const void *operands)
{
    const factor_operands *F = operands;
    job j = {b, &F->A, F, .descr = peer_mat_descr(b, F->A.layout.base)};
    if (F->A.layout.format == rocsparse_format_bsr) {
        if (peer_ok(b, F->is_cholesky ? cusparseCreateBsric02Info(&j.bsric)
                                      : cusparseCreateBsrilu02Info(&j.bsrilu)))
            measure(&j);
    } else {
        if (peer_ok(b, F->is_cholesky ? cusparseCreateCsric02Info(&j.csric)
                                      : cusparseCreateCsrilu02Info(&j.csrilu)))
            measure(&j);
    }
    if (j.csrilu) cusparseDestroyCsrilu02Info(j.csrilu);
    if (j.csric) cusparseDestroyCsric02Info(j.csric);
    if (j.bsrilu) cusparseDestroyBsrilu02Info(j.bsrilu);
    if (j.bsric) cusparseDestroyBsric02Info(j.bsric);
}

static void run_bsrsv(bench *b, const void *operands)
{
    const solve_operands *S = operands;
    job j = {b, &S->A, .S = S, .descr = peer_mat_descr(b, S->A.layout.base)};
    if (!peer_ok(b, cusparseSetMatFillMode(j.descr, (cusparseFillMode_t)S->fill)) ||
        !peer_ok(b, cusparseSetMatDiagType(j.descr, (cusparseDiagType_t)S->diagonal)) ||
        !peer_ok(b, cusparseCreateBsrsv2Info(&j.bsrsv))) {
        return;
    }
    measure(&j);
    cusparseDestroyBsrsv2Info(j.bsrsv);
}

BENCH_PEER(factor, run_factor)
BENCH_PEER(bsrsv, run_bsrsv)
