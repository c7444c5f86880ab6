#include "bench/routines/solve.h"
#include "bench/peers/mkl/peer.h"
#include "bench/text.h"

typedef struct {
    bench *b;
    const solve_operands *P;
    sparse_matrix_t A;
    struct matrix_descr triangle;
} job;

#define OPERANDS(j, type)                                                                        \
    peer_operation((j)->P->operation), *(type *)(j)->P->alpha, (j)->A, (j)->triangle, (j)->P->B, \
        (j)->P->X

static void solve(void *data)
{
    const job *j = data;
    peer_ok(j->b, j->b->type == rocsparse_datatype_f32_r ? mkl_sparse_s_trsv(OPERANDS(j, float))
                                                         : mkl_sparse_d_trsv(OPERANDS(j, double)));
}

static void measure(job *j)
{
    const timing time = time_calls(j->b, solve, j);
    if (!j->b->peer_fault) j->b->peer_fault = solve_difference(j->b, j->P);
    if (!j->b->peer_fault) offer_peer_time(j->b, time);
}

/* As the matrix comes, and after MKL has optimised it, which copies the triangle's values. */
static void run(bench *b, const void *operands)
{
    const solve_operands *P = operands;
    const bool is_lower = P->fill == rocsparse_fill_mode_lower;
    const bool is_unit = P->diagonal == rocsparse_diag_type_unit;
    job j = {b,
             P,
             peer_matrix(b, &P->A),
             {SPARSE_MATRIX_TYPE_TRIANGULAR,
              is_lower ? SPARSE_FILL_MODE_LOWER : SPARSE_FILL_MODE_UPPER,
              is_unit ? SPARSE_DIAG_UNIT : SPARSE_DIAG_NON_UNIT}};
    if (!j.A) return;
    measure(&j);
    note_plain_time(b);
    const double start = seconds_now();
    if (peer_ok(b, mkl_sparse_set_sv_hint(j.A, peer_operation(P->operation), j.triangle,
                                          PEER_EXPECTED_CALLS)) &&
        peer_ok(b, mkl_sparse_optimize(j.A))) {
        b->peer_analysis.mean = b->peer_analysis.median = 1e3 * (seconds_now() - start);
        measure(&j);
    }
}

BENCH_PEER(spsv, run)
