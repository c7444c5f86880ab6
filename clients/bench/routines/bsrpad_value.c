#include "bench/bench.h"
#include "common/target.h"
#include "reference/convert.h"

typedef struct {
    const bench *b;
    stored_matrix A;
    rocsparse_mat_descr descr;
} job;

static void pad(void *data)
{
    const job *j = data;
    const stored_matrix *A = &j->A;
    const rocsparse_float_complex one_c = {1, 0};
    const rocsparse_double_complex one_z = {1, 0};
#define WITH(value)                                                                          \
    j->b->handle, j->b->input->rows, A->rows, A->nnz, A->layout.block_rows, value, j->descr, \
        A->values, A->offsets, A->col_indices
    switch (j->b->type) {
    case rocsparse_datatype_f32_r: must(rocsparse_sbsrpad_value(WITH(1))); break;
    case rocsparse_datatype_f64_r: must(rocsparse_dbsrpad_value(WITH(1))); break;
    case rocsparse_datatype_f32_c: must(rocsparse_cbsrpad_value(WITH(one_c))); break;
    default: must(rocsparse_zbsrpad_value(WITH(one_z)));
    }
#undef WITH
}

static void run(bench *b)
{
    matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    layout.format = rocsparse_format_bsr;
    layout.block_cols = layout.block_rows;
    job j = {b, bench_upload(b, layout), bench_mat_descr(b, "indexbaseA")};
    b->time = time_calls(b, pad, &j);
    b->bytes = (double)layout.block_rows * (double)value_size(b->type);
    add_integer(b, "M", b->input->rows);
    add_integer(b, "Mb", j.A.rows);
    add_integer(b, "bdim_A", layout.block_rows);
    if (!b->verifies) return;
    const host_csr P = reference_padded(b->memory, b->input, layout.block_rows, 1);
    const stored_matrix expected = upload_matrix(b->memory, &P, layout);
    expect_none(b, stored_difference(b->memory, &expected, &j.A));
}

BENCH_ROUTINE(bsrpad_value, run, "put ones on the diagonal beyond the last row, in BSR")
