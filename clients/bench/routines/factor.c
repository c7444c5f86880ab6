#include "reference/factor.h"
#include "bench/routines/solve.h"

typedef struct {
    const bench *b;
    const factor_operands *P;
    void (*factorise)(void *);
    void *job;
} repeat;

static void restore(void *data)
{
    const repeat *r = data;
    const size_t bytes = (size_t)r->P->scalar.nnz * value_size(r->b->type);
    must_hip(
        hipMemcpyAsync(r->P->A.values, r->P->first_values, bytes, hipMemcpyDeviceToDevice, NULL));
}

static void restore_and_factorise(void *data)
{
    const repeat *r = data;
    restore(data);
    r->factorise(r->job);
}

timing time_factorisation(const bench *b, const factor_operands *operands,
                          void (*factorise)(void *), void *job)
{
    repeat r = {b, operands, factorise, job};
    const timing copy = time_calls(b, restore, &r);
    const timing both = time_slow_calls(b, restore_and_factorise, &r);
    /* Noise can exceed the time of a tiny factorisation. */
    if (both.mean <= copy.mean || both.median <= copy.median) return both;
    return (timing){both.mean - copy.mean, both.median - copy.median};
}

const char *factorisation_difference(bench *b, const factor_operands *operands)
{
    if (!b->verifies) return NULL;
    const host_csr *A = &operands->scalar;
    const matrix_layout layout = operands->A.layout;
    const number *values = download_values(b->memory, b->type, A->nnz, operands->A.values);
    if (layout.format == rocsparse_format_bsr) {
        values = values_by_rows(b->memory, A, layout.block_order, layout.block_rows, values);
    }
    const char *fault = factor_difference(b->memory, b->type, operands->is_cholesky, A, values);
    const int64_t reported = operands->reported_rows;
    if (!fault && reported == 0) return NULL;
    const int64_t row = find_breakdown(b, operands, values);
    if (reported > 0 && (row < 0 || row >= reported)) {
        return arena_text(b->memory, "row %lld has a pivot, but is reported",
                          (long long)reported - 1);
    }
    if (row < 0) return fault;
    add_note(b, arena_text(b->memory, "the factorisation breaks down at row %lld", (long long)row));
    return leading_factor_difference(b, operands, values, row);
}

typedef struct {
    const bench *b;
    factor_operands P;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    void *buffer;
} job;

#define MATRIX(j)                                                                           \
    (rocsparse_int)(j)->P.A.rows, (rocsparse_int)(j)->P.A.nnz, (j)->descr, (j)->P.A.values, \
        (j)->P.A.offsets, (j)->P.A.col_indices
#define CSR(j) (j)->b->handle, MATRIX(j), (j)->info
#define BSR(j)                                              \
    (j)->b->handle, (j)->P.A.layout.block_order, MATRIX(j), \
        (rocsparse_int)(j)->P.A.layout.block_rows, (j)->info

/* Calls the job's routine whose name ends in `stage`. */
#define RUN_STAGE(j, stage, ...)                                                             \
    do {                                                                                     \
        const bool has_blocks = (j)->P.A.layout.format == rocsparse_format_bsr;              \
        const bool is_ic = (j)->P.is_cholesky;                                               \
        if (!has_blocks && !is_ic) TYPED((j)->b->type, csrilu0##stage, CSR(j), __VA_ARGS__); \
        if (!has_blocks && is_ic) TYPED((j)->b->type, csric0##stage, CSR(j), __VA_ARGS__);   \
        if (has_blocks && !is_ic) TYPED((j)->b->type, bsrilu0##stage, BSR(j), __VA_ARGS__);  \
        if (has_blocks && is_ic) TYPED((j)->b->type, bsric0##stage, BSR(j), __VA_ARGS__);    \
    } while (0)

static void analyse(void *data)
{
    const job *j = data;
    RUN_STAGE(j, _analysis, rocsparse_analysis_policy_force, rocsparse_solve_policy_auto,
              j->buffer);
}

static void factorise(void *data)
{
    const job *j = data;
    RUN_STAGE(j, , rocsparse_solve_policy_auto, j->buffer);
}

static rocsparse_status find_pivot(const job *j, rocsparse_int *pivot)
{
    rocsparse_handle handle = j->b->handle;
    if (j->P.A.layout.format == rocsparse_format_bsr) {
        return j->P.is_cholesky ? rocsparse_bsric0_zero_pivot(handle, j->info, pivot)
                                : rocsparse_bsrilu0_zero_pivot(handle, j->info, pivot);
    }
    return j->P.is_cholesky ? rocsparse_csric0_zero_pivot(handle, j->info, pivot)
                            : rocsparse_csrilu0_zero_pivot(handle, j->info, pivot);
}

static void run(bench *b, rocsparse_format format, bool is_cholesky)
{
    matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    layout.format = format;
    job j = {b,
             {.is_cholesky = is_cholesky},
             bench_mat_descr(b, "indexbaseA"),
             new_mat_info(b->memory),
             NULL};
    j.P.A = upload_square(b, layout, &j.P.scalar);
    const size_t value_bytes = (size_t)j.P.scalar.nnz * value_size(b->type);
    j.P.first_values = poisoned_buffer(b->memory, value_bytes);
    must_hip(hipMemcpy(j.P.first_values, j.P.A.values, value_bytes, hipMemcpyDeviceToDevice));
    RUN_STAGE(&j, _buffer_size, &b->buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);

    b->shows_analysis = true;
    b->bytes = (stored_bytes(&j.P.A) + (double)value_bytes) / (is_cholesky ? 2 : 1);
    b->analysis = time_calls(b, analyse, &j);
    b->time = time_factorisation(b, &j.P, factorise, &j);
    rocsparse_int pivot = -1;
    const rocsparse_status status = find_pivot(&j, &pivot);
    if (status != rocsparse_status_zero_pivot) must(status);
    const bool has_blocks = format == rocsparse_format_bsr;
    if (pivot >= 0) {
        j.P.reported_rows = (pivot - (int)layout.base + 1) * (has_blocks ? layout.block_rows : 1);
    }
    expect_none(b, factorisation_difference(b, &j.P));
    if (pivot >= 0)
        add_note(b, arena_text(b->memory, "the library reports pivot %lld", (long long)pivot));
    add_integer(b, "M", j.P.scalar.rows);
    add_integer(b, has_blocks ? "nnzb_A" : "nnz_A", j.P.A.nnz);
    if (has_blocks) add_integer(b, "bdim_A", layout.block_rows);
    add_integer(b, "pivot", pivot);
    if (is_cholesky && !has_blocks) {
        must(rocsparse_csric0_singular_pivot(b->handle, j.info, &pivot));
        add_integer(b, "singular_pivot", pivot);
    }
    time_peer(b, "factor", &j.P);
}

static void run_csrilu0(bench *b)
{
    run(b, rocsparse_format_csr, false);
}

static void run_csric0(bench *b)
{
    run(b, rocsparse_format_csr, true);
}

static void run_bsrilu0(bench *b)
{
    run(b, rocsparse_format_bsr, false);
}

static void run_bsric0(bench *b)
{
    run(b, rocsparse_format_bsr, true);
}

BENCH_ROUTINE(csrilu0, run_csrilu0, "incomplete LU factorisation, in CSR")
BENCH_ROUTINE(csric0, run_csric0, "incomplete Cholesky factorisation, in CSR")
BENCH_ROUTINE(bsrilu0, run_bsrilu0, "incomplete LU factorisation, in BSR")
BENCH_ROUTINE(bsric0, run_bsric0, "incomplete Cholesky factorisation, in BSR")
