#include "bench/routines/solve.h"

typedef struct job {
    bench *b;
    solve_operands P;
    void (*run_stage)(struct job *, int stage); /* the three routines number theirs alike */
    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr x, y;
    rocsparse_dnmat_descr B, X;
    rocsparse_int iterations;
    size_t buffer_size;
    void *buffer;
} job;

static void spsv_stage(job *j, int stage)
{
    must(rocsparse_spsv(j->b->handle, j->P.operation, j->P.alpha, j->A, j->x, j->y, j->b->type,
                        rocsparse_spsv_alg_default, (rocsparse_spsv_stage)stage, &j->buffer_size,
                        j->buffer));
}

static void spsm_stage(job *j, int stage)
{
    must(rocsparse_spsm(j->b->handle, j->P.operation, rocsparse_operation_none, j->P.alpha, j->A,
                        j->B, j->X, j->b->type, rocsparse_spsm_alg_default,
                        (rocsparse_spsm_stage)stage, &j->buffer_size, j->buffer));
}

/* From zero to a fixed point, which takes at most a sweep for each row and one more. */
static void spitsv_stage(job *j, int stage)
{
    const double zero = 0; /* as a float too */
    j->iterations = (rocsparse_int)j->P.scalar.rows + 1;
    must_hip(hipMemsetAsync(j->P.X, 0, (size_t)j->P.scalar.rows * value_size(j->b->type), NULL));
    must(rocsparse_spitsv(j->b->handle, &j->iterations, &zero, NULL, j->P.operation, j->P.alpha,
                          j->A, j->x, j->y, j->b->type, rocsparse_spitsv_alg_default,
                          (rocsparse_spitsv_stage)stage, &j->buffer_size, j->buffer));
}

static void analyse(void *data)
{
    job *j = data;
    j->run_stage(j, rocsparse_spsv_stage_preprocess);
}

/* AMD's library skips the analysis of a descriptor that has had one. */
static void analyse_afresh(void *data)
{
    job *j = data;
    j->A = bench_spmat_descr(j->b, &j->P.A);
    j->run_stage(j, rocsparse_spsv_stage_buffer_size);
    analyse(j);
}

static void solve(void *data)
{
    job *j = data;
    j->run_stage(j, rocsparse_spsv_stage_compute);
}

static void run(bench *b, rocsparse_format format, void (*run_stage)(job *, int))
{
    const bool has_many = run_stage == spsm_stage;
    const int64_t sides = has_many ? option_integer(b->options, "sizek") : 1;
    const rocsparse_order order = (rocsparse_order)option_integer(b->options, "order");
    job j = {b, new_solve_operands(b, bench_layout(b, format, "indexbaseA"), sides, order),
             .run_stage = run_stage};
    const int64_t rows = j.P.scalar.rows;
    j.A = bench_spmat_descr(b, &j.P.A);
    if (has_many) {
        j.B = new_dnmat_descr(b->memory, b->type, rows, sides, j.P.ld, order, j.P.B);
        j.X = new_dnmat_descr(b->memory, b->type, rows, sides, j.P.ld, order, j.P.X);
    } else {
        j.x = new_dnvec_descr(b->memory, b->type, rows, j.P.B);
        j.y = new_dnvec_descr(b->memory, b->type, rows, j.P.X);
    }
    run_stage(&j, rocsparse_spsv_stage_buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size = j.buffer_size);

    b->analysis = time_calls(b, library_is_foreign ? analyse_afresh : analyse, &j);
    b->time = time_calls(b, solve, &j);
    expect_none(b, solve_difference(b, &j.P));
    add_solve_columns(b, &j.P);
    if (run_stage == spitsv_stage) {
        add_integer(b, "sweeps", j.iterations);
    } else {
        time_peer(b, has_many ? "spsm" : "spsv", &j.P);
    }
}

static void run_csrsv(bench *b)
{
    run(b, rocsparse_format_csr, spsv_stage);
}

static void run_coosv(bench *b)
{
    run(b, rocsparse_format_coo, spsv_stage);
}

static void run_cscsv(bench *b)
{
    run(b, rocsparse_format_csc, spsv_stage);
}

static void run_ellsv(bench *b)
{
    run(b, rocsparse_format_ell, spsv_stage);
}

static void run_cscsm(bench *b)
{
    run(b, rocsparse_format_csc, spsm_stage);
}

static void run_csrsm(bench *b)
{
    run(b, rocsparse_format_csr, spsm_stage);
}

static void run_coosm(bench *b)
{
    run(b, rocsparse_format_coo, spsm_stage);
}

static void run_csritsv(bench *b)
{
    run(b, rocsparse_format_csr, spitsv_stage);
}

BENCH_ROUTINE(csrsv, run_csrsv, "solve op(A) y = alpha x with a triangle, in CSR")
BENCH_ROUTINE(coosv, run_coosv, "solve op(A) y = alpha x with a triangle, in COO")
BENCH_ROUTINE(cscsv, run_cscsv, "solve op(A) y = alpha x with a triangle, in CSC")
BENCH_ROUTINE(ellsv, run_ellsv, "solve op(A) y = alpha x with a triangle, in ELL")
BENCH_ROUTINE(cscsm, run_cscsm, "the same for --sizek right-hand sides, in CSC")
BENCH_ROUTINE(csrsm, run_csrsm, "the same for --sizek right-hand sides, in CSR")
BENCH_ROUTINE(coosm, run_coosm, "the same for --sizek right-hand sides, in COO")
BENCH_ROUTINE(csritsv, run_csritsv, "solve with a triangle by Jacobi's method, to a fixed point")
