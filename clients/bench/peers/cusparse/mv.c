#include "bench/routines/mv.h"
#include "bench/peers/cusparse/peer.h"

typedef struct {
    bench *b;
    const mv_operands *P;
    cusparseSpMatDescr_t A;
    cusparseDnVecDescr_t x, y;
    cusparseSpMVAlg_t algorithm;
    void *buffer;
} job;

#define OPERANDS(j)                                                                                \
    peer_handle(), peer_operation((j)->P->operation, (j)->b->type), (j)->P->alpha, (j)->A, (j)->x, \
        (j)->P->beta, (j)->y, peer_type((j)->b->type), (j)->algorithm

static void multiply(void *data)
{
    const job *j = data;
    peer_ok(j->b, cusparseSpMV(OPERANDS(j), j->buffer));
}

static void try_algorithm(bench *b, const mv_operands *P, cusparseSpMVAlg_t algorithm)
{
    job j = {b,
             P,
             peer_matrix(b, &P->A),
             peer_vector(b, b->type, P->x_size, P->x),
             peer_vector(b, b->type, P->y_size, P->y),
             algorithm,
             NULL};
    size_t size = 0;
    if (!j.A || !peer_ok(b, cusparseSpMV_bufferSize(OPERANDS(&j), &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    if (!peer_ok(b, cusparseSpMV_preprocess(OPERANDS(&j), j.buffer))) return;

    b->peer_fault = NULL;
    const timing time = time_calls(b, multiply, &j);
    if (!b->peer_fault) b->peer_fault = mv_difference(b, P, multiply, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

static void run(bench *b, const void *operands)
{
    const mv_operands *P = operands;
    if (P->is_symmetric) return;
    const bool is_coo = P->A.layout.format == rocsparse_format_coo;
    try_algorithm(b, P, is_coo ? CUSPARSE_SPMV_COO_ALG1 : CUSPARSE_SPMV_CSR_ALG1);
    try_algorithm(b, P, is_coo ? CUSPARSE_SPMV_COO_ALG2 : CUSPARSE_SPMV_CSR_ALG2);
    if (b->peer_time.median > 0) b->peer_fault = NULL;
}

BENCH_PEER(mv, run)
