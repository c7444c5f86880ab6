#include "bench/routines/solve.h"

typedef struct {
    const bench *b;
    solve_operands P;
    bool has_many;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    void *buffer;
} job;

#define START(j) (j)->b->handle, (j)->P.A.layout.block_order, (j)->P.operation
#define ONE(j) START(j), (rocsparse_int)(j)->P.A.rows, (rocsparse_int)(j)->P.A.nnz
#define MANY(j)                                                             \
    START(j),                                                               \
        (j)->P.order == rocsparse_order_row ? rocsparse_operation_transpose \
                                            : rocsparse_operation_none,     \
        (rocsparse_int)(j)->P.A.rows, (rocsparse_int)(j)->P.sides, (rocsparse_int)(j)->P.A.nnz
#define MATRIX(j)                                                        \
    (j)->descr, (j)->P.A.values, (j)->P.A.offsets, (j)->P.A.col_indices, \
        (rocsparse_int)(j)->P.A.layout.block_rows, (j)->info
#define POLICIES rocsparse_analysis_policy_force, rocsparse_solve_policy_auto

static void analyse(void *data)
{
    const job *j = data;
    if (j->has_many) {
        TYPED(j->b->type, bsrsm_analysis, MANY(j), MATRIX(j), POLICIES, j->buffer);
    } else {
        TYPED(j->b->type, bsrsv_analysis, ONE(j), MATRIX(j), POLICIES, j->buffer);
    }
}

static void solve(void *data)
{
    const job *j = data;
    const rocsparse_int ld = (rocsparse_int)j->P.ld;
    if (j->has_many) {
        TYPED(j->b->type, bsrsm_solve, MANY(j), j->P.alpha, MATRIX(j), j->P.B, ld, j->P.X, ld,
              rocsparse_solve_policy_auto, j->buffer);
    } else {
        TYPED(j->b->type, bsrsv_solve, ONE(j), j->P.alpha, MATRIX(j), j->P.B, j->P.X,
              rocsparse_solve_policy_auto, j->buffer);
    }
}

static void run(bench *b, bool has_many)
{
    matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    layout.format = rocsparse_format_bsr;
    const bool is_row_major = bench_operation(b, "transposeB") != rocsparse_operation_none;
    job j = {b,
             new_solve_operands(b, layout, has_many ? option_integer(b->options, "sizek") : 1,
                                is_row_major ? rocsparse_order_row : rocsparse_order_column),
             has_many,
             bench_mat_descr(b, "indexbaseA"),
             new_mat_info(b->memory),
             NULL};
    if (has_many) {
        TYPED(b->type, bsrsm_buffer_size, MANY(&j), MATRIX(&j), &b->buffer_size);
    } else {
        TYPED(b->type, bsrsv_buffer_size, ONE(&j), MATRIX(&j), &b->buffer_size);
    }
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);

    b->analysis = time_calls(b, analyse, &j);
    b->time = time_calls(b, solve, &j);
    expect_none(b, solve_difference(b, &j.P));
    if (!has_many) time_peer(b, "bsrsv", &j.P);
    add_solve_columns(b, &j.P);
    add_integer(b, "bdim_A", j.P.A.layout.block_rows);
    rocsparse_int pivot = -1;
    const rocsparse_status status = has_many
                                        ? rocsparse_bsrsm_zero_pivot(b->handle, j.info, &pivot)
                                        : rocsparse_bsrsv_zero_pivot(b->handle, j.info, &pivot);
    if (status != rocsparse_status_zero_pivot) must(status);
    add_integer(b, "pivot", pivot);
}

static void run_one(bench *b)
{
    run(b, false);
}

static void run_many(bench *b)
{
    run(b, true);
}

BENCH_ROUTINE(bsrsv, run_one, "solve op(A) y = alpha x with a triangle, in BSR")
BENCH_ROUTINE(bsrsm, run_many, "the same for --sizek right-hand sides")
