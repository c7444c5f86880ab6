#include "bench/routines/mv.h"
#include "bench/peers/mkl/peer.h"

typedef struct {
    bench *b;
    const mv_operands *P;
    sparse_matrix_t A;
} job;

static void multiply(void *data)
{
    const job *j = data;
    const mv_operands *P = j->P;
    const sparse_operation_t operation = peer_operation(P->operation);
    peer_ok(j->b, j->b->type == rocsparse_datatype_f32_r
                      ? mkl_sparse_s_mv(operation, *(float *)P->alpha, j->A, peer_general, P->x,
                                        *(float *)P->beta, P->y)
                      : mkl_sparse_d_mv(operation, *(double *)P->alpha, j->A, peer_general, P->x,
                                        *(double *)P->beta, P->y));
}

static void measure(job *j)
{
    const timing time = time_calls(j->b, multiply, j);
    if (!j->b->peer_fault) j->b->peer_fault = mv_difference(j->b, j->P, multiply, j);
    if (!j->b->peer_fault) offer_peer_time(j->b, time);
}

/* As the matrix comes, and after MKL has optimised it, which may copy the values. */
static void run(bench *b, const void *operands)
{
    const mv_operands *P = operands;
    const bool is_mixed = P->A.layout.value_type != b->type;
    job j = {b, P, P->is_symmetric || is_mixed ? NULL : peer_matrix(b, &P->A)};
    if (!j.A) return;
    measure(&j);
    note_plain_time(b);
    if (option_given(b->options, "no-stage-analysis")) return;
    if (peer_ok(b, mkl_sparse_set_mv_hint(j.A, peer_operation(P->operation), peer_general,
                                          PEER_EXPECTED_CALLS)) &&
        peer_ok(b, mkl_sparse_optimize(j.A))) {
        measure(&j);
    }
}

BENCH_PEER(mv, run)
