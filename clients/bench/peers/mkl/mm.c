#include "bench/peers/mkl/peer.h"
#include "bench/routines/product.h"

typedef struct {
    bench *b;
    const mm_operands *P;
    sparse_matrix_t A;
    sparse_layout_t layout;
} job;

#define OPERANDS(j, type)                                                                         \
    peer_operation((j)->P->operation), *(type *)(j)->P->alpha, (j)->A, peer_general, (j)->layout, \
        (j)->P->B.values, (j)->P->C.cols, (j)->P->B.ld, *(type *)(j)->P->beta, (j)->P->C.values,  \
        (j)->P->C.ld

static void multiply(void *data)
{
    const job *j = data;
    peer_ok(j->b, j->b->type == rocsparse_datatype_f32_r ? mkl_sparse_s_mm(OPERANDS(j, float))
                                                         : mkl_sparse_d_mm(OPERANDS(j, double)));
}

static void measure(job *j)
{
    const timing time = time_calls(j->b, multiply, j);
    if (!j->b->peer_fault) j->b->peer_fault = result_difference(j->b, &j->P->result, multiply, j);
    if (!j->b->peer_fault) offer_peer_time(j->b, time);
}

/* As the matrix comes, and after MKL has optimised it. */
static void run(bench *b, const void *operands)
{
    const mm_operands *P = operands;
    if (P->B.type != b->type || P->B.order != P->C.order ||
        P->B.operation != rocsparse_operation_none) {
        b->peer_fault = "MKL takes dense operands of one type and order";
        return;
    }
    const bool is_row_major = P->C.order == rocsparse_order_row;
    job j = {b, P, peer_matrix(b, &P->S),
             is_row_major ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR};
    if (!j.A) return;
    measure(&j);
    note_plain_time(b);
    if (option_given(b->options, "no-stage-analysis")) return;
    if (peer_ok(b, mkl_sparse_set_mm_hint(j.A, peer_operation(P->operation), peer_general, j.layout,
                                          P->C.cols, PEER_EXPECTED_CALLS)) &&
        peer_ok(b, mkl_sparse_optimize(j.A))) {
        measure(&j);
    }
}

BENCH_PEER(mm, run)
