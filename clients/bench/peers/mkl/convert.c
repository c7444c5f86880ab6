/* Conversions. Transposition is by the faster of MKL's two interfaces. The older one takes square
 * matrices, and writes over our result, which has been verified by then; the newer allocates its
 * own. */
#include "bench/peers/mkl/peer.h"
#include "common/conversions.h"

typedef struct {
    bench *b;
    const conversion *c;
    sparse_matrix_t A;
} job;

static void transpose(void *data)
{
    const job *j = data;
    sparse_matrix_t T = NULL;
    if (peer_ok(j->b, mkl_sparse_convert_csr(j->A, SPARSE_OPERATION_TRANSPOSE, &T)))
        mkl_sparse_destroy(T);
}

static void transpose_into_arrays(void *data)
{
    const conversion *c = ((const job *)data)->c;
    const MKL_INT base = (MKL_INT)c->from.layout.base;
    const MKL_INT settings[6] = {0, base, base, 0, 0, 1}; /* from CSR, with values */
    const MKL_INT size = (MKL_INT)c->from.rows;
    MKL_INT info = 0;
    mkl_dcsrcsc(settings, &size, c->from.values, c->from.col_indices, c->from.offsets, c->to.values,
                c->to.row_indices, c->to.offsets, &info);
}

static void run(bench *b, const void *operands)
{
    const conversion *c = operands;
    job j = {b, c, c->action == rocsparse_action_numeric ? peer_matrix(b, &c->from) : NULL};
    if (!j.A) return;
    timing time = time_calls(b, transpose, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
    if (b->type != rocsparse_datatype_f64_r || c->from.rows != c->from.cols) return;

    time = time_calls(b, transpose_into_arrays, &j);
    if (b->verifies && !b->peer_fault)
        b->peer_fault = conversion_difference(b->memory, c, b->input);
    if (!b->peer_fault) offer_peer_time(b, time);
}

BENCH_PEER(csr2csc, run)

static void make_blocks(void *data)
{
    const job *j = data;
    const matrix_layout *layout = &j->c->to.layout;
    sparse_matrix_t B = NULL;
    if (peer_ok(j->b,
                mkl_sparse_convert_bsr(j->A, (MKL_INT)layout->block_rows, peer_block_order(layout),
                                       SPARSE_OPERATION_NON_TRANSPOSE, &B)))
        mkl_sparse_destroy(B);
}

static void expand_blocks(void *data)
{
    const job *j = data;
    sparse_matrix_t A = NULL;
    if (peer_ok(j->b, mkl_sparse_convert_csr(j->A, SPARSE_OPERATION_NON_TRANSPOSE, &A)))
        mkl_sparse_destroy(A);
}

/* Only the newer interface has these. */
static void run_with_blocks(bench *b, const void *operands)
{
    const conversion *c = operands;
    job j = {b, c, peer_matrix(b, &c->from)};
    if (!j.A) return;
    const bool has_blocks = c->from.layout.format == rocsparse_format_bsr;
    const timing time = time_calls(b, has_blocks ? expand_blocks : make_blocks, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

BENCH_PEER(csr2bsr, run_with_blocks)
BENCH_PEER(bsr2csr, run_with_blocks)
