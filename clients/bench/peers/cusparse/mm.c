#include "bench/peers/cusparse/peer.h"
#include "bench/routines/product.h"

typedef struct {
    bench *b;
    const mm_operands *P;
    cusparseSpMatDescr_t S;
    cusparseDnMatDescr_t A, B, C;
    cusparseSpMMAlg_t algorithm;
    void *buffer;
    cusparseMatDescr_t descr; /* for the typed routine */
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
    job j = {b,
             P,
             peer_matrix(b, &P->S),
             NULL,
             dense(b, &P->B),
             dense(b, &P->C),
             .algorithm = algorithm};
    size_t size = 0;
    if (!j.S || !peer_ok(b, cusparseSpMM_bufferSize(MM_OPERANDS(&j), &size))) return;
    j.buffer = poisoned_buffer(b->memory, size);
    /* Its ALG3 cannot do without, and blocks have nothing to prepare. */
    const bool analyses = !option_given(b->options, "no-stage-analysis");
    if (!analyses && algorithm == CUSPARSE_SPMM_CSR_ALG3) return;
    if (analyses && algorithm != CUSPARSE_SPMM_ALG_DEFAULT &&
        !peer_ok(b, cusparseSpMM_preprocess(MM_OPERANDS(&j), j.buffer))) {
        return;
    }
    measure(&j, multiply);
}

static void multiply_typed_bsr(void *data)
{
    const job *j = data;
    const mm_operands *P = j->P;
    const stored_matrix *A = &P->S;
    /* It knows a row-major B as the transpose of a column-major one. */
    const bool is_plain =
        (P->B.order == rocsparse_order_column) == (P->B.operation == rocsparse_operation_none);
#define BSR_OPERANDS                                                                             \
    peer_handle(), (cusparseDirection_t)A->layout.block_order, CUSPARSE_OPERATION_NON_TRANSPOSE, \
        is_plain ? CUSPARSE_OPERATION_NON_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE, A->rows,     \
        P->C.cols, A->cols, A->nnz, P->alpha, j->descr, A->values, A->offsets, A->col_indices,   \
        A->layout.block_rows, P->B.values, P->B.ld, P->beta, P->C.values, P->C.ld
    peer_ok(j->b, j->b->type == rocsparse_datatype_f32_r ? cusparseSbsrmm(BSR_OPERANDS)
                                                         : cusparseDbsrmm(BSR_OPERANDS));
}

static void try_typed_bsr(bench *b, const mm_operands *P)
{
    const matrix_layout *layout = &P->S.layout;
    if (is_complex_type(b->type) || layout->value_type != b->type ||
        layout->offset_type != rocsparse_indextype_i32 || P->C.order != rocsparse_order_column ||
        P->operation != rocsparse_operation_none) {
        return;
    }
    job j = {b, P, .descr = peer_mat_descr(b, layout->base)};
    measure(&j, multiply_typed_bsr);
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
        if (format == rocsparse_format_bsr) try_typed_bsr(b, P);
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
