/* The generic routines that keep their inputs and their plan in a descriptor of their own. */
#include "bench/routines/combine.h"
#include "bench/routines/mv.h"
#include "bench/routines/product.h"
#include "bench/routines/solve.h"
#include "reference/formats.h"

typedef struct job {
    bench *b;
    void *descr;
    rocsparse_spmat_descr A, B, C;
    void *x, *y; /* descriptors of dense vectors or matrices */
    const void *alpha, *beta;
    /* With `size`, asks for the stage's buffer size; without, runs the stage. */
    rocsparse_status (*call)(const struct job *, bool is_analysis, size_t *size);
    void *buffer;
} job;

#define SET_INPUT(j, routine, input, value)                                             \
    must(rocsparse_##routine##_set_input((j).b->handle, (j).descr,                      \
                                         rocsparse_##routine##_input_##input, &(value), \
                                         sizeof(value), NULL))
#define SET_SCALAR(j, routine, name)                                                          \
    must(rocsparse_##routine##_set_input((j).b->handle, (j).descr,                            \
                                         rocsparse_##routine##_input_scalar_##name, (j).name, \
                                         sizeof(void *), NULL))

/* What rookSPARSE has defaults for, and AMD's library must be told. */
#define SET_TYPES(j, routine)                                 \
    do {                                                      \
        SET_INPUT(j, routine, scalar_datatype, (j).b->type);  \
        SET_INPUT(j, routine, compute_datatype, (j).b->type); \
    } while (0)

static void analyse(void *data)
{
    const job *j = data;
    must(j->call(j, true, NULL));
}

static void compute(void *data)
{
    const job *j = data;
    must(j->call(j, false, NULL));
}

static void make_room(job *j, bool for_analysis)
{
    size_t size = 0;
    must(j->call(j, for_analysis, &size));
    if (size <= j->b->buffer_size) return;
    j->b->buffer_size = size;
    j->buffer = poisoned_buffer(j->b->memory, size);
}

static void time_compute(job *j)
{
    make_room(j, false);
    j->b->time = time_calls(j->b, compute, j);
}

static void time_stages(job *j)
{
    make_room(j, true);
    j->b->analysis = time_analysis(j->b, analyse, j);
    time_compute(j);
}

static rocsparse_status call_spmv(const job *j, bool is_analysis, size_t *size)
{
    const bench *b = j->b;
    const rocsparse_v2_spmv_stage stage =
        is_analysis ? rocsparse_v2_spmv_stage_analysis : rocsparse_v2_spmv_stage_compute;
    if (size)
        return rocsparse_v2_spmv_buffer_size(b->handle, j->descr, j->A, j->x, j->y, stage, size,
                                             NULL);
    return rocsparse_v2_spmv(b->handle, j->descr, j->alpha, j->A, j->x, j->beta, j->y, stage,
                             b->buffer_size, j->buffer, NULL);
}

static void run_spmv(bench *b)
{
    const rocsparse_format format = bench_format_or_csr(b);
    const mv_operands P = new_mv_operands(b, upload_input(b, format, input_type(b)));
    job j = {b,
             new_spmv_descr(b->memory),
             bench_spmat_descr(b, &P.A),
             .x = new_dnvec_descr(b->memory, P.A.layout.value_type, P.x_size, P.x),
             .y = new_dnvec_descr(b->memory, P.y_type, P.y_size, P.y),
             P.alpha,
             P.beta,
             call_spmv};
    const rocsparse_spmv_alg algorithm = (rocsparse_spmv_alg)option_integer(b->options, "spmv_alg");
    SET_INPUT(j, spmv, alg, algorithm);
    SET_INPUT(j, spmv, operation, P.operation);
    SET_TYPES(j, spmv);
    time_stages(&j);
    expect_none(b, mv_difference(b, &P, compute, &j));
    b->peer_algorithms = spmv_algorithms(P.A.layout.format);
    time_peer(b, "mv", &P);
    add_mv_columns(b, &P);
}

