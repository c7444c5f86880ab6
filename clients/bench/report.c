/* rocSPARSE's output: a banner, a line of column names and a line of values. */
#include "bench/bench.h"
#include "bench/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void add_text(bench *b, const char *name, const char *value)
{
    if (b->column_count == MOST_COLUMNS) give_up("raise MOST_COLUMNS");
    b->columns[b->column_count].name = name;
    b->columns[b->column_count++].value = value;
}

void add_integer(bench *b, const char *name, int64_t value)
{
    add_text(b, name, arena_text(b->memory, "%lld", (long long)value));
}

void add_real(bench *b, const char *name, double value)
{
    add_text(b, name, arena_text(b->memory, "%.2f", value));
}

const char *measure_text(arena *memory, double value)
{
    const double decimals = value > 0 ? fmin(fmax(2, 3 - floor(log10(value))), 20) : 2;
    return arena_text(memory, "%.*f", (int)decimals, value);
}

void add_measure(bench *b, const char *name, double value)
{
    add_text(b, name, measure_text(b->memory, value));
}

void add_operation(bench *b, const char *name, rocsparse_operation operation)
{
    static const char *const names[] = {"NT", "T", "CT"};
    add_text(b, name, names[operation - rocsparse_operation_none]);
}

const char *column_value(const bench *b, const char *name)
{
    for (int i = 0; i < b->column_count; ++i) {
        if (strcmp(b->columns[i].name, name) == 0) return b->columns[i].value;
    }
    give_up("the routine has no column %s", name);
}

const char *columns_line(arena *memory, const bench *b, bool of_names)
{
    const char *line = "";
    for (int i = 0; i < b->column_count; ++i) {
        const char *word = of_names ? b->columns[i].name : b->columns[i].value;
        line = arena_text(memory, "%s%s%s", line, i > 0 ? " " : "", word);
    }
    return line;
}

static void add_statistics_columns(bench *b)
{
    add_integer(b, "min_nnz_per_row", b->statistics.per_row.min);
    add_integer(b, "max_nnz_per_row", b->statistics.per_row.max);
    add_integer(b, "median_nnz_per_row", b->statistics.per_row.median);
    add_integer(b, "min_nnz_per_col", b->statistics.per_col.min);
    add_integer(b, "max_nnz_per_col", b->statistics.per_col.max);
    add_integer(b, "median_nnz_per_col", b->statistics.per_col.median);
}

static void add_if_measured(bench *b, const char *name, double value)
{
    if (value > 0) {
        add_measure(b, name, value);
    } else {
        add_text(b, name, "-");
    }
}

static void add_peer_columns(bench *b)
{
    add_measure(b, "median_us", 1e3 * b->time.median);
    add_if_measured(b, "peer_us", 1e3 * b->peer_time.median);
    add_if_measured(b, "speedup", b->peer_time.median / b->time.median);
    add_measure(b, "copy_percent", 100 * copy_share(b, copy_bandwidth()));
    add_if_measured(b, "analysis_us", 1e3 * b->analysis.median);
    add_if_measured(b, "peer_analysis_us", 1e3 * b->peer_analysis.median);
    add_integer(b, "scratch_bytes", (int64_t)(b->buffer_size + b->pool_scratch));
}

static void print_line(const bench *b, bool of_names)
{
    for (int i = 0; i < b->column_count; ++i) {
        const size_t name = strlen(b->columns[i].name);
        const size_t value = strlen(b->columns[i].value);
        const int width = i + 1 == b->column_count ? 0 : (int)(name > value ? name : value) + 2;
        printf("%-*s", width, of_names ? b->columns[i].name : b->columns[i].value);
    }
    putchar('\n');
}

void add_last_columns(bench *b)
{
    if (b->has_statistics) add_statistics_columns(b);
    if (b->time.median > 0) {
        if (b->counts_flops) add_measure(b, "GFlop/s", b->flops / b->time.median / 1e6);
        add_measure(b, "GB/s", b->bytes / b->time.median / 1e6);
        if (b->shows_analysis) add_measure(b, "analysis_msec", b->analysis.median);
        add_measure(b, "msec", b->time.median);
    }
    const matrix_layout layout = bench_layout(b, rocsparse_format_csr, "indexbaseA");
    const char *verdict = b->verifies ? "yes" : "no";
    add_integer(b, "iter", option_integer(b->options, "iters"));
    add_integer(b, "iters_inner", most_inner_calls(b->options));
    add_text(b, "verified", b->fault ? "FAILED" : verdict);
    add_text(b, "function", option_text(b->options, "function"));
    add_text(b, "import", b->import);
    add_text(b, "ctype", type_name(b->type));
    add_text(b, "itype", index_type_name(layout.offset_type));
    add_text(b, "jtype", index_type_name(layout.index_type));
    arrange_columns(b);
    if (b->time.median > 0 && wants_peer(b->options)) add_peer_columns(b);
}

void print_columns(const bench *b)
{
    print_line(b, true);
    print_line(b, false);
    flush_output();
}

void print_faults(const bench *b)
{
    if (b->note) fprintf(stderr, "note: %s\n", b->note);
    if (b->peer_fault) fprintf(stderr, "note: the peer failed: %s\n", b->peer_fault);
    if (b->fault) fprintf(stderr, "error: the result is wrong: %s\n", b->fault);
}

void print_report(bench *b)
{
    add_last_columns(b);
    print_columns(b);
    print_faults(b);
}
