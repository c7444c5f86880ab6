#include "bench/routines/product.h"
#include "reference/vector.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_operation operation;
    int64_t size;
    number *x_values, *y_values;
    void *y_array, *alpha, *beta, *result;
    rocsparse_dnvec_descr x, y;
} job;

static void dot(void *data)
{
    const job *j = data;
    must(rocsparse_ext_dot(j->handle, j->operation, j->x, j->y, j->result));
}

static void norm(void *data)
{
    const job *j = data;
    must(rocsparse_ext_norm(j->handle, j->x, j->result));
}

static void axpby(void *data)
{
    const job *j = data;
    must(rocsparse_ext_axpby(j->handle, j->alpha, j->x, j->beta, j->y));
}

/* `passes` counts the vectors that are read, and those that are written. */
static job timed_job(bench *b, void (*step)(void *), int passes)
{
    require_own_library();
    const int64_t size = option_integer(b->options, "sizem");
    job j = {b->handle,
             bench_operation(b, "transposeA"),
             size,
             random_values(b->memory, b->type, size, 1),
             random_values(b->memory, b->type, size, 2),
             .alpha = bench_scalar(b, "alpha"),
             .beta = bench_scalar(b, "beta"),
             .result = new_scalar(b->memory, b->type, rocsparse_pointer_mode_host, 0)};
    j.y_array = upload_values(b->memory, b->type, size, j.y_values);
    j.x = new_dnvec_descr(b->memory, b->type, size,
                          upload_values(b->memory, b->type, size, j.x_values));
    j.y = new_dnvec_descr(b->memory, b->type, size, j.y_array);
    b->time = time_calls(b, step, &j);
    b->bytes = (double)passes * (double)size * (double)value_size(b->type);
    add_integer(b, "M", size);
    return j;
}

static void expect_values(bench *b, rounded_vector expected, const void *found)
{
    expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                      download_values(b->memory, b->type, expected.size, found)));
}

static void run_dot(bench *b)
{
    const job j = timed_job(b, dot, 2);
    if (!b->verifies) return;
    const host_csr x = full_row(b->memory, j.size, j.x_values);
    const bool conjugates = j.operation == rocsparse_operation_conjugate_transpose;
    expect_values(b, reference_dot(b->memory, conjugates, &x, j.y_values), j.result);
}

static void run_norm(bench *b)
{
    const job j = timed_job(b, norm, 1);
    if (!b->verifies) return;
    const host_csr x = full_row(b->memory, j.size, j.x_values);
    expect_values(b, reference_norm(b->memory, &x), j.result);
}

static void run_axpby(bench *b)
{
    const double alpha = option_real(b->options, "alpha"), beta = option_real(b->options, "beta");
    job j = timed_job(b, axpby, 1 + (alpha != 0) + (beta != 0));
    add_scalars(b);
    if (!b->verifies) return;
    overwrite_values(b->type, j.size, j.y_values, j.y_array);
    axpby(&j);
    const host_csr x = full_row(b->memory, j.size, j.x_values);
    expect_values(b,
                  reference_axpby(b->memory, scalar_value(b, j.alpha), &x, scalar_value(b, j.beta),
                                  j.y_values),
                  j.y_array);
}

BENCH_ROUTINE(ext_dot, run_dot, "the dot product of dense vectors of -m elements")
BENCH_ROUTINE(ext_norm, run_norm, "the norm of one")
BENCH_ROUTINE(ext_axpby, run_axpby, "y = alpha x + beta y, for two")
