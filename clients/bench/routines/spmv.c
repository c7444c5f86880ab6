#include "bench/routines/mv.h"
#include "bench/routines/product.h"

typedef struct {
    const bench *b;
    mv_operands P;
    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr x, y;
    rocsparse_spmv_alg algorithm;
    size_t buffer_size;
    void *buffer;
} job;

static void run_stage(job *j, rocsparse_spmv_stage stage)
{
    must(rocsparse_spmv(j->b->handle, j->P.operation, j->P.alpha, j->A, j->x, j->P.beta, j->y,
                        j->b->type, j->algorithm, stage, &j->buffer_size, j->buffer));
}

static void analyse(void *data)
{
    job *j = data;
    freeze_if_asked(j->b, j->A);
    run_stage(j, rocsparse_spmv_stage_preprocess);
}

static void multiply(void *j)
{
    run_stage(j, rocsparse_spmv_stage_compute);
}

/* New arrays make any library analyse again. */
static void analyse_afresh(void *data)
{
    job *j = data;
    const stored_matrix *A = &j->P.A;
    must(rocsparse_csr_set_pointers(j->A, A->offsets, A->col_indices, A->values));
    run_stage(j, rocsparse_spmv_stage_buffer_size);
    analyse(j);
}

static job new_job(bench *b, rocsparse_format format)
{
    job j = {b, .P = new_mv_operands(b, upload_input(b, format, input_type(b)))};
    j.A = bench_spmat_descr(b, &j.P.A);
    j.x = new_dnvec_descr(b->memory, j.P.A.layout.value_type, j.P.x_size, j.P.x);
    j.y = new_dnvec_descr(b->memory, j.P.y_type, j.P.y_size, j.P.y);
    j.algorithm = (rocsparse_spmv_alg)option_integer(b->options, "spmv_alg");
    run_stage(&j, rocsparse_spmv_stage_buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size = j.buffer_size);
    add_mv_columns(b, &j.P);
    return j;
}

static void run(bench *b, rocsparse_format format)
{
    job j = new_job(b, format);
    if (!option_given(b->options, "no-stage-analysis")) b->analysis = time_analysis(b, analyse, &j);
    b->time = time_calls(b, multiply, &j);
    expect_none(b, mv_difference(b, &j.P, multiply, &j));
    b->peer_algorithms = spmv_algorithms(format);
    time_peer(b, "mv", &j.P);
}

static void run_analysis(bench *b)
{
    job j = new_job(b, rocsparse_format_csr);
    b->time = time_calls(b, analyse_afresh, &j);
    b->flops = b->bytes = 0;
    expect_none(b, mv_difference(b, &j.P, multiply, &j));
}

static void run_csr(bench *b)
{
    run(b, rocsparse_format_csr);
}

static void run_csc(bench *b)
{
    run(b, rocsparse_format_csc);
}

static void run_coo(bench *b)
{
    run(b, rocsparse_format_coo);
}

static void run_coo_aos(bench *b)
{
    run(b, rocsparse_format_coo_aos);
}

static void run_ell(bench *b)
{
    run(b, rocsparse_format_ell);
}

static void run_sell(bench *b)
{
    if (!library_is_foreign) {
        run(b, rocsparse_format_sell);
        return;
    }
    /* AMD's library has this format in the newer routine only. */
    options *set = host_allocate(b->memory, 1, sizeof *set);
    *set = *b->options;
    set_option(set, "formatA", arena_text(b->memory, "%d", rocsparse_format_sell));
    b->options = set;
    run_as(b, "v2_spmv");
}

static void run_bsr(bench *b)
{
    run(b, rocsparse_format_bsr);
}

BENCH_ROUTINE(csrmv, run_csr, "y = alpha op(A) x + beta y, in CSR")
BENCH_ROUTINE(csrmv_analysis, run_analysis, "the analysis for csrmv alone")
BENCH_ROUTINE(cscmv, run_csc, "y = alpha op(A) x + beta y, in CSC")
BENCH_ROUTINE(coomv, run_coo, "y = alpha op(A) x + beta y, in COO")
BENCH_ROUTINE(coomv_aos, run_coo_aos, "y = alpha op(A) x + beta y, in COO AoS")
BENCH_ROUTINE(ellmv, run_ell, "y = alpha op(A) x + beta y, in ELL")
BENCH_ROUTINE(sellmv, run_sell, "y = alpha op(A) x + beta y, in sliced ELL")
BENCH_ROUTINE(bsrmv, run_bsr, "y = alpha op(A) x + beta y, in BSR")
