/* The matrix-vector products that only the typed interface has. */
#include "bench/routines/mv.h"
#include "bench/routines/product.h"

typedef struct {
    const bench *b;
    mv_operands P;
    rocsparse_mat_descr descr;
    const rocsparse_int *mask;
} job;

static void multiply(void *data)
{
    const job *j = data;
    const mv_operands *P = &j->P;
    const stored_matrix *A = &P->A;
    TYPED(j->b->type, gebsrmv, j->b->handle, A->layout.block_order, P->operation, A->rows, A->cols,
          A->nnz, P->alpha, j->descr, A->values, A->offsets, A->col_indices, A->layout.block_rows,
          A->layout.block_cols, P->x, P->beta, P->y);
}

static void multiply_masked(void *data)
{
    const job *j = data;
    const mv_operands *P = &j->P;
    const stored_matrix *A = &P->A;
    const rocsparse_int *offsets = A->offsets;
    TYPED(j->b->type, bsrxmv, j->b->handle, A->layout.block_order, P->operation, A->rows, A->rows,
          A->cols, A->nnz, P->alpha, j->descr, A->values, j->mask, offsets, offsets + 1,
          A->col_indices, A->layout.block_rows, P->x, P->beta, P->y);
}

static void run(bench *b, void (*step)(void *))
{
    matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    layout.format = rocsparse_format_bsr;
    job j = {b, new_mv_operands(b, bench_upload(b, layout)), bench_mat_descr(b, "indexbaseA"),
             NULL};
    int64_t *every_row = host_allocate(b->memory, j.P.A.rows, sizeof *every_row);
    for (int64_t row = 0; row < j.P.A.rows; ++row) {
        every_row[row] = row;
    }
    j.mask = upload_indices(b->memory, layout.index_type, (int)layout.base, j.P.A.rows, every_row);
    b->time = time_calls(b, step, &j);
    expect_none(b, mv_difference(b, &j.P, step, &j));
    add_integer(b, "M", j.P.y_size);
    add_integer(b, "N", j.P.x_size);
    add_integer(b, "nnzb_A", j.P.A.nnz);
    if (step == multiply_masked) {
        add_integer(b, "bdim_A", layout.block_rows);
        add_integer(b, "mask_size", j.P.A.rows);
    } else {
        add_integer(b, "rbdim_A", layout.block_rows);
        add_integer(b, "cbdim_A", layout.block_cols);
    }
    add_scalars(b);
}

static void run_gebsr(bench *b)
{
    run(b, multiply);
}

static void run_masked(bench *b)
{
    run(b, multiply_masked);
}

BENCH_ROUTINE(gebsrmv, run_gebsr, "y = alpha A x + beta y, in GEBSR")
BENCH_ROUTINE(bsrxmv, run_masked,
              "y = alpha A x + beta y, in BSR, with a mask that lists every row")
