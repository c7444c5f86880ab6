#include "bench/bench.h"
#include "reference/itilu0.h"

#include <math.h>

enum {
    OPTIONS =
        rocsparse_itilu0_option_stopping_criteria | rocsparse_itilu0_option_compute_nrm_residual
};

typedef struct {
    const bench *b;
    stored_matrix A;
    rocsparse_itilu0_alg algorithm;
    double tolerance;
    rocsparse_int most_iterations, iterations, free_sweeps;
    void *factors, *buffer;
} job;

#define PATTERN(j) (j)->A.rows, (j)->A.nnz, (j)->A.offsets, (j)->A.col_indices

static void preprocess(void *data)
{
    const job *j = data;
    must(rocsparse_csritilu0_preprocess(j->b->handle, j->algorithm, OPTIONS, j->most_iterations,
                                        PATTERN(j), j->A.layout.base, j->b->type, j->b->buffer_size,
                                        j->buffer));
}

/* From zeros each time, or all calls but the first would start at the answer. */
static void compute(void *data)
{
    job *j = data;
    j->iterations = j->most_iterations;
    must_hip(hipMemsetAsync(j->factors, 0, (size_t)j->A.nnz * value_size(j->b->type), NULL));
    TYPED(j->b->type, csritilu0_compute_ex, j->b->handle, j->algorithm, OPTIONS, &j->iterations,
          j->free_sweeps, j->tolerance, PATTERN(j), j->A.values, j->factors, j->A.layout.base,
          j->b->buffer_size, j->buffer);
}

/* A bound on the terms of L U, over the largest entry of A. Rounding errors grow with it. */
static double growth_of(const host_csr *A, const number *factors)
{
    double lower = 1;
    double upper = 0;
    double largest = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            double *part = A->columns[entry] < row ? &lower : &upper;
            *part = fmax(*part, number_magnitude(factors[entry]));
            largest = fmax(largest, number_magnitude(A->values[entry]));
        }
    }
    return lower * upper / largest;
}

static void verify(bench *b, const job *j)
{
    const number *factors = download_values(b->memory, b->type, j->A.nnz, j->factors);
    const double residual = itilu0_residual(b->memory, b->input, factors);
    /* The library stops on a residual that has rounding errors of its own. */
    if (residual <= 2 * j->tolerance) return;
    const char *text = arena_text(b->memory, "the residual is %g", residual);
    const bool is_noise = residual <= j->tolerance * growth_of(b->input, factors);
    if (is_noise || j->iterations >= j->most_iterations || !isfinite(residual)) {
        leave_unverified(b, arena_text(b->memory, "it has not converged: %s", text));
    } else {
        expect_none(b, text);
    }
}

static void run(bench *b, bool has_free_sweeps)
{
    job j = {
        .b = b,
        .A = bench_upload(b, bench_csr_layout(b, "indexbaseA")),
        .algorithm = (rocsparse_itilu0_alg)option_integer(b->options, "itilu0_alg"),
        .tolerance = 16 * epsilon_of(b->type),
        .most_iterations = (rocsparse_int)option_integer(b->options, "nmaxiter"),
        .free_sweeps = has_free_sweeps ? (rocsparse_int)option_integer(b->options, "nfreeiter") : 0,
    };
    if (j.A.rows != j.A.cols) give_up("csritilu0 needs a square matrix");
    must(rocsparse_csritilu0_buffer_size(b->handle, j.algorithm, OPTIONS, j.most_iterations,
                                         PATTERN(&j), j.A.layout.base, b->type, &b->buffer_size));
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    j.factors = poisoned_values(b->memory, b->type, j.A.nnz);
    b->analysis = time_calls(b, preprocess, &j);
    b->time = time_calls(b, compute, &j);
    b->bytes = j.iterations * (j.free_sweeps + 1.0) *
               (stored_bytes(&j.A) + 2.0 * (double)j.A.nnz * (double)value_size(b->type));
    if (b->verifies) verify(b, &j);
    add_integer(b, "M", j.A.rows);
    add_integer(b, "nnz_A", j.A.nnz);
    add_integer(b, "algorithm", j.algorithm);
    add_integer(b, "maxiter", j.iterations);
    if (has_free_sweeps) add_integer(b, "freeiter", j.free_sweeps);
    add_measure(b, "tol", j.tolerance);
    add_measure(b, "presolve", b->analysis.median);
    add_integer(b, "buffer_size", (int64_t)b->buffer_size);
}

static void run_csritilu0(bench *b)
{
    run(b, false);
}

static void run_csritilu0_ex(bench *b)
{
    run(b, true);
}

BENCH_ROUTINE(csritilu0, run_csritilu0, "ILU0 by iteration, from zeros to a residual of 16 epsilon")
BENCH_ROUTINE(csritilu0_ex, run_csritilu0_ex,
              "csritilu0, with --nfreeiter more sweeps in each iteration")
