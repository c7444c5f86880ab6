/* A sum, and a product with sorted rows, as ours has, by the faster of MKL's two interfaces. The
 * older one writes over our result, which has been verified by then; the newer allocates its own.
 */
#include "bench/routines/combine.h"
#include "bench/peers/mkl/peer.h"

typedef struct {
    const combination *P;
    sparse_matrix_t A, B;
} job;

static void multiply(void *data)
{
    const job *j = data;
    sparse_matrix_t C = NULL;
    if (!peer_ok(j->P->b, mkl_sparse_spmm(SPARSE_OPERATION_NON_TRANSPOSE, j->A, j->B, &C))) return;
    peer_ok(j->P->b, mkl_sparse_order(C));
    mkl_sparse_destroy(C);
}

/* Counts, then fills. It takes only a base of 1. */
static void multiply_into_arrays(void *data)
{
    const combination *P = data;
    const MKL_INT sizes[] = {P->A.rows, P->A.cols, P->B.cols, P->C.nnz};
    const MKL_INT sorts_only_result = 3;
    for (MKL_INT stage = 1, info = 0; stage <= 2; ++stage) {
        mkl_dcsrmultcsr("N", &stage, &sorts_only_result, &sizes[0], &sizes[1], &sizes[2],
                        P->A.values, P->A.col_indices, P->A.offsets, P->B.values, P->B.col_indices,
                        P->B.offsets, P->C.values, P->C.col_indices, P->C.offsets, &sizes[3],
                        &info);
        if (info > 0) P->b->peer_fault = "MKL finds no room for the product";
    }
}

/* Nothing else reads the operands from here on. */
static void count_from_1(stored_matrix *A)
{
    if (A->layout.base == rocsparse_index_base_one) return;
    A->layout.base = rocsparse_index_base_one;
    for (int64_t i = 0; i <= A->rows; ++i) {
        ++((MKL_INT *)A->offsets)[i];
    }
    for (int64_t i = 0; i < A->nnz; ++i) {
        ++((MKL_INT *)A->col_indices)[i];
    }
}

static void run(bench *b, const void *operands)
{
    combination P = *(const combination *)operands;
    job j = {&P, peer_matrix(b, &P.A), peer_matrix(b, &P.B)};
    if (P.beta || option_real(b->options, "alpha") != 1)
        b->peer_fault = "MKL's product has no scalars";
    if (b->peer_fault) return;
    timing time = time_calls(b, multiply, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
    if (b->type != rocsparse_datatype_f64_r) return;

    count_from_1(&P.A);
    count_from_1(&P.B);
    P.C.layout.base = rocsparse_index_base_one;
    time = time_calls(b, multiply_into_arrays, &P);
    if (!b->peer_fault) b->peer_fault = combination_difference(&P, &P.C);
    if (!b->peer_fault) offer_peer_time(b, time);
}

BENCH_PEER(sparse_product, run)

static void add(void *data)
{
    const job *j = data;
    const sparse_operation_t plain = SPARSE_OPERATION_NON_TRANSPOSE;
    sparse_matrix_t C = NULL;
    if (peer_ok(j->P->b,
                j->P->b->type == rocsparse_datatype_f32_r
                    ? mkl_sparse_s_add(plain, j->A, *(const float *)j->P->alpha, j->B, &C)
                    : mkl_sparse_d_add(plain, j->A, *(const double *)j->P->alpha, j->B, &C)))
        mkl_sparse_destroy(C);
}

/* It scales only A, which favours it. */
static void run_sum(bench *b, const void *operands)
{
    const combination *P = operands;
    job j = {P, peer_matrix(b, &P->A), peer_matrix(b, &P->B)};
    if (b->peer_fault) return;
    const timing time = time_calls(b, add, &j);
    if (!b->peer_fault) offer_peer_time(b, time);
}

BENCH_PEER(sparse_sum, run_sum)
