#include "bench/peers/cusparse/peer.h"
#include "bench/routines/product.h"

typedef struct {
    bench *b;
    const mm_operands *P;
    cusparseSpMatDescr_t S;
    cusparseDnMatDescr_t A, B, C;
    cusparseSpMMAlg_t algorithm;
    void *buffer;
} job;

static cusparseDnMatDescr_t dense(bench *b, const dense_operand *A)
{
    return peer_dense(b, A->type, A->rows, A->cols, A->ld, A->order, A->values);
}

static void measure(job *j, void (*step)(void *))
{
    bench *b = j->b;
    b->peer_fault = NULL;
    const timing time = time_calls(b, step, j);
    if (!b->peer_fault) b->peer_fault = result_difference(b, &j->P->result, step, j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

#define MM_OPERANDS(j)                                                                    \
    peer_handle(), peer_operation((j)->P->operation, (j)->b->type),                       \
        peer_operation((j)->P->B.operation, (j)->b->type), (j)->P->alpha, (j)->S, (j)->B, \
        (j)->P->beta, (j)->C, peer_type((j)->b->type), (j)->algorithm

static void multiply(void *data)
{
    const job *j = data;
    peer_ok(j->b, cusparseSpMM(MM_OPERANDS(j), j->buffer));
}

static void try_algorithm(bench *b, const mm_operands *P, cusparseSpMMAlg_t algorithm)
{
    job j = {b, P, peer_matrix(b, &P->S), NULL, dense(b, &P->B), dense(b, &P->C), algorithm, NULL};
    size_t size = 0;
    if (!j.S || !peer_ok(b, cusparseSpMM_bufferSize(MM_OPERANDS(&j), &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    if (peer_ok(b, cusparseSpMM_preprocess(MM_OPERANDS(&j), j.buffer))) measure(&j, multiply);
}

static void run_mm(bench *b, const void *operands)
{
    const mm_operands *P = operands;
    const rocsparse_format format = P->S.layout.format;
    if (format == rocsparse_format_coo) {
        try_algorithm(b, P, CUSPARSE_SPMM_COO_ALG1);
        try_algorithm(b, P, CUSPARSE_SPMM_COO_ALG2);
        try_algorithm(b, P, CUSPARSE_SPMM_COO_ALG3);
        try_algorithm(b, P, CUSPARSE_SPMM_COO_ALG4);
    } else if (format == rocsparse_format_csr || format == rocsparse_format_csc) {
        try_algorithm(b, P, CUSPARSE_SPMM_CSR_ALG1);
        try_algorithm(b, P, CUSPARSE_SPMM_CSR_ALG2);
        try_algorithm(b, P, CUSPARSE_SPMM_CSR_ALG3);
    } else {
        try_algorithm(b, P, CUSPARSE_SPMM_ALG_DEFAULT);
    }
    if (b->peer_time.median > 0) b->peer_fault = NULL;
}

#define SDDMM_OPERANDS(j)                                                                 \
    peer_handle(), peer_operation((j)->P->A.operation, (j)->b->type),                     \
        peer_operation((j)->P->B.operation, (j)->b->type), (j)->P->alpha, (j)->A, (j)->B, \
        (j)->P->beta, (j)->S, peer_type((j)->b->type), CUSPARSE_SDDMM_ALG_DEFAULT

static void sample(void *data)
{
    const job *j = data;
    peer_ok(j->b, cusparseSDDMM(SDDMM_OPERANDS(j), j->buffer));
}

static void run_sddmm(bench *b, const void *operands)
{
    const mm_operands *P = operands;
    job j = {b, P, peer_matrix(b, &P->S), dense(b, &P->A), .B = dense(b, &P->B)};
    size_t size = 0;
    if (!j.S || !peer_ok(b, cusparseSDDMM_bufferSize(SDDMM_OPERANDS(&j), &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    if (peer_ok(b, cusparseSDDMM_preprocess(SDDMM_OPERANDS(&j), j.buffer))) measure(&j, sample);
}

BENCH_PEER(mm, run_mm)
BENCH_PEER(sddmm, run_sddmm)