static rocsparse_status call_sptrsv(const job *j, bool is_analysis, size_t *size)
{
    const bench *b = j->b;
    const rocsparse_sptrsv_stage stage =
        is_analysis ? rocsparse_sptrsv_stage_analysis : rocsparse_sptrsv_stage_compute;
    if (size)
        return rocsparse_sptrsv_buffer_size(b->handle, j->descr, j->A, j->x, j->y, stage, size,
                                            NULL);
    return rocsparse_sptrsv(b->handle, j->descr, j->A, j->x, j->y, stage, b->buffer_size, j->buffer,
                            NULL);
}

static rocsparse_status call_sptrsm(const job *j, bool is_analysis, size_t *size)
{
    const bench *b = j->b;
    const rocsparse_sptrsm_stage stage =
        is_analysis ? rocsparse_sptrsm_stage_analysis : rocsparse_sptrsm_stage_compute;
    if (size)
        return rocsparse_sptrsm_buffer_size(b->handle, j->descr, j->A, j->x, j->y, stage, size,
                                            NULL);
    return rocsparse_sptrsm(b->handle, j->descr, j->A, j->x, j->y, stage, b->buffer_size, j->buffer,
                            NULL);
}

static solve_operands new_system(bench *b, int64_t sides)
{
    return new_solve_operands(b, bench_layout(b, bench_format(b), "indexbaseA"), sides,
                              (rocsparse_order)option_integer(b->options, "order"));
}

static void measure_solve(job *j, const solve_operands *P, const char *peer_job)
{
    j->A = bench_spmat_descr(j->b, &P->A);
    time_stages(j);
    expect_none(j->b, solve_difference(j->b, P));
    add_solve_columns(j->b, P);
    time_peer(j->b, peer_job, P);
}

static void run_sptrsv(bench *b)
{
    const solve_operands P = new_system(b, 1);
    rocsparse_sptrsv_descr descr = NULL;
    must(rocsparse_create_sptrsv_descr(&descr));
    job j = {b,
             descr,
             .x = new_dnvec_descr(b->memory, b->type, P.scalar.rows, P.B),
             .y = new_dnvec_descr(b->memory, b->type, P.scalar.rows, P.X),
             P.alpha,
             .call = call_sptrsv};
    SET_INPUT(j, sptrsv, operation, P.operation);
    SET_INPUT(j, sptrsv, alg, (rocsparse_sptrsv_alg){rocsparse_sptrsv_alg_default});
    SET_INPUT(j, sptrsv, analysis_policy,
              (rocsparse_analysis_policy){rocsparse_analysis_policy_force});
    SET_TYPES(j, sptrsv);
    SET_SCALAR(j, sptrsv, alpha);
    measure_solve(&j, &P, "spsv");
    add_integer(b, "bdim_A", P.A.layout.format == rocsparse_format_bsr ? P.A.layout.block_rows : 1);
    must(rocsparse_destroy_sptrsv_descr(descr));
}

static void run_sptrsm(bench *b)
{
    const solve_operands P = new_system(b, option_integer(b->options, "sizek"));
    const int64_t rows = P.scalar.rows;
    rocsparse_sptrsm_descr descr = NULL;
    must(rocsparse_create_sptrsm_descr(&descr));
    job j = {b,
             descr,
             .x = new_dnmat_descr(b->memory, b->type, rows, P.sides, P.ld, P.order, P.B),
             .y = new_dnmat_descr(b->memory, b->type, rows, P.sides, P.ld, P.order, P.X),
             P.alpha,
             .call = call_sptrsm};
    SET_INPUT(j, sptrsm, operation_A, P.operation);
    SET_INPUT(j, sptrsm, operation_X, (rocsparse_operation){rocsparse_operation_none});
    SET_INPUT(j, sptrsm, alg, (rocsparse_sptrsm_alg){rocsparse_sptrsm_alg_default});
    SET_INPUT(j, sptrsm, analysis_policy,
              (rocsparse_analysis_policy){rocsparse_analysis_policy_force});
    SET_TYPES(j, sptrsm);
    SET_SCALAR(j, sptrsm, alpha);
    measure_solve(&j, &P, "spsm");
    must(rocsparse_destroy_sptrsm_descr(descr));
}

