/* With --beta, D is the identity. */
#include "bench/routines/combine.h"
#include "bench/text.h"
#include "common/generate.h"
#include "common/generate_wide.h"
#include "reference/formats.h"

#include <string.h>

typedef struct {
    combination P;
    rocsparse_spmat_descr A, B, D, C;
    void *buffer;
} job;

static void run_stage(job *j, rocsparse_spgemm_stage stage)
{
    bench *b = j->P.b;
    must(rocsparse_spgemm(b->handle, bench_operation(b, "transposeA"),
                          bench_operation(b, "transposeB"), j->P.alpha, j->A, j->B, j->P.beta, j->D,
                          j->C, b->type, rocsparse_spgemm_alg_default, stage, &b->buffer_size,
                          j->buffer));
}

static void run_all_stages(void *j)
{
    run_stage(j, rocsparse_spgemm_stage_buffer_size);
    run_stage(j, rocsparse_spgemm_stage_nnz);
    run_stage(j, rocsparse_spgemm_stage_compute);
}

static void find_pattern(void *j)
{
    run_stage(j, rocsparse_spgemm_stage_nnz);
    run_stage(j, rocsparse_spgemm_stage_symbolic);
}

static void find_values(void *j)
{
    run_stage(j, rocsparse_spgemm_stage_numeric);
}

static double count_terms(const host_csr *A, const host_csr *B)
{
    int64_t terms = 0;
    for (int64_t entry = 0; entry < A->nnz; ++entry) {
        terms += B->offsets[A->columns[entry] + 1] - B->offsets[A->columns[entry]];
    }
    return (double)terms;
}

/* A random A of -m by -k gets a B of -k by -n. Any other is squared, or meets its transpose. */
static host_csr right_factor(bench *b, const host_csr *A)
{
    const int64_t cols = option_integer(b->options, "sizen");
    const bool is_square = A->rows == A->cols;
    if (is_random_matrix(b->options) && !(is_square && cols == A->cols)) {
        const host_csr B = drawn_matrix(b->memory, A->cols, cols, 2);
        return rounded_csr(b->memory, b->type, &B);
    }
    return is_square ? *A : reference_transpose(b->memory, A);
}

typedef struct {
    host_csr left, right;
} factors;

/* The two products that make the next level of a multigrid method. */
static factors galerkin_factors(bench *b, const host_csr *A)
{
    const char *which = option_text(b->options, "galerkin");
    const bool is_first = strcmp(which, "AP") == 0;
    if (!is_first && strcmp(which, "PtAP") != 0) {
        give_up("--galerkin is '%s'; it must be AP or PtAP", which);
    }
    const host_csr drawn = prolongation_matrix(b->memory, A);
    const host_csr P = rounded_csr(b->memory, b->type, &drawn);
    if (is_first) return (factors){*A, P};
    const host_csr AP =
        reference_sparse_product(b->memory, 1, A, &P, 0, NULL, 1, rocsparse_direction_row).matrix;
    return (factors){reference_transpose(b->memory, &P), rounded_csr(b->memory, b->type, &AP)};
}

static factors factors_of(bench *b)
{
    const host_csr *A = bench_matrix(b);
    if (option_given(b->options, "galerkin")) return galerkin_factors(b, A);
    return (factors){*A, right_factor(b, A)};
}

static bool is_plain(const bench *b, const char *option)
{
    return bench_operation(b, option) == rocsparse_operation_none;
}

/* Where that option transposes the factor, stores the matrix of which it is the transpose. */
static void store_transposed(bench *b, const char *option, const host_csr *factor,
                             stored_matrix *stored)
{
    if (is_plain(b, option)) return;
    const host_csr T = reference_transpose(b->memory, factor);
    const bool conjugates = bench_operation(b, option) == rocsparse_operation_conjugate_transpose;
    for (int64_t entry = 0; conjugates && entry < T.nnz; ++entry) {
        T.values[entry] = conj(T.values[entry]);
    }
    *stored = upload_matrix(b->memory, &T, stored->layout);
}

