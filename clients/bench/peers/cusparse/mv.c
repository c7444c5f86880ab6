#include "bench/routines/mv.h"
#include "bench/peers/cusparse/peer.h"

typedef struct {
    bench *b;
    const mv_operands *P;
    cusparseSpMatDescr_t A;
    cusparseDnVecDescr_t x, y;
    cusparseSpMVAlg_t algorithm;
    void *buffer;
    cusparseMatDescr_t descr; /* for the typed routine */
} job;

#define OPERANDS(j)                                                                                \
    peer_handle(), peer_operation((j)->P->operation, (j)->b->type), (j)->P->alpha, (j)->A, (j)->x, \
        (j)->P->beta, (j)->y, peer_type((j)->b->type), (j)->algorithm

static void multiply(void *data)
{
    const job *j = data;
    peer_ok(j->b, cusparseSpMV(OPERANDS(j), j->buffer));
}

static void measure(job *j, void (*step)(void *))
{
    bench *b = j->b;
    b->peer_fault = NULL;
    const timing time = time_calls(b, step, j);
    if (!b->peer_fault) b->peer_fault = mv_difference(b, j->P, step, j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

static void try_algorithm(bench *b, const mv_operands *P, cusparseSpMVAlg_t algorithm)
{
    job j = {b,
             P,
             peer_matrix(b, &P->A),
             peer_vector(b, P->A.layout.value_type, P->x_size, P->x),
             peer_vector(b, P->y_type, P->y_size, P->y),
             .algorithm = algorithm};
    size_t size = 0;
    if (!j.A || !peer_ok(b, cusparseSpMV_bufferSize(OPERANDS(&j), &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    const bool analyses = !option_given(b->options, "no-stage-analysis");
    if (analyses && !peer_ok(b, cusparseSpMV_preprocess(OPERANDS(&j), j.buffer))) return;
    measure(&j, multiply);
}

static void multiply_typed_bsr(void *data)
{
    const job *j = data;
    const mv_operands *P = j->P;
    const stored_matrix *A = &P->A;
#define BSR_OPERANDS                                                                            \
    peer_handle(), (cusparseDirection_t)A->layout.block_order,                                  \
        peer_operation(P->operation, j->b->type), A->rows, A->cols, A->nnz, P->alpha, j->descr, \
        A->values, A->offsets, A->col_indices, A->layout.block_rows, P->x, P->beta, P->y
    peer_ok(j->b, j->b->type == rocsparse_datatype_f32_r ? cusparseSbsrmv(BSR_OPERANDS)
                                                         : cusparseDbsrmv(BSR_OPERANDS));
}

static void try_typed_bsr(bench *b, const mv_operands *P)
{
    const matrix_layout *layout = &P->A.layout;
    if (is_complex_type(b->type) || layout->value_type != b->type ||
        layout->offset_type != rocsparse_indextype_i32)
        return;
    job j = {b, P, .descr = peer_mat_descr(b, layout->base)};
    measure(&j, multiply_typed_bsr);
}

static void run(bench *b, const void *operands)
{
    const mv_operands *P = operands;
    if (P->is_symmetric) return;
    const rocsparse_format format = P->A.layout.format;
    if (format == rocsparse_format_bsr || format == rocsparse_format_sell) {
        try_algorithm(b, P, CUSPARSE_SPMV_ALG_DEFAULT);
        if (format == rocsparse_format_bsr) try_typed_bsr(b, P);
    } else {
        const bool is_coo = format == rocsparse_format_coo;
        try_algorithm(b, P, is_coo ? CUSPARSE_SPMV_COO_ALG1 : CUSPARSE_SPMV_CSR_ALG1);
        try_algorithm(b, P, is_coo ? CUSPARSE_SPMV_COO_ALG2 : CUSPARSE_SPMV_CSR_ALG2);
    }
    if (b->peer_time.median > 0) b->peer_fault = NULL;
}

BENCH_PEER(mv, run)
