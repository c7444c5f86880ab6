#include "bench/bench.h"
#include "reference/formats.h"

#include <string.h>

static void run(bench *b)
{
    const rocsparse_format format = (rocsparse_format)option_integer(b->options, "format");
    const stored_matrix A = bench_upload(b, bench_layout(b, format, "indexbaseA"));
    add_statistics(b, &A);
    add_integer(b, "M", A.rows);
    add_integer(b, "N", A.cols);
    if (!b->verifies) return;

    /* The same matrix in another format takes another way through the counting. */
    const host_csr *H = bench_matrix(b);
    const host_csr pattern = format == rocsparse_format_bsr
                                 ? reference_blocks(b->memory, H, A.layout.block_order,
                                                    A.layout.block_rows, A.layout.block_cols)
                                 : *H;
    const rocsparse_format other =
        format == rocsparse_format_csc ? rocsparse_format_csr : rocsparse_format_csc;
    const stored_matrix twin =
        upload_matrix(b->memory, &pattern, bench_layout(b, other, "indexbaseA"));
    const matrix_statistics expected = statistics_of(&twin);
    if (memcmp(&expected, &b->statistics, sizeof expected) != 0) {
        expect_none(b, "two formats give different statistics");
    }
}

BENCH_ROUTINE(statistics, run, "entries per row and per column, in --format")
