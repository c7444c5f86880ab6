/* One product on three matrices of --sizem rows, --sizek columns and --sizennz entries, which are
 * spread evenly, over one row in a hundred, and over one row. The time is the longest. */
#include "bench/bench.h"
#include "common/generate.h"

static bench run_with_full_rows(bench *b, const char *function, int64_t full_rows)
{
    const int64_t rows = option_integer(b->options, "sizem");
    const int64_t nnz = option_integer(b->options, "sizennz");
    int64_t *lengths = host_allocate(b->memory, rows, sizeof *lengths);
    for (int64_t i = 0; i < full_rows; ++i) {
        lengths[i * (rows / full_rows)] = nnz / full_rows + (i < nnz % full_rows);
    }
    const host_csr drawn =
        matrix_with_row_lengths(b->memory, rows, option_integer(b->options, "sizek"), lengths, 26);
    const host_csr A = rounded_csr(b->memory, b->type, &drawn);
    options set = *b->options;
    set_option(&set, "function", function);
    return run_part(b->memory, &set, &A);
}

static void run(bench *b, const char *function)
{
    const int64_t rows = option_integer(b->options, "sizem");
    if (rows < 100) give_up("--sizem must be at least 100");
    if (option_integer(b->options, "sizennz") > option_integer(b->options, "sizek")) {
        give_up("--sizennz must not exceed --sizek, so that one row can hold the entries");
    }
    const char *const names[] = {"even_us", "mostly_empty_us", "one_row_us"};
    const int64_t full_rows[] = {rows, rows / 100, 1};
    add_integer(b, "M", rows);
    add_integer(b, "nnz_A", option_integer(b->options, "sizennz"));
    for (int i = 0; i < 3; ++i) {
        const bench step = run_with_full_rows(b, function, full_rows[i]);
        expect_none(b, step.fault);
        b->peer_algorithms = step.peer_algorithms;
        add_measure(b, names[i], 1e3 * step.time.median);
        if (step.time.median < b->time.median) continue;
        b->time = step.time;
        b->bytes = step.bytes;
    }
}

static void run_mv(bench *b)
{
    run(b, "csrmv");
}

static void run_mm(bench *b)
{
    run(b, "csrmm");
}

BENCH_ROUTINE(csrmv_uneven, run_mv, "csrmv on even rows, on mostly empty rows, and on one row")
BENCH_ROUTINE(csrmm_uneven, run_mm, "csrmm on even rows, on mostly empty rows, and on one row")
