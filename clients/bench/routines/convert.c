/* The typed conversions. Each is timed with its counting step, if it has one. */
#include "bench/bench.h"
#include "common/conversions.h"

#include <string.h>

static void convert(void *data)
{
    conversion *c = data;
    if (c->kind->count) must(c->kind->count(c));
    must(c->kind->fill(c));
}

static void count(void *data)
{
    conversion *c = data;
    must(c->kind->count(c));
}

static const conversion_kind *kind_named(const char *name)
{
    const conversion_kind *kind = conversion_kinds;
    while (strcmp(kind->name, name) != 0) {
        ++kind;
    }
    return kind;
}

static void add_blocks(bench *b, const stored_matrix *S, const char *of_sizes,
                       const char *of_blocks)
{
    add_integer(b, arena_text(b->memory, "Mb%s", of_sizes), S->rows);
    add_integer(b, arena_text(b->memory, "Nb%s", of_sizes), S->cols);
    add_integer(b, arena_text(b->memory, "nnzb%s", of_blocks), S->nnz);
    if (!FUNCTION_IS(b->options, "*gebsr*")) {
        add_integer(b, "bdim_A", S->layout.block_rows);
        return;
    }
    add_integer(b, arena_text(b->memory, "rbdim%s", of_blocks), S->layout.block_rows);
    add_integer(b, arena_text(b->memory, "cbdim%s", of_blocks), S->layout.block_cols);
}

static void add_columns(bench *b, const conversion *c)
{
    const bool from_blocks = c->kind->from == rocsparse_format_bsr;
    add_integer(b, "M", c->from.rows * (from_blocks ? c->from.layout.block_rows : 1));
    add_integer(b, "N", c->from.cols * (from_blocks ? c->from.layout.block_cols : 1));
    add_integer(b, c->kind->from == rocsparse_format_ell ? "csr_nnz" : "nnz_A", b->input->nnz);
    if (c->kind->way != SPARSE_TO_SPARSE) add_integer(b, "LD", c->ld);
    if (c->kind->to == rocsparse_format_ell) {
        add_integer(b, "ell_width", c->to.width);
        add_integer(b, "ell_nnz", c->to.width * c->to.rows);
    }
    if (FUNCTION_IS(b->options, "gebsr2gebsr")) {
        add_blocks(b, &c->from, "_A", "_A");
        add_blocks(b, &c->to, "_C", "_C");
    } else if (from_blocks || c->kind->to == rocsparse_format_bsr) {
        add_blocks(b, from_blocks ? &c->from : &c->to, "", "_A");
    }
}

static conversion prepare(bench *b, const conversion_kind *kind)
{
    const matrix_layout from = bench_csr_layout(b, "indexbaseA");
    matrix_layout to = bench_csr_layout(b, "indexbaseB");
    if (kind->from == rocsparse_format_bsr) {
        to.block_rows = option_integer(b->options, "row-blockdimB");
        to.block_cols = option_integer(b->options, "col-blockdimB");
    }
    const host_csr *A = bench_matrix(b);
    const bool has_ld = kind->way != SPARSE_TO_SPARSE && option_given(b->options, "denseld");
    const int64_t ld = has_ld ? option_integer(b->options, "denseld") : A->rows;
    if (has_ld && ld < A->rows)
        give_up("--denseld must be at least the %lld rows", (long long)A->rows);
    const conversion c = prepare_conversion(b->memory, b->handle, kind, A, from, to, ld);
    b->buffer_size = c.buffer_size;
    add_columns(b, &c);
    return c;
}

static double dense_bytes(const conversion *c)
{
    return (double)(c->from.rows * c->from.cols) * (double)value_size(c->from.layout.value_type);
}

static double least_bytes(const conversion *c)
{
    if (c->kind->way == DENSE_TO_SPARSE) return 2 * dense_bytes(c) + stored_bytes(&c->to);
    if (c->kind->way == SPARSE_TO_DENSE) return stored_bytes(&c->from) + dense_bytes(c);
    if (c->kind->from == rocsparse_format_coo || c->kind->to == rocsparse_format_coo) {
        return (double)(c->from.nnz + c->from.rows + 1) * sizeof(rocsparse_int);
    }
    return stored_bytes(&c->from) + stored_bytes(&c->to);
}

static void run(bench *b)
{
    conversion c = prepare(b, kind_named(option_text(b->options, "function")));
    if (option_integer(b->options, "action") == 1) c.action = rocsparse_action_symbolic;
    b->time = time_calls(b, convert, &c);
    b->bytes = least_bytes(&c);
    if (b->verifies) {
        conversion numeric = c;
        numeric.action = rocsparse_action_numeric;
        if (c.action != numeric.action) convert(&numeric);
        expect_none(b, conversion_difference(b->memory, &c, b->input));
    }
    time_peer(b, c.kind->name, &c);
}

static void run_nnz(bench *b)
{
    const bool by_row = option_integer(b->options, "direction") == rocsparse_direction_row;
    conversion c = prepare(b, kind_named(by_row ? "dense2csr" : "dense2csc"));
    b->time = time_calls(b, count, &c);
    b->bytes = dense_bytes(&c);
    if (!b->verifies) return;
    must(c.kind->fill(&c));
    expect_none(b, conversion_difference(b->memory, &c, b->input));
}

__attribute__((constructor)) static void register_conversions(void)
{
    for (const conversion_kind *kind = conversion_kinds; kind->name; ++kind) {
        add_routine(kind->name, run, "the conversion of that name");
    }
}

BENCH_ROUTINE(nnz, run_nnz, "count the nonzeros of a dense matrix, by --direction")
