/* The typed CSR product, with every array in managed memory. */
#include "bench/routines/mv.h"
#include "bench/routines/product.h"

typedef struct {
    const bench *b;
    mv_operands P;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
} job;

#define START(j) (j)->b->handle, (j)->P.operation, (j)->P.A.rows, (j)->P.A.cols, (j)->P.A.nnz
#define MATRIX(j) (j)->descr, (j)->P.A.values, (j)->P.A.offsets, (j)->P.A.col_indices, (j)->info

static void free_managed(void *array)
{
    must_hip(hipFree(array));
}

static void make_managed(bench *b, void **array, int64_t count, size_t item_size)
{
    if (count == 0) return;
    void *copy = NULL;
    must_hip(hipMallocManaged(&copy, (size_t)count * item_size, hipMemAttachGlobal));
    arena_adopt(b->memory, copy, free_managed);
    must_hip(hipMemcpy(copy, *array, (size_t)count * item_size, hipMemcpyDefault));
    *array = copy;
}

static void multiply(void *data)
{
    const job *j = data;
    TYPED(j->b->type, csrmv, START(j), j->P.alpha, MATRIX(j), j->P.x, j->P.beta, j->P.y);
}

static void run(bench *b)
{
    job j = {b, new_mv_operands(b, bench_upload(b, bench_csr_layout(b, "indexbaseA"))),
             bench_mat_descr(b, "indexbaseA"), new_mat_info(b->memory)};
    stored_matrix *A = &j.P.A;
    make_managed(b, &A->offsets, A->rows + 1, sizeof(rocsparse_int));
    make_managed(b, &A->col_indices, A->nnz, sizeof(rocsparse_int));
    make_managed(b, &A->values, A->nnz, value_size(b->type));
    make_managed(b, &j.P.x, j.P.x_size, value_size(b->type));
    make_managed(b, &j.P.y, j.P.y_size, value_size(b->type));
    const bool analyses = !option_given(b->options, "no-stage-analysis");
    if (analyses) TYPED(b->type, csrmv_analysis, START(&j), MATRIX(&j));
    b->time = time_calls(b, multiply, &j);
    expect_none(b, mv_difference(b, &j.P, multiply, &j));
    add_integer(b, "M", A->rows);
    add_integer(b, "N", A->cols);
    add_integer(b, "nnz_A", A->nnz);
    add_scalars(b);
    add_text(b, "algorithm", analyses ? "adaptive" : "stream");
}

BENCH_ROUTINE(csrmv_managed, run, "the typed csrmv, on managed memory")
