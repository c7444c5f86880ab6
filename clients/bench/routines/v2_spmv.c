/* v2_spmv under the name of each format, and with an extra vector. */
#include "bench/routines/mv.h"
#include "bench/routines/product.h"
#include "reference/mv.h"

static void run_in_format(bench *b, rocsparse_format format)
{
    options *set = host_allocate(b->memory, 1, sizeof *set);
    *set = *b->options;
    set_option(set, "formatA", arena_text(b->memory, "%d", format));
    b->options = set;
    run_as(b, "v2_spmv");
}

static void run_csr(bench *b)
{
    run_in_format(b, rocsparse_format_csr);
}

static void run_csc(bench *b)
{
    run_in_format(b, rocsparse_format_csc);
}

static void run_coo(bench *b)
{
    run_in_format(b, rocsparse_format_coo);
}

static void run_coo_aos(bench *b)
{
    run_in_format(b, rocsparse_format_coo_aos);
}

static void run_ell(bench *b)
{
    run_in_format(b, rocsparse_format_ell);
}

static void run_sell(bench *b)
{
    run_in_format(b, rocsparse_format_sell);
}

static void run_bsr(bench *b)
{
    run_in_format(b, rocsparse_format_bsr);
}

typedef struct {
    const bench *b;
    mv_operands P;
    rocsparse_spmv_descr descr;
    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr x, y;
    size_t buffer_size;
    void *buffer;
} job;

static void set_input(const job *j, rocsparse_spmv_input input, int32_t value)
{
    must(rocsparse_spmv_set_input(j->b->handle, j->descr, input, &value, sizeof value, NULL));
}

static void find_buffer(job *j, rocsparse_v2_spmv_stage stage)
{
    must(rocsparse_v2_spmv_buffer_size(j->b->handle, j->descr, j->A, j->x, j->y, stage,
                                       &j->buffer_size, NULL));
    j->buffer = poisoned_buffer(j->b->memory, j->buffer_size);
}

static void run_stage(const job *j, rocsparse_v2_spmv_stage stage)
{
    must(rocsparse_v2_spmv(j->b->handle, j->descr, j->P.alpha, j->A, j->x, j->P.beta, j->y, stage,
                           j->buffer_size, j->buffer, NULL));
}

static void multiply(void *j)
{
    run_stage(j, rocsparse_v2_spmv_stage_compute);
}

static void add_extra(bench *b, job *j)
{
    const number one = 1;
    const number *values = random_values(b->memory, b->type, j->P.y_size, 23);
    void *gamma = new_scalar(b->memory, b->type, rocsparse_pointer_mode_host, one);
    rocsparse_const_dnvec_descr z = new_dnvec_descr(
        b->memory, b->type, j->P.y_size, upload_values(b->memory, b->type, j->P.y_size, values));
    must(rocsparse_spmv_set_extra(b->handle, j->descr, 1,
                                  new_dnvec_descr(b->memory, b->type, 1, gamma), &z, NULL));
    if (b->verifies) reference_add_extra(&j->P.expected, one, values);
    b->flops += 2.0 * (double)j->P.y_size;
    b->bytes += (double)j->P.y_size * (double)value_size(b->type);
}

static void run_residual(bench *b)
{
    const rocsparse_format format = option_given(b->options, "formatA")
                                        ? (rocsparse_format)option_integer(b->options, "formatA")
                                        : rocsparse_format_csr;
    job j = {b, .P = new_mv_operands(b, upload_input(b, format, input_type(b)))};
    j.descr = new_spmv_descr(b->memory);
    j.A = bench_spmat_descr(b, &j.P.A);
    j.x = new_dnvec_descr(b->memory, j.P.A.layout.value_type, j.P.x_size, j.P.x);
    j.y = new_dnvec_descr(b->memory, j.P.y_type, j.P.y_size, j.P.y);
    set_input(&j, rocsparse_spmv_input_alg, (int32_t)option_integer(b->options, "spmv_alg"));
    set_input(&j, rocsparse_spmv_input_operation, (int32_t)j.P.operation);
    set_input(&j, rocsparse_spmv_input_scalar_datatype, (int32_t)b->type);
    set_input(&j, rocsparse_spmv_input_compute_datatype, (int32_t)b->type);
    find_buffer(&j, rocsparse_v2_spmv_stage_analysis);
    run_stage(&j, rocsparse_v2_spmv_stage_analysis);
    find_buffer(&j, rocsparse_v2_spmv_stage_compute);

    const timing alone = time_calls(b, multiply, &j);
    add_extra(b, &j);
    b->time = time_calls(b, multiply, &j);
    expect_none(b, mv_difference(b, &j.P, multiply, &j));

    add_operation(b, "transA", j.P.operation);
    add_integer(b, "M", j.P.A.rows);
    add_integer(b, "N", j.P.A.cols);
    add_integer(b, "nnz_A", j.P.A.nnz);
    add_scalars(b);
    add_text(b, "product_msec", arena_text(b->memory, "%.4g", alone.median));
    add_text(b, "ratio",
             arena_text(b->memory, "%.3f", alone.median > 0 ? b->time.median / alone.median : 0));
}

BENCH_ROUTINE(v2_spmv_csr, run_csr, "v2_spmv in CSR")
BENCH_ROUTINE(v2_spmv_csc, run_csc, "v2_spmv in CSC")
BENCH_ROUTINE(v2_spmv_coo, run_coo, "v2_spmv in COO")
BENCH_ROUTINE(v2_spmv_coo_aos, run_coo_aos, "v2_spmv in COO AoS")
BENCH_ROUTINE(v2_spmv_ell, run_ell, "v2_spmv in ELL")
BENCH_ROUTINE(v2_spmv_sell, run_sell, "v2_spmv in sliced ELL")
BENCH_ROUTINE(v2_spmv_bsr, run_bsr, "v2_spmv in BSR")
BENCH_ROUTINE(v2_spmv_residual, run_residual,
              "y = alpha op(A) x + beta y + z, against the product alone")
