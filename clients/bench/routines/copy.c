#include "reference/copy.h"

#include "bench/routines/product.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_dnvec_descr alpha;
    rocsparse_spmat_descr source, target;
    rocsparse_dnmat_descr X, Y;
} job;

static void scale(void *data)
{
    const job *j = data;
    must(rocsparse_spmat_scale(j->handle, j->alpha, j->source, j->target, NULL));
}

static void copy(void *data)
{
    const job *j = data;
    must(rocsparse_dnmat_copy_data(j->handle, j->alpha, j->X, j->Y, NULL));
}

static void transpose(void *data)
{
    const job *j = data;
    must(rocsparse_dnmat_transpose(j->handle, j->alpha, j->X, j->Y, NULL));
}

static void run_scale(bench *b)
{
    const rocsparse_format format = (rocsparse_format)option_integer(b->options, "formatA");
    const stored_matrix A = upload_input(b, format, b->type);
    const int64_t count = stored_value_count(&A);
    stored_matrix C = A;
    C.values = poisoned_values(b->memory, b->type, count);
    void *alpha = bench_scalar(b, "alpha");
    job j = {b->handle,
             new_scalar_descr(b->memory, b->handle, b->type, rocsparse_pointer_mode_host, alpha),
             .source = new_spmat_descr(b->memory, &A), .target = new_spmat_descr(b->memory, &C)};
    b->time = time_calls(b, scale, &j);
    b->bytes = 2.0 * (double)count * (double)value_size(b->type);
    add_integer(b, "M", bench_matrix(b)->rows);
    add_integer(b, "N", bench_matrix(b)->cols);
    add_real(b, "alpha", creal(scalar_value(b, alpha)));
    if (!b->verifies) return;
    const rounded_vector expected =
        reference_scaled(b->memory, scalar_value(b, alpha), count,
                         download_values(b->memory, b->type, count, A.values));
    expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                      download_values(b->memory, b->type, count, C.values)));
}

static void run_dense(bench *b, rocsparse_operation operation, void (*step)(void *))
{
    const int64_t m = option_integer(b->options, "sizem"), n = option_integer(b->options, "sizen");
    const bool is_plain = operation == rocsparse_operation_none;
    const int64_t rows = is_plain ? m : n, cols = is_plain ? n : m;
    const int64_t count = option_integer(b->options, "batch_count_C");
    const dense_operand X = new_dense_operand(b, b->type, operation, "orderB", rows, cols, count);
    dense_operand Y =
        new_dense_operand(b, b->type, rocsparse_operation_none, "orderC", rows, cols, count);
    const int64_t size = dense_size(&Y);
    Y.values = poisoned_values(b->memory, b->type, count * size);
    void *alpha = bench_scalar(b, "alpha");
    job j = {b->handle,
             new_scalar_descr(b->memory, b->handle, b->type, rocsparse_pointer_mode_host, alpha),
             .X = dense_descr(b, &X), .Y = dense_descr(b, &Y)};
    b->time = time_calls(b, step, &j);
    b->bytes = dense_bytes(&X) + dense_bytes(&Y);
    add_integer(b, "M", m);
    add_integer(b, "N", n);
    add_integer(b, "batch_count", count);
    add_real(b, "alpha", creal(scalar_value(b, alpha)));
    if (!b->verifies) return;
    const rounded_vector expected = exact_vector(b->memory, count * size, Y.host.values);
    for (int64_t member = 0; member < count; ++member) {
        dense_view from = X.host, to = Y.host;
        from.values += member * size;
        to.values = expected.values + member * size;
        reference_copy(scalar_value(b, alpha), from, to, expected);
    }
    expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                      download_values(b->memory, b->type, count * size, Y.values)));
}

static void run_copy(bench *b)
{
    run_dense(b, rocsparse_operation_none, copy);
}

static void run_transpose(bench *b)
{
    run_dense(b, rocsparse_operation_transpose, transpose);
}

BENCH_ROUTINE(spmat_scale, run_scale, "C = alpha A, on the values of a matrix in --formatA")
BENCH_ROUTINE(dnmat_copy_data, run_copy, "a scaled dense copy from --orderB to --orderC")
BENCH_ROUTINE(dnmat_transpose, run_transpose, "the same with transposition")
