/* The peers write over our results, which have been verified by then. */
#include "bench/peers/cusparse/peer.h"
#include "bench/routines/convert_generic.h"
#include "common/conversions.h"

typedef struct {
    bench *b;
    const void *ours;
    cusparseMatDescr_t from, to;
    cusparseDnMatDescr_t dense;
    cusparseSpMatDescr_t sparse;
    size_t size;
    void *buffer;
} job;

#define TRANSPOSITION(c)                                                            \
    peer_handle(), (c)->from.rows, (c)->from.cols, (c)->from.nnz, (c)->from.values, \
        (c)->from.offsets, (c)->from.col_indices, (c)->to.values, (c)->to.offsets,  \
        (c)->to.row_indices, peer_type((c)->from.layout.value_type),                \
        (cusparseAction_t)(c)->action, (cusparseIndexBase_t)(c)->from.layout.base,  \
        CUSPARSE_CSR2CSC_ALG1

static void transpose(void *data)
{
    const job *j = data;
    const conversion *c = j->ours;
    peer_ok(j->b, cusparseCsr2cscEx2(TRANSPOSITION(c), j->buffer));
}

static void run_csr2csc(bench *b, const void *operands)
{
    const conversion *c = operands;
    job j = {b, .ours = c};
    if (!peer_ok(b, cusparseCsr2cscEx2_bufferSize(TRANSPOSITION(c), &j.size))) return;
    j.buffer = poisoned_buffer(b->memory, j.size);
    offer_peer_time(b, time_calls(b, transpose, &j));
}

#define REAL(j, routine, ...)                                                                  \
    peer_ok((j)->b, (j)->b->type == rocsparse_datatype_f32_r ? cusparseS##routine(__VA_ARGS__) \
                                                             : cusparseD##routine(__VA_ARGS__))
#define SOURCE(j, c)                                                                \
    peer_handle(), (cusparseDirection_t)(c)->to.layout.block_order, (c)->from.rows, \
        (c)->from.cols, (j)->from

static void to_bsr(void *data)
{
    const job *j = data;
    const conversion *c = j->ours;
    const int side = (int)c->to.layout.block_rows;
    peer_ok(j->b, cusparseXcsr2bsrNnz(SOURCE(j, c), c->from.offsets, c->from.col_indices, side,
                                      j->to, c->to.offsets, c->total));
    REAL(j, csr2bsr, SOURCE(j, c), c->from.values, c->from.offsets, c->from.col_indices, side,
         j->to, c->to.values, c->to.offsets, c->to.col_indices);
}

static void run_csr2bsr(bench *b, const void *operands)
{
    const conversion *c = operands;
    job j = {b, .ours = c, .from = peer_mat_descr(b, c->from.layout.base),
             .to = peer_mat_descr(b, c->to.layout.base)};
    if (!peer_ok(b, is_complex_type(b->type) ? CUSPARSE_STATUS_NOT_SUPPORTED
                                             : CUSPARSE_STATUS_SUCCESS))
        return;
    offer_peer_time(b, time_calls(b, to_bsr, &j));
}

static void from_dense(void *data)
{
    const job *j = data;
    const cusparseDenseToSparseAlg_t algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    peer_ok(j->b, cusparseDenseToSparse_analysis(peer_handle(), j->dense, j->sparse, algorithm,
                                                 j->buffer));
    peer_ok(j->b, cusparseDenseToSparse_convert(peer_handle(), j->dense, j->sparse, algorithm,
                                                j->buffer));
}

static void run_dense_to_sparse(bench *b, const void *operands)
{
    const generic_job *ours = operands;
    const cusparseOrder_t order =
        ours->order == rocsparse_order_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
    job j = {b, .sparse = peer_matrix(b, &ours->to)};
    if (!j.sparse ||
        !peer_ok(b, cusparseCreateDnMat(&j.dense, ours->from.rows, ours->from.cols, ours->ld,
                                        ours->from.values, peer_type(b->type), order))) {
        return;
    }
    if (peer_ok(b, cusparseDenseToSparse_bufferSize(peer_handle(), j.dense, j.sparse,
                                                    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, &j.size))) {
        j.buffer = poisoned_buffer(b->memory, j.size);
        offer_peer_time(b, time_calls(b, from_dense, &j));
    }
    peer_ok(b, cusparseDestroyDnMat(j.dense));
}

BENCH_PEER(csr2csc, run_csr2csc)
BENCH_PEER(csr2bsr, run_csr2bsr)
BENCH_PEER(dense_to_sparse, run_dense_to_sparse)
