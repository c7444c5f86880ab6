/* The generic conversions. Each is timed with its analysis. */
#include "bench/routines/convert_generic.h"
#include "common/generate.h"
#include "common/target.h"
#include "reference/convert.h"
#include "reference/formats.h"

#include <math.h>
#include <string.h>

static matrix_layout layout_of(const bench *b, rocsparse_format format, const char *base)
{
    matrix_layout layout = bench_layout(b, format, base);
    layout.block_cols = layout.block_rows;
    layout.slice_height = option_integer(b->options, "slicesize");
    if (format == rocsparse_format_coo || format == rocsparse_format_coo_aos)
        layout.offset_type = layout.index_type;
    return layout;
}

static matrix_layout chosen_layout(const bench *b, const char *format, const char *base)
{
    return layout_of(b, (rocsparse_format)option_integer(b->options, format), base);
}

/* By the ending of the routine's name. */
static matrix_layout named_layout(const bench *b)
{
    const char *name = option_text(b->options, "function");
    if (strstr(name, "_coo")) return layout_of(b, rocsparse_format_coo, "indexbaseA");
    return layout_of(b, strstr(name, "_csc") ? rocsparse_format_csc : rocsparse_format_csr,
                     "indexbaseA");
}

static void add_shape(bench *b)
{
    add_integer(b, "M", b->input->rows);
    add_integer(b, "N", b->input->cols);
    add_integer(b, "nnz_A", b->input->nnz);
}

static generic_job sparse_sides(bench *b, matrix_layout from, matrix_layout to)
{
    generic_job j = {b->handle, .from = bench_upload(b, from)};
    j.to = blank_target(b->memory, b->input->rows, b->input->cols, to);
    j.source = new_spmat_descr(b->memory, &j.from);
    j.target = bench_spmat_descr(b, &j.to);
    add_shape(b);
    return j;
}

static void expect_target(bench *b, const host_csr *A, const stored_matrix *found)
{
    const stored_matrix expected = upload_matrix(b->memory, A, found->layout);
    expect_none(b, stored_difference(b->memory, &expected, found));
}

static void convert_stage(const generic_job *j, rocsparse_sparse_to_sparse_stage stage)
{
    must(rocsparse_sparse_to_sparse(j->handle, j->descr, j->source, j->target, stage, 0, NULL));
}

static void convert(void *job)
{
    convert_stage(job, rocsparse_sparse_to_sparse_stage_analysis);
    convert_stage(job, rocsparse_sparse_to_sparse_stage_compute);
}

static void run_sparse_to_sparse(bench *b)
{
    const matrix_layout from = chosen_layout(b, "formatA", "indexbaseA");
    generic_job j = sparse_sides(b, from, chosen_layout(b, "formatB", "indexbaseB"));
    rocsparse_sparse_to_sparse_descr descr = NULL;
    must(rocsparse_create_sparse_to_sparse_descr(&descr, j.source, j.target,
                                                 rocsparse_sparse_to_sparse_alg_default));
    j.descr = descr;
    convert_stage(&j, rocsparse_sparse_to_sparse_stage_analysis);
    complete_target(b->memory, j.target, &j.to);
    b->time = time_calls(b, convert, &j);
    b->bytes = stored_bytes(&j.from) + stored_bytes(&j.to);
    must(rocsparse_destroy_sparse_to_sparse_descr(descr));
    if (!b->verifies) return;
    host_csr A = *b->input;
    if (from.format == rocsparse_format_bsr || from.format == rocsparse_format_bell) {
        A = reference_full_blocks(b->memory, &A, from.block_rows, from.block_cols, A.rows, A.cols);
    }
    expect_target(b, &A, &j.to);
}

static void extract_stage(const generic_job *j, rocsparse_extract_stage stage)
{
    must(rocsparse_extract(j->handle, j->descr, j->source, j->target, stage, j->buffer_size,
                           j->buffer));
}

static void extract(void *job)
{
    extract_stage(job, rocsparse_extract_stage_analysis);
    extract_stage(job, rocsparse_extract_stage_compute);
}

static void run_extract(bench *b)
{
    const rocsparse_format format = bench_format_or_csr(b);
    generic_job j =
        sparse_sides(b, layout_of(b, format, "indexbaseA"), layout_of(b, format, "indexbaseB"));
    rocsparse_extract_descr descr = NULL;
    must(rocsparse_create_extract_descr(&descr, j.source, j.target, rocsparse_extract_alg_default));
    must(rocsparse_extract_buffer_size(b->handle, descr, j.source, j.target,
                                       rocsparse_extract_stage_analysis, &j.buffer_size));
    j.descr = descr;
    j.buffer = poisoned_buffer(b->memory, j.buffer_size);
    extract_stage(&j, rocsparse_extract_stage_analysis);
    must(rocsparse_extract_nnz(b->handle, descr, &j.to.nnz));
    must_hip(hipDeviceSynchronize());
    must(rocsparse_spmat_set_nnz(j.target, j.to.nnz));
    complete_target(b->memory, j.target, &j.to);
    b->time = time_calls(b, extract, &j);
    b->bytes = stored_bytes(&j.from) + stored_bytes(&j.to);
    b->buffer_size = j.buffer_size;
    must(rocsparse_destroy_extract_descr(descr));
    if (!b->verifies) return;
    const host_csr T = reference_extract(b->memory, b->input,
                                         (rocsparse_fill_mode)option_choice(b->options, "uplo"),
                                         (rocsparse_diag_type)option_choice(b->options, "diag"));
    expect_target(b, &T, &j.to);
}

