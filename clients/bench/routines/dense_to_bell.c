/* Dense to blocked ELL, timed with its count. It has no peer: cuSPARSE is told the columns. */
#include "bench/routines/convert_generic.h"
#include "common/target.h"
#include "reference/convert.h"
#include "reference/formats.h"

#include <math.h>

static void stage(const generic_job *j, size_t *size, void *buffer)
{
    must(rocsparse_dense_to_sparse(j->handle, j->dense, j->target,
                                   rocsparse_dense_to_sparse_alg_default, size, buffer));
}

static void convert(void *data)
{
    generic_job *j = data;
    stage(j, NULL, j->buffer);
    stage(j, &j->buffer_size, j->buffer);
}

static void run(bench *b)
{
    const options *set = b->options;
    const host_csr *A = bench_matrix(b);
    generic_job j = {b->handle, .order = (rocsparse_order)option_integer(set, "order")};
    /* A row-major matrix is held as its column-major transpose. */
    const host_csr lines = j.order == rocsparse_order_row ? reference_transpose(b->memory, A) : *A;
    j.ld = option_given(set, "denseld") ? option_integer(set, "denseld") : lines.rows;
    if (j.ld < lines.rows) give_up("--denseld must be at least %lld", (long long)lines.rows);
    const host_dense D = reference_dense(b->memory, &lines, j.ld, NAN);
    j.dense = new_dnmat_descr(b->memory, b->type, A->rows, A->cols, j.ld, j.order,
                              upload_values(b->memory, b->type, j.ld * D.cols, D.values));
    matrix_layout layout = bench_layout(b, rocsparse_format_bell, "indexbaseA");
    layout.block_cols = layout.block_rows;
    j.to = blank_target(b->memory, A->rows, A->cols, layout);
    j.target = new_spmat_descr(b->memory, &j.to);
    add_integer(b, "M", A->rows);
    add_integer(b, "N", A->cols);
    add_integer(b, "LD", j.ld);
    add_integer(b, "order", j.order);

    stage(&j, &b->buffer_size, NULL);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    stage(&j, NULL, j.buffer);
    complete_target(b->memory, j.target, &j.to);
    b->time = time_calls(b, convert, &j);
    b->bytes =
        2.0 * (double)(A->rows * A->cols) * (double)value_size(b->type) + stored_bytes(&j.to);
    if (!b->verifies) return;
    const host_dense by_column = reference_dense(b->memory, A, A->rows, 0);
    const host_csr nonzeros = reference_nonzeros(b->memory, &by_column);
    const stored_matrix expected = upload_matrix(b->memory, &nonzeros, layout);
    expect_none(b, stored_difference(b->memory, &expected, &j.to));
}

BENCH_ROUTINE(dense_to_sparse_bell, run, "a dense matrix of --order to blocked ELL of --blockdim")
