/* B is A's transpose, or A itself if that is not square. Beta is 1 unless it is given. */
#include "bench/routines/combine.h"
#include "bench/text.h"
#include "reference/formats.h"

typedef struct {
    combination P;
    rocsparse_mat_descr A, B, C;
    rocsparse_int nnz_C;
} job;

#define SIZES(j) (j)->P.C.rows, (j)->P.C.cols
#define BLOCK_SIZES(j) (j)->P.C.layout.block_order, SIZES(j), (j)->P.C.layout.block_rows
#define PATTERN(j, M) (j)->M, (j)->P.M.nnz, (j)->P.M.offsets, (j)->P.M.col_indices
#define ENTRIES(j, M) (j)->P.M.values, (j)->P.M.offsets, (j)->P.M.col_indices
#define COUNTED(j) PATTERN(j, A), PATTERN(j, B), (j)->C, (j)->P.C.offsets, &(j)->nnz_C
#define ADDED(j)                                                                          \
    (j)->P.alpha, (j)->A, (j)->P.A.nnz, ENTRIES(j, A), (j)->P.beta, (j)->B, (j)->P.B.nnz, \
        ENTRIES(j, B), (j)->C, ENTRIES(j, C)

static bool has_blocks(const job *j)
{
    return j->P.C.layout.format == rocsparse_format_bsr;
}

static void count(job *j)
{
    rocsparse_handle handle = j->P.b->handle;
    must(has_blocks(j) ? rocsparse_bsrgeam_nnzb(handle, BLOCK_SIZES(j), COUNTED(j))
                       : rocsparse_csrgeam_nnz(handle, SIZES(j), COUNTED(j)));
}

static void count_and_add(void *data)
{
    job *j = data;
    const bench *b = j->P.b;
    count(j);
    if (has_blocks(j)) {
        TYPED(b->type, bsrgeam, b->handle, BLOCK_SIZES(j), ADDED(j));
    } else {
        TYPED(b->type, csrgeam, b->handle, SIZES(j), ADDED(j));
    }
}

static matrix_layout layout_of(bench *b, rocsparse_format format, const char *base)
{
    matrix_layout layout = bench_csr_layout(b, base);
    layout.format = format;
    layout.block_cols = layout.block_rows;
    return layout;
}

static void run(bench *b, rocsparse_format format)
{
    const host_csr *left = bench_matrix(b);
    const host_csr right = left->rows == left->cols ? reference_transpose(b->memory, left) : *left;
    const double beta = option_given(b->options, "beta") ? option_real(b->options, "beta") : 1;
    job j = {
        .P = {.b = b,
              .alpha = bench_scalar(b, "alpha"),
              .beta = new_scalar(b->memory, b->type, rocsparse_pointer_mode_host, beta)},
        .A = bench_mat_descr(b, "indexbaseA"),
        .B = bench_mat_descr(b, "indexbaseB"),
        .C = bench_mat_descr(b, "indexbaseC"),
    };
    const host_csr A = upload_operand(b, left, layout_of(b, format, "indexbaseA"), &j.P.A);
    const host_csr B = upload_operand(b, &right, layout_of(b, format, "indexbaseB"), &j.P.B);
    j.P.C = poisoned_csr(b->memory, A.rows, A.cols, layout_of(b, format, "indexbaseC"));
    const double start = seconds_now();
    count(&j);
    if (has_blocks(&j)) add_measure(b, "analysis_msec", 1e3 * (seconds_now() - start));
    poison_entries(b->memory, &j.P.C, j.nnz_C);
    b->time = time_calls(b, count_and_add, &j);

    const int64_t side = has_blocks(&j) ? j.P.C.layout.block_rows : 1;
    b->counts_flops = true;
    b->flops = (double)((A.nnz + B.nnz + j.P.C.nnz) * side * side);
    /* The count reads the patterns, and the sum reads everything. */
    const int64_t indices = A.nnz + B.nnz + 2 * A.rows;
    b->bytes = (double)indices * sizeof(rocsparse_int) + stored_bytes(&j.P.A) +
               stored_bytes(&j.P.B) + stored_bytes(&j.P.C);
    if (b->verifies) {
        j.P.expected = reference_sparse_sum(b->memory, option_real(b->options, "alpha"), &A, beta,
                                            &B, side * side);
    }
    expect_none(b, combination_difference(&j.P, &j.P.C));
    time_peer(b, "sparse_sum", &j.P);
    add_combination_columns(&j.P);
    add_real(b, "beta", beta);
}

static void run_csr(bench *b)
{
    run(b, rocsparse_format_csr);
}

static void run_bsr(bench *b)
{
    run(b, rocsparse_format_bsr);
}

BENCH_ROUTINE(csrgeam, run_csr, "C = alpha A + beta A' in CSR, count and sum")
BENCH_ROUTINE(bsrgeam, run_bsr, "the same in BSR")
