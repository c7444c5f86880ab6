#include "bench/routines/solve.h"

typedef struct job {
    bench *b;
    solve_operands P;
    void (*run_stage)(struct job *, int stage); /* the routines number theirs alike */
    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr x, y;
    rocsparse_dnmat_descr B, X;
    rocsparse_mat_descr descr; /* for the typed routine */
    rocsparse_mat_info info;
    rocsparse_int most_iterations, free_iterations, iterations;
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

static void start_from_zero(job *j)
{
    j->iterations = j->most_iterations;
    must_hip(hipMemsetAsync(j->P.X, 0, (size_t)j->P.scalar.rows * value_size(j->b->type), NULL));
}

#define MATRIX(j) (j)->descr, (j)->P.A.values, (j)->P.A.offsets, (j)->P.A.col_indices, (j)->info
#define SIZES(j) (j)->P.operation, (rocsparse_int)(j)->P.A.rows, (rocsparse_int)(j)->P.A.nnz

/* A tolerance of 0 goes on to the fixed point. */
static void csritsv_stage(job *j, int stage)
{
    const bench *b = j->b;
    if (stage == rocsparse_spsv_stage_buffer_size) {
        TYPED(b->type, csritsv_buffer_size, b->handle, SIZES(j), MATRIX(j), &j->buffer_size);
    } else if (stage == rocsparse_spsv_stage_preprocess) {
        TYPED(b->type, csritsv_analysis, b->handle, SIZES(j), MATRIX(j),
              rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, j->buffer);
    } else {
        const void *zero = &(double){0}; /* as a float too */
        start_from_zero(j);
        TYPED(b->type, csritsv_solve_ex, b->handle, &j->iterations, j->free_iterations, zero, NULL,
              SIZES(j), j->P.alpha, MATRIX(j), j->P.B, j->P.X, rocsparse_solve_policy_auto,
              j->buffer);
    }
}

static void spitsv_stage(job *j, int stage)
{
    const double zero = 0; /* as a float too */
    start_from_zero(j);
    must(rocsparse_spitsv(j->b->handle, &j->iterations, &zero, NULL, j->P.operation, j->P.alpha,
                          j->A, j->x, j->y, j->b->type, rocsparse_spitsv_alg_default,
                          (rocsparse_spitsv_stage)stage, &j->buffer_size, j->buffer));
}

static void analyse(void *data)
{
    job *j = data;
    freeze_if_asked(j->b, j->A);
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

static void conclude_iteration(const job *j)
{
    bench *b = j->b;
    const bool is_unit = j->P.diagonal == rocsparse_diag_type_unit;
    const int64_t pivot = is_unit ? -1 : reference_zero_pivot(&j->P.scalar);
    const char *fault = solve_difference(b, &j->P);
    if (fault && (pivot >= 0 || j->iterations >= j->most_iterations)) {
        leave_unverified(b, arena_text(b->memory, "it has not converged: %s", fault));
    } else {
        expect_none(b, fault);
    }
    add_integer(b, "nfreeiter", j->free_iterations);
    add_integer(b, "nmaxiter", j->iterations);
    add_integer(b, "pivot", pivot < 0 ? -1 : pivot + j->P.A.layout.base);
}

static void run(bench *b, rocsparse_format format, void (*run_stage)(job *, int))
{
    const bool has_many = run_stage == spsm_stage;
    const int64_t sides = has_many ? option_integer(b->options, "sizek") : 1;
    const rocsparse_order order = (rocsparse_order)option_integer(b->options, "order");
    job j = {b, new_solve_operands(b, bench_layout(b, format, "indexbaseA"), sides, order),
             .run_stage = run_stage};
    const int64_t rows = j.P.scalar.rows;
    j.most_iterations = (rocsparse_int)option_integer(b->options, "nmaxiter");
    if (run_stage == csritsv_stage) {
        j.free_iterations = (rocsparse_int)option_integer(b->options, "nfreeiter");
        j.descr = bench_mat_descr(b, "indexbaseA");
        j.info = new_mat_info(b->memory);
    }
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
    add_solve_columns(b, &j.P);
    if (run_stage == spitsv_stage || run_stage == csritsv_stage) {
        conclude_iteration(&j);
        return;
    }
    expect_none(b, solve_difference(b, &j.P));
    time_peer(b, has_many ? "spsm" : "spsv", &j.P);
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
    const bool is_typed = *option_text(b->options, "indextype") == 's';
    if (is_typed) (void)bench_csr_layout(b, "indexbaseA");
    run(b, rocsparse_format_csr, is_typed ? csritsv_stage : spitsv_stage);
}

static void run_spitsv(bench *b)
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
BENCH_ROUTINE(spitsv_csr, run_spitsv, "the same by the generic routine")