static rocsparse_status call_spgeam(const job *j, bool is_analysis, size_t *size)
{
    const bench *b = j->b;
    const rocsparse_spgeam_stage stage =
        is_analysis ? rocsparse_spgeam_stage_analysis : rocsparse_spgeam_stage_compute;
    if (size)
        return rocsparse_spgeam_buffer_size(b->handle, j->descr, j->A, j->B, j->C, stage, size,
                                            NULL);
    return rocsparse_spgeam(b->handle, j->descr, j->A, j->B, j->C, stage, b->buffer_size, j->buffer,
                            NULL);
}

/* A descriptor takes only one analysis. */
static void analyse_spgeam_afresh(void *data)
{
    job *j = data;
    rocsparse_spgeam_descr descr = NULL;
    if (j->descr) must(rocsparse_destroy_spgeam_descr(j->descr));
    must(rocsparse_create_spgeam_descr(&descr));
    j->descr = descr;
    SET_INPUT(*j, spgeam, operation_A, (rocsparse_operation){rocsparse_operation_none});
    SET_INPUT(*j, spgeam, operation_B, (rocsparse_operation){rocsparse_operation_none});
    SET_INPUT(*j, spgeam, alg, (rocsparse_spgeam_alg){rocsparse_spgeam_alg_default});
    SET_TYPES(*j, spgeam);
    SET_SCALAR(*j, spgeam, alpha);
    SET_SCALAR(*j, spgeam, beta);
    make_room(j, true);
    analyse(j);
}

/* The operands are those of csrgeam. */
static void run_spgeam(bench *b)
{
    const host_csr *A = bench_matrix(b);
    const host_csr B = A->rows == A->cols ? reference_transpose(b->memory, A) : *A;
    const double beta = option_given(b->options, "beta") ? option_real(b->options, "beta") : 1;
    combination P = {
        .b = b,
        .A = upload_matrix(b->memory, A, bench_layout(b, rocsparse_format_csr, "indexbaseA")),
        .B = upload_matrix(b->memory, &B, bench_layout(b, rocsparse_format_csr, "indexbaseB")),
        .C = poisoned_csr(b->memory, A->rows, A->cols,
                          bench_layout(b, rocsparse_format_csr, "indexbaseC")),
    };
    job j = {b,
             NULL,
             bench_spmat_descr(b, &P.A),
             bench_spmat_descr(b, &P.B),
             .alpha = bench_scalar(b, "alpha"),
             new_scalar(b->memory, b->type, rocsparse_pointer_mode_host, beta),
             call_spgeam};
    b->analysis = time_calls(b, analyse_spgeam_afresh, &j);
    must(rocsparse_spgeam_get_output(b->handle, j.descr, rocsparse_spgeam_output_nnz, &P.C.nnz,
                                     sizeof P.C.nnz, NULL));
    poison_entries(b->memory, &P.C, P.C.nnz);
    j.C = new_spmat_descr(b->memory, &P.C);
    time_compute(&j);
    must(rocsparse_destroy_spgeam_descr(j.descr));

    b->shows_analysis = b->counts_flops = true;
    b->flops = (double)(P.A.nnz + P.B.nnz + P.C.nnz);
    b->bytes = stored_bytes(&P.A) + stored_bytes(&P.B) + stored_bytes(&P.C);
    if (b->verifies) {
        P.expected =
            reference_sparse_sum(b->memory, option_real(b->options, "alpha"), A, beta, &B, 1);
    }
    expect_none(b, combination_difference(&P, &P.C));
    add_combination_columns(&P);
    add_real(b, "beta", beta);
}

BENCH_ROUTINE(v2_spmv, run_spmv, "y = alpha op(A) x + beta y in --format, with a descriptor")
BENCH_ROUTINE(sptrsv, run_sptrsv, "solve with a triangle in --formatA, with a descriptor")
BENCH_ROUTINE(sptrsm, run_sptrsm, "the same for --sizek right-hand sides")
BENCH_ROUTINE(spgeam, run_spgeam, "C = alpha A + beta A' in CSR, with its analysis apart")
