/* The routines on a sparse vector of --sizennz entries. */
#include "reference/vector.h"

#include "bench/routines/product.h"
#include "common/generate.h"

#include <string.h>

typedef struct {
    bench *b;
    host_csr H;
    stored_matrix x;
    const number *first_y;
    void *y, *alpha, *beta, *result;
    rocsparse_spvec_descr sparse;
    rocsparse_dnvec_descr dense;
    void *buffer;
    dense_operand A; /* of gemvi */
} job;

/* `size` names the option that gives the length. Each entry moves `traffic` values. */
static job new_job(bench *b, bool is_typed, const char *size, int traffic)
{
    const int64_t length = option_integer(b->options, size);
    const int64_t nnz = option_integer(b->options, "sizennz");
    if (nnz > length) give_up("--sizennz must not exceed --%s", size);
    const host_csr drawn = matrix_with_row_lengths(b->memory, 1, length, &nnz, 23);
    const matrix_layout layout = is_typed ? bench_csr_layout(b, "indexbaseA")
                                          : bench_layout(b, rocsparse_format_csr, "indexbaseA");
    job j = {b, .H = rounded_csr(b->memory, b->type, &drawn)};
    j.x = upload_matrix(b->memory, &j.H, layout);
    j.first_y = random_values(b->memory, b->type, length, 24);
    j.y = upload_values(b->memory, b->type, length, j.first_y);
    j.alpha = bench_scalar(b, "alpha");
    j.beta = bench_scalar(b, "beta");
    j.result = bench_scalar(b, "beta");
    j.sparse = new_spvec_descr(b->memory, b->type, layout.index_type, layout.base, length, nnz,
                               j.x.col_indices, j.x.values);
    j.dense = new_dnvec_descr(b->memory, b->type, length, j.y);
    b->bytes =
        (double)nnz * (double)(index_size(layout.index_type) + traffic * value_size(b->type));
    add_integer(b, strcmp(size, "sizen") == 0 ? "N" : "size", length);
    add_integer(b, "nnz_A", nnz);
    return j;
}

/* Times the step, and then runs it once on the first values. Returns whether to verify. */
static bool measure(job *j, void (*step)(void *), int flops_per_entry)
{
    bench *b = j->b;
    b->counts_flops = flops_per_entry > 0;
    b->flops = (double)flops_per_entry * (double)j->H.nnz;
    b->time = time_calls(b, step, j);
    overwrite_values(b->type, j->H.nnz, j->H.values, j->x.values);
    overwrite_values(b->type, j->H.cols, j->first_y, j->y);
    step(j);
    return b->verifies;
}

static void expect_near(bench *b, rounded_vector expected, const void *array)
{
    expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                      download_values(b->memory, b->type, expected.size, array)));
}

static void expect_exactly(bench *b, int64_t size, number *values, const void *array)
{
    expect_near(b, (rounded_vector){size, values, host_allocate(b->memory, size, sizeof(double))},
                array);
}

static void axpyi(void *data)
{
    const job *j = data;
    TYPED(j->b->type, axpyi, j->b->handle, j->x.nnz, j->alpha, j->x.values, j->x.col_indices, j->y,
          j->x.layout.base);
}

static void axpby(void *data)
{
    const job *j = data;
    must(rocsparse_axpby(j->b->handle, j->alpha, j->sparse, j->beta, j->dense));
}

static void doti(void *data)
{
    const job *j = data;
    TYPED(j->b->type, doti, j->b->handle, j->x.nnz, j->x.values, j->x.col_indices, j->y, j->result,
          j->x.layout.base);
}

static void dotci(void *data)
{
    const job *j = data;
    must(rocsparse_spvv(j->b->handle, rocsparse_operation_conjugate_transpose, j->sparse, j->dense,
                        j->result, j->b->type, NULL, j->buffer));
}

static void spvv(void *data)
{
    const job *j = data;
    must(rocsparse_spvv(j->b->handle, rocsparse_operation_none, j->sparse, j->dense, j->result,
                        j->b->type, NULL, j->buffer));
}

static void gather(void *data)
{
    const job *j = data;
    must(rocsparse_gather(j->b->handle, j->dense, j->sparse));
}

static void gthrz(void *data)
{
    const job *j = data;
    TYPED(j->b->type, gthrz, j->b->handle, j->x.nnz, j->y, j->x.values, j->x.col_indices,
          j->x.layout.base);
}

static void scatter(void *data)
{
    const job *j = data;
    must(rocsparse_scatter(j->b->handle, j->sparse, j->dense));
}

static void rotate(void *data)
{
    const job *j = data;
    must(rocsparse_rot(j->b->handle, j->alpha, j->beta, j->sparse, j->dense));
}

static void gemvi(void *data)
{
    const job *j = data;
    TYPED(j->b->type, gemvi, j->b->handle, rocsparse_operation_none, j->A.rows, j->A.cols, j->alpha,
          j->A.values, j->A.ld, j->x.nnz, j->x.values, j->x.col_indices, j->beta, j->result,
          j->x.layout.base, NULL);
}

