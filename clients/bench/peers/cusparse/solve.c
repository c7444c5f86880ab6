#include "bench/routines/solve.h"
#include "bench/peers/cusparse/peer.h"

typedef struct {
    bench *b;
    const solve_operands *P;
    cusparseSpMatDescr_t A;
    cusparseDnVecDescr_t x, y;
    cusparseDnMatDescr_t B, X;
    cusparseSpSVDescr_t one;
    cusparseSpSMDescr_t many;
    void *buffer;
} job;

#define START(j) peer_handle(), peer_operation((j)->P->operation, (j)->b->type)
#define ONE(j)                                                                \
    START(j), (j)->P->alpha, (j)->A, (j)->x, (j)->y, peer_type((j)->b->type), \
        CUSPARSE_SPSV_ALG_DEFAULT, (j)->one
#define MANY(j)                                                                        \
    START(j), CUSPARSE_OPERATION_NON_TRANSPOSE, (j)->P->alpha, (j)->A, (j)->B, (j)->X, \
        peer_type((j)->b->type), CUSPARSE_SPSM_ALG_DEFAULT, (j)->many

static void analyse(void *data)
{
    const job *j = data;
    peer_ok(j->b, j->one ? cusparseSpSV_analysis(ONE(j), j->buffer)
                         : cusparseSpSM_analysis(MANY(j), j->buffer));
}

static void solve(void *data)
{
    const job *j = data;
    peer_ok(j->b, j->one ? cusparseSpSV_solve(ONE(j)) : cusparseSpSM_solve(MANY(j)));
}

static void measure(job *j)
{
    bench *b = j->b;
    cusparseFillMode_t fill = (cusparseFillMode_t)j->P->fill;
    cusparseDiagType_t diagonal = (cusparseDiagType_t)j->P->diagonal;
    size_t size = 0;
    j->A = peer_matrix(b, &j->P->A);
    if (!j->A ||
        !peer_ok(b,
                 cusparseSpMatSetAttribute(j->A, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill)) ||
        !peer_ok(b, cusparseSpMatSetAttribute(j->A, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal,
                                              sizeof diagonal)) ||
        !peer_ok(b, j->one ? cusparseSpSV_bufferSize(ONE(j), &size)
                           : cusparseSpSM_bufferSize(MANY(j), &size))) {
        return;
    }
    j->buffer = poisoned_buffer(b->memory, size);
    b->peer_analysis = time_slow_calls(b, analyse, j);
    if (b->peer_fault) return;
    const timing time = time_slow_calls(b, solve, j);
    if (!b->peer_fault) b->peer_fault = solve_difference(b, j->P);
    if (!b->peer_fault) offer_peer_time(b, time);
}

static void run_one(bench *b, const void *operands)
{
    const solve_operands *P = operands;
    job j = {b, P, .x = peer_vector(b, b->type, P->scalar.rows, P->B),
             .y = peer_vector(b, b->type, P->scalar.rows, P->X)};
    if (!peer_ok(b, cusparseSpSV_createDescr(&j.one))) return;
    measure(&j);
    cusparseSpSV_destroyDescr(j.one);
}

static bool describe(const job *j, void *values, cusparseDnMatDescr_t *descr)
{
    const cusparseOrder_t order =
        j->P->order == rocsparse_order_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
    return peer_ok(j->b, cusparseCreateDnMat(descr, j->P->scalar.rows, j->P->sides, j->P->ld,
                                             values, peer_type(j->b->type), order));
}

static void run_many(bench *b, const void *operands)
{
    job j = {b, .P = operands};
    if (!peer_ok(b, cusparseSpSM_createDescr(&j.many))) return;
    if (describe(&j, j.P->B, &j.B) && describe(&j, j.P->X, &j.X)) measure(&j);
    if (j.B) cusparseDestroyDnMat(j.B);
    if (j.X) cusparseDestroyDnMat(j.X);
    cusparseSpSM_destroyDescr(j.many);
}

BENCH_PEER(spsv, run_one)
BENCH_PEER(spsm, run_many)