static combination new_product(bench *b, rocsparse_format format)
{
    const factors F = factors_of(b);
    combination P = {.b = b, .alpha = bench_scalar(b, "alpha")};
    const host_csr A = upload_operand(b, &F.left, bench_layout(b, format, "indexbaseA"), &P.A);
    const host_csr B = upload_operand(b, &F.right, bench_layout(b, format, "indexbaseB"), &P.B);
    store_transposed(b, "transposeA", &F.left, &P.A);
    store_transposed(b, "transposeB", &F.right, &P.B);
    P.C = poisoned_csr(b->memory, A.rows, B.cols, bench_layout(b, format, "indexbaseC"));
    P.D = P.C;
    host_csr D = {0};
    if (option_given(b->options, "beta")) {
        const host_csr unit = banded_matrix(b->memory, F.left.rows, F.right.cols, 1, &(int64_t){0});
        for (int64_t entry = 0; entry < unit.nnz; ++entry) {
            unit.values[entry] = 1;
        }
        D = upload_operand(b, &unit, bench_layout(b, format, "indexbaseD"), &P.D);
        P.beta = bench_scalar(b, "beta");
    }
    const int64_t side = format == rocsparse_format_bsr ? P.A.layout.block_rows : 1;
    b->counts_flops = true;
    b->flops = 2 * count_terms(&A, &B) * (double)(side * side * side);
    if (!b->verifies) return P;
    P.expected = reference_sparse_product(b->memory, option_real(b->options, "alpha"), &A, &B,
                                          option_real(b->options, "beta"), P.beta ? &D : NULL, side,
                                          P.A.layout.block_order);
    return P;
}

static void run(bench *b, rocsparse_format format, bool reuses_pattern)
{
    job j = {.P = new_product(b, format)};
    j.A = bench_spmat_descr(b, &j.P.A);
    j.B = bench_spmat_descr(b, &j.P.B);
    j.D = bench_spmat_descr(b, &j.P.D);
    j.C = new_spmat_descr(b->memory, &j.P.C);
    run_stage(&j, rocsparse_spgemm_stage_buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    const double start = seconds_now();
    run_stage(&j, rocsparse_spgemm_stage_nnz);
    if (!reuses_pattern) add_measure(b, "analysis_msec", 1e3 * (seconds_now() - start));
    must(rocsparse_spmat_get_size(j.C, &j.P.C.rows, &j.P.C.cols, &j.P.C.nnz));
    poison_entries(b->memory, &j.P.C, j.P.C.nnz);
    j.C = new_spmat_descr(b->memory, &j.P.C);
    run_stage(&j, rocsparse_spgemm_stage_buffer_size); /* AMD's library needs it of each C */

    b->shows_analysis = reuses_pattern;
    if (reuses_pattern) b->analysis = time_calls(b, find_pattern, &j);
    b->time = time_calls(b, reuses_pattern ? find_values : run_all_stages, &j);
    b->bytes = stored_bytes(&j.P.A) + stored_bytes(&j.P.B) + stored_bytes(&j.P.C) +
               (j.P.beta ? stored_bytes(&j.P.D) : 0);
    expect_none(b, combination_difference(&j.P, &j.P.C));
    /* The linked peers take no transposed factors. */
    if (is_plain(b, "transposeA") && is_plain(b, "transposeB"))
        time_peer(b, reuses_pattern ? "sparse_product_reuse" : "sparse_product", &j.P);
    add_combination_columns(&j.P);
    add_integer(b, format == rocsparse_format_bsr ? "Kb" : "K",
                is_plain(b, "transposeA") ? j.P.A.cols : j.P.A.rows);
    add_integer(b, format == rocsparse_format_bsr ? "nnzb_D" : "nnz_D", j.P.D.nnz);
    add_real(b, "beta", option_real(b->options, "beta"));
    add_integer(b, "matrix_bytes", (int64_t)b->bytes);
}

static void run_csr(bench *b)
{
    run(b, rocsparse_format_csr, false);
}

static void run_reuse(bench *b)
{
    run(b, rocsparse_format_csr, true);
}

static void run_bsr(bench *b)
{
    run(b, rocsparse_format_bsr, false);
}

BENCH_ROUTINE(csrgemm, run_csr, "C = alpha A B + beta I in CSR, all stages")
BENCH_ROUTINE(csrgemm_reuse, run_reuse, "the same, but only the values")
BENCH_ROUTINE(bsrgemm, run_bsr, "C = alpha A B + beta I in BSR, all stages")