static void run_sum(bench *b, void (*step)(void *))
{
    job j = new_job(b, step == axpyi, "sizem", 3);
    add_real(b, "alpha", option_real(b->options, "alpha"));
    if (step == axpby) add_real(b, "beta", option_real(b->options, "beta"));
    if (!measure(&j, step, 2)) return;
    const number beta = step == axpyi ? 1 : scalar_value(b, j.beta);
    expect_near(b, reference_axpby(b->memory, scalar_value(b, j.alpha), &j.H, beta, j.first_y),
                j.y);
}

static void run_axpyi(bench *b)
{
    run_sum(b, axpyi);
}

static void run_axpby(bench *b)
{
    run_sum(b, axpby);
}

static void run_dot(bench *b, void (*step)(void *))
{
    job j = new_job(b, step == doti, "sizem", 2);
    must(rocsparse_spvv(b->handle, rocsparse_operation_none, j.sparse, j.dense, j.result, b->type,
                        &b->buffer_size, NULL));
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    if (measure(&j, step, 2))
        expect_near(b, reference_dot(b->memory, step == dotci, &j.H, j.first_y), j.result);
}

static void run_doti(bench *b)
{
    run_dot(b, doti);
}

static void run_dotci(bench *b)
{
    run_dot(b, dotci);
}

static void run_spvv(bench *b)
{
    run_dot(b, spvv);
}

static void run_gather(bench *b)
{
    job j = new_job(b, false, "sizem", 2);
    if (measure(&j, gather, 0))
        expect_exactly(b, j.H.nnz, reference_gather(b->memory, &j.H, j.first_y), j.x.values);
}

static void run_gthrz(bench *b)
{
    job j = new_job(b, true, "sizem", 3);
    if (!measure(&j, gthrz, 0)) return;
    expect_exactly(b, j.H.nnz, reference_gather(b->memory, &j.H, j.first_y), j.x.values);
    j.H.values = host_allocate(b->memory, j.H.nnz, sizeof(number));
    expect_exactly(b, j.H.cols, reference_scatter(b->memory, &j.H, j.first_y), j.y);
}

static void run_scatter(bench *b)
{
    job j = new_job(b, false, "sizem", 2);
    if (measure(&j, scatter, 0))
        expect_exactly(b, j.H.cols, reference_scatter(b->memory, &j.H, j.first_y), j.y);
}

static void run_rotation(bench *b)
{
    job j = new_job(b, false, "sizem", 4);
    if (!measure(&j, rotate, 6)) return;
    const rotated_vectors expected = reference_rotation(b->memory, scalar_value(b, j.alpha),
                                                        scalar_value(b, j.beta), &j.H, j.first_y);
    expect_near(b, expected.x, j.x.values);
    expect_near(b, expected.y, j.y);
}

static void run_gemvi(bench *b)
{
    const int64_t m = option_integer(b->options, "sizem");
    job j = new_job(b, true, "sizen", 1);
    j.A = new_dense_operand(b, b->type, rocsparse_operation_none, "order", m, j.H.cols, 1);
    if (j.A.order != rocsparse_order_column) give_up("gemvi takes only a column-major matrix");
    product_result y = {b->type, .first = random_values(b->memory, b->type, m, 25)};
    y.values = j.result = upload_values(b->memory, b->type, m, y.first);
    b->counts_flops = true;
    b->flops = 2.0 * (double)m * (double)j.H.nnz;
    b->bytes += (double)m * (double)(j.H.nnz + 1) * (double)value_size(b->type);
    b->time = time_calls(b, gemvi, &j);
    add_integer(b, "M", m);
    add_operation(b, "transA", rocsparse_operation_none);
    add_scalars(b);
    if (!b->verifies) return;
    const dense_view turned = {j.A.cols, m, j.A.ld, 1, false, j.A.host.values};
    y.expected =
        reference_mm(b->memory, rocsparse_operation_none, scalar_value(b, j.alpha), &j.H, turned,
                     scalar_value(b, j.beta), (dense_view){1, m, m, 1, false, y.first}, m);
    expect_none(b, result_difference(b, &y, gemvi, &j));
}

BENCH_ROUTINE(axpyi, run_axpyi, "y += alpha x, for a sparse x")
BENCH_ROUTINE(axpby, run_axpby, "y = alpha x + beta y, for a sparse x")
BENCH_ROUTINE(doti, run_doti, "the dot product of a sparse and a dense vector")
BENCH_ROUTINE(dotci, run_dotci, "spvv, with the sparse vector conjugated")
BENCH_ROUTINE(spvv, run_spvv, "doti, in the generic interface")
BENCH_ROUTINE(gather, run_gather, "fill a sparse vector from a dense one")
BENCH_ROUTINE(gthr, run_gather, "another name of gather")
BENCH_ROUTINE(gthrz, run_gthrz, "gather, and zero what was read")
BENCH_ROUTINE(scatter, run_scatter, "copy a sparse vector into a dense one")
BENCH_ROUTINE(sctr, run_scatter, "another name of scatter")
BENCH_ROUTINE(rot, run_rotation, "rotate a sparse and a dense vector by c = alpha, s = beta")
BENCH_ROUTINE(roti, run_rotation, "another name of rot")
BENCH_ROUTINE(gemvi, run_gemvi, "y = alpha A x + beta y, for a dense A and a sparse x")