/* A row-major matrix is held as its column-major transpose. */
static host_dense dense_input(bench *b, const generic_job *j)
{
    const host_csr A =
        j->order == rocsparse_order_row ? reference_transpose(b->memory, b->input) : *b->input;
    return reference_dense(b->memory, &A, j->ld, NAN);
}

/* With --percentage and no matrix by name, about that share of a random matrix is zeros. */
static const host_csr *nonzeros_of_dense(bench *b)
{
    const options *set = b->options;
    if (names_a_matrix(set) || !option_given(set, "percentage")) return bench_matrix(b);
    const double zeros = option_real(set, "percentage") / 100;
    if (zeros <= 0 || zeros > 1) give_up("--percentage must be above 0 and at most 100");
    const int64_t cols = option_integer(set, "sizen");
    require_room(set, "the generated matrix",
                 (matrix_size){option_real(set, "sizem"), (double)cols, 0, 0, false});
    host_csr *A = host_allocate(b->memory, 1, sizeof *A);
    *A = random_matrix(b->memory, option_integer(set, "sizem"), cols,
                       llround(-log(zeros) * (double)cols), 1);
    *A = rounded_csr(b->memory, b->type, A);
    b->input = A;
    return A;
}

static generic_job dense_side(bench *b, bool is_source)
{
    const host_csr *A = nonzeros_of_dense(b);
    generic_job j = {b->handle, .order = (rocsparse_order)option_integer(b->options, "order")};
    const int64_t least = j.order == rocsparse_order_row ? A->cols : A->rows;
    j.ld = option_given(b->options, "denseld") ? option_integer(b->options, "denseld") : least;
    if (j.ld < least) give_up("--denseld must be at least %lld", (long long)least);
    const int64_t size = j.ld * (j.order == rocsparse_order_row ? A->rows : A->cols);
    void *values = is_source ? upload_values(b->memory, b->type, size, dense_input(b, &j).values)
                             : poisoned_values(b->memory, b->type, size);
    j.from = j.to = (stored_matrix){.rows = A->rows, .cols = A->cols, .values = values};
    j.dense = new_dnmat_descr(b->memory, b->type, A->rows, A->cols, j.ld, j.order, values);
    b->bytes = (is_source ? 2.0 : 1.0) * (double)(A->rows * A->cols) * (double)value_size(b->type);
    add_shape(b);
    add_integer(b, "order", j.order);
    add_integer(b, "LD", j.ld);
    return j;
}

static void from_dense_stage(const generic_job *j, size_t *size, void *buffer)
{
    must(rocsparse_dense_to_sparse(j->handle, j->dense, j->target,
                                   rocsparse_dense_to_sparse_alg_default, size, buffer));
}

static void from_dense(void *data)
{
    generic_job *j = data;
    from_dense_stage(j, NULL, j->buffer);
    from_dense_stage(j, &j->buffer_size, j->buffer);
}

static void run_dense_to_sparse(bench *b)
{
    generic_job j = dense_side(b, true);
    j.to = blank_target(b->memory, j.from.rows, j.from.cols, named_layout(b));
    j.target = new_spmat_descr(b->memory, &j.to);
    from_dense_stage(&j, &b->buffer_size, NULL);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    from_dense_stage(&j, NULL, j.buffer);
    complete_target(b->memory, j.target, &j.to);
    b->time = time_calls(b, from_dense, &j);
    b->bytes += stored_bytes(&j.to);
    if (b->verifies) {
        const host_dense D = reference_dense(b->memory, b->input, b->input->rows, 0);
        const host_csr A = reference_nonzeros(b->memory, &D);
        expect_target(b, &A, &j.to);
    }
    time_peer(b, "dense_to_sparse", &j);
}

static void to_dense(void *data)
{
    generic_job *j = data;
    must(rocsparse_sparse_to_dense(j->handle, j->source, j->dense,
                                   rocsparse_sparse_to_dense_alg_default, &j->buffer_size,
                                   j->buffer));
}

static void run_sparse_to_dense(bench *b)
{
    generic_job j = dense_side(b, false);
    j.from = bench_upload(b, named_layout(b));
    j.source = new_spmat_descr(b->memory, &j.from);
    to_dense(&j);
    j.buffer = poisoned_buffer(b->memory, j.buffer_size);
    b->time = time_calls(b, to_dense, &j);
    b->bytes += stored_bytes(&j.from);
    if (!b->verifies) return;
    const int64_t size = j.ld * (j.order == rocsparse_order_row ? j.to.rows : j.to.cols);
    expect_none(b, value_difference(b->memory, "values", size, dense_input(b, &j).values,
                                    download_values(b->memory, b->type, size, j.to.values)));
}

BENCH_ROUTINE(sparse_to_sparse, run_sparse_to_sparse, "convert --formatA to --formatB")
BENCH_ROUTINE(extract, run_extract, "copy the triangle --uplo of --formatA, by --diag")
BENCH_ROUTINE(dense_to_sparse_csr, run_dense_to_sparse, "a dense matrix of --order to CSR")
BENCH_ROUTINE(dense_to_sparse_csc, run_dense_to_sparse, "a dense matrix of --order to CSC")
BENCH_ROUTINE(dense_to_sparse_coo, run_dense_to_sparse, "a dense matrix of --order to COO")
BENCH_ROUTINE(sparse_to_dense_csr, run_sparse_to_dense, "CSR to a dense matrix of --order")
BENCH_ROUTINE(sparse_to_dense_csc, run_sparse_to_dense, "CSC to a dense matrix of --order")
BENCH_ROUTINE(sparse_to_dense_coo, run_sparse_to_dense, "COO to a dense matrix of --order")
