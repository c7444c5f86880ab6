#include "bench/bench.h"
#include "reference/coloring.h"

typedef struct {
    const bench *b;
    stored_matrix A;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    void *fraction, *colors, *order;
    rocsparse_int count;
} job;

static void color(void *data)
{
    job *j = data;
    TYPED(j->b->type, csrcolor, j->b->handle, j->A.rows, j->A.nnz, j->descr, j->A.values,
          j->A.offsets, j->A.col_indices, j->fraction, &j->count, j->colors, j->order, j->info);
}

static void run(bench *b)
{
    const host_csr G = symmetric_graph(b->memory, bench_matrix(b));
    const double fraction =
        option_given(b->options, "percentage") ? option_real(b->options, "percentage") : 1;
    job j = {
        .b = b,
        .A = upload_matrix(b->memory, &G, bench_csr_layout(b, "indexbaseA")),
        .descr = bench_mat_descr(b, "indexbaseA"),
        .info = new_mat_info(b->memory),
        .fraction = new_scalar(b->memory, b->type, rocsparse_pointer_mode_host, fraction),
        .colors = poisoned_indices(b->memory, TYPED_INT, G.rows),
        .order = poisoned_indices(b->memory, TYPED_INT, G.rows),
    };
    b->time = time_calls(b, color, &j);
    b->bytes = (double)(G.nnz + 3 * G.rows) * sizeof(rocsparse_int);
    if (b->verifies) {
        expect_none(b, coloring_fault(b->memory, &G, j.count,
                                      download_indices(b->memory, TYPED_INT, 0, G.rows, j.colors),
                                      download_indices(b->memory, TYPED_INT, 0, G.rows, j.order)));
    }
    add_integer(b, "M", G.rows);
    add_integer(b, "nnz_A", G.nnz);
    add_real(b, "frac", fraction);
    add_integer(b, "ncolors", j.count);
}

BENCH_ROUTINE(csrcolor, run, "colour the graph of A + A^T; --percentage is a fraction here (1)")
