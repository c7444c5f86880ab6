#include "bench/routines/mv.h"
#include "common/hyb_fields.h"

typedef struct {
    const bench *b;
    stored_matrix A, back;
    rocsparse_mat_descr descr;
    rocsparse_hyb_mat hyb;
    rocsparse_hyb_partition partition;
    rocsparse_int user_width;
    mv_operands P;
    void *buffer;
} job;

static void to_hyb(void *data)
{
    const job *j = data;
    TYPED(j->b->type, csr2hyb, j->b->handle, j->A.rows, j->A.cols, j->descr, j->A.values,
          j->A.offsets, j->A.col_indices, j->hyb, j->user_width, j->partition);
}

static void to_csr(void *data)
{
    const job *j = data;
    TYPED(j->b->type, hyb2csr, j->b->handle, j->descr, j->hyb, j->back.values, j->back.offsets,
          j->back.col_indices, j->buffer);
}

static void multiply(void *data)
{
    const job *j = data;
    TYPED(j->b->type, hybmv, j->b->handle, j->P.operation, j->P.alpha, j->descr, j->hyb, j->P.x,
          j->P.beta, j->P.y);
}

static job convert(bench *b)
{
    job j = {
        .b = b,
        .A = bench_upload(b, bench_csr_layout(b, "indexbaseA")),
        .descr = bench_mat_descr(b, "indexbaseA"),
        .hyb = new_hyb_mat(b->memory),
        .partition = (rocsparse_hyb_partition)option_integer(b->options, "hybpart"),
        .user_width = (rocsparse_int)option_integer(b->options, "hybellwidth"),
    };
    /* csr2hyb refuses null arrays even where there are no entries. */
    if (j.A.nnz == 0) j.A.values = j.A.col_indices = j.A.offsets;
    to_hyb(&j);
    add_integer(b, "M", j.A.rows);
    add_integer(b, "N", j.A.cols);
    return j;
}

static double hyb_bytes(const job *j)
{
    const hyb_fields *H = fields_of(j->hyb);
    const double value = (double)value_size(j->b->type);
    return H->ell_nnz * (value + sizeof(rocsparse_int)) +
           H->coo_nnz * (value + 2 * sizeof(rocsparse_int));
}

static void run_csr2hyb(bench *b)
{
    job j = convert(b);
    b->time = time_calls(b, to_hyb, &j);
    b->bytes = stored_bytes(&j.A) + hyb_bytes(&j);
    if (b->verifies) {
        const int64_t width = reference_hyb_width(b->input, j.partition, j.user_width);
        expect_none(b, hyb_difference(b->memory, b->input, width, b->type, j.A.layout.base, j.hyb));
    }
    add_integer(b, "ell_nnz", fields_of(j.hyb)->ell_nnz);
    add_integer(b, "coo_nnz", fields_of(j.hyb)->coo_nnz);
}

static void run_hyb2csr(bench *b)
{
    job j = convert(b);
    j.back = poisoned_csr(b->memory, j.A.rows, j.A.cols, j.A.layout);
    poison_entries(b->memory, &j.back, j.A.nnz);
    must(rocsparse_hyb2csr_buffer_size(b->handle, j.descr, j.hyb, j.back.offsets, &b->buffer_size));
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    b->time = time_calls(b, to_csr, &j);
    b->bytes = stored_bytes(&j.A) + hyb_bytes(&j);
    if (b->verifies) expect_csr(b, b->input, &j.back);
    add_integer(b, "nnz_A", j.A.nnz);
}

static void run_hybmv(bench *b)
{
    static const char *const partitions[] = {"auto", "user", "max"};
    job j = convert(b);
    j.P = new_mv_operands(b, j.A);
    b->time = time_calls(b, multiply, &j);
    b->bytes += hyb_bytes(&j) - stored_bytes(&j.A);
    expect_none(b, mv_difference(b, &j.P, multiply, &j));
    add_integer(b, "nnz_A", j.A.nnz);
    add_real(b, "alpha", option_real(b->options, "alpha"));
    add_real(b, "beta", option_real(b->options, "beta"));
    add_text(b, "partition", partitions[j.partition]);
    const bool is_chosen = j.partition == rocsparse_hyb_partition_user;
    add_integer(b, is_chosen ? "ell_width" : "width", fields_of(j.hyb)->ell_width);
}

BENCH_ROUTINE(csr2hyb, run_csr2hyb, "CSR to HYB, by --hybpart")
BENCH_ROUTINE(hyb2csr, run_hyb2csr, "HYB to CSR")
BENCH_ROUTINE(hybmv, run_hybmv, "y = alpha op(A) x + beta y, in HYB")
