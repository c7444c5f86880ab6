/* The generic factorisations, of --batch_count copies of the matrix. */
#include "bench/routines/factor_batch.h"
#include "reference/factor.h"

static size_t member_bytes(const bench *b, const factor_batch *batch)
{
    return (size_t)batch->first.scalar.nnz * value_size(b->type);
}

factor_operands batch_member(const bench *b, const factor_batch *batch, int64_t member)
{
    factor_operands P = batch->first;
    P.A.values = (char *)P.A.values + (size_t)member * member_bytes(b, batch);
    return P;
}

timing time_factor_batch(const bench *b, const factor_batch *batch, void (*factorise)(void *),
                         void *job)
{
    factor_operands all = batch->first;
    all.scalar.nnz *= batch->count; /* the values to restore */
    return time_factorisation(b, &all, factorise, job);
}

static factor_batch upload_batch(bench *b, bool is_lower)
{
    factor_batch batch = {{.is_cholesky = is_lower}, option_integer(b->options, "batch_count")};
    factor_operands *P = &batch.first;
    P->A = upload_square(b, bench_layout(b, bench_format_or_csr(b), "indexbaseA"), &P->scalar);
    const size_t bytes = member_bytes(b, &batch);
    P->first_values = poisoned_values(b->memory, b->type, batch.count * P->scalar.nnz);
    for (size_t member = 0; member < (size_t)batch.count; ++member) {
        must_hip(hipMemcpy((char *)P->first_values + member * bytes, P->A.values, bytes,
                           hipMemcpyDeviceToDevice));
    }
    P->A.values = poisoned_values(b->memory, b->type, batch.count * P->scalar.nnz);
    return batch;
}

typedef enum {
    SPILU0,
    SPIC0,
    SPILDLT0
} routine;

typedef struct {
    bench *b;
    routine routine;
    rocsparse_spmat_descr A;
    void *descr;
    size_t buffer_size;
    void *buffer;
} job;

/* Calls the job's routine whose name ends in `end`. All three give their enumerations the same
 * numbers. */
#define CALL(j, end, ...)                                                                   \
    must((j)->routine == SPILU0  ? rocsparse_spilu0##end((j)->b->handle, __VA_ARGS__, NULL) \
         : (j)->routine == SPIC0 ? rocsparse_spic0##end((j)->b->handle, __VA_ARGS__, NULL)  \
                                 : rocsparse_spildlt0##end((j)->b->handle, __VA_ARGS__, NULL))

static void start_afresh(job *j)
{
    if (j->descr) CALL(j, _descr_destroy, j->descr);
    CALL(j, _descr_create, (void *)&j->descr);
    const rocsparse_analysis_policy policy = rocsparse_analysis_policy_force;
    const int algorithm = rocsparse_spilu0_alg_default;
    CALL(j, _set_input, j->descr, (int)rocsparse_spilu0_input_alg, &algorithm, sizeof algorithm);
    CALL(j, _set_input, j->descr, (int)rocsparse_spilu0_input_analysis_policy, &policy,
         sizeof policy);
    CALL(j, _set_input, j->descr, (int)rocsparse_spilu0_input_compute_datatype, &j->b->type,
         sizeof j->b->type);
}

static void make_buffer(job *j, int stage)
{
    CALL(j, _buffer_size, j->descr, j->A, j->A, stage, &j->buffer_size);
    j->buffer = j->buffer_size ? poisoned_buffer(j->b->memory, j->buffer_size) : NULL;
}

/* A descriptor takes only one analysis. */
static void analyse(void *data)
{
    job *j = data;
    start_afresh(j);
    CALL(j, , j->descr, j->A, j->A, (int)rocsparse_spilu0_stage_analysis, j->buffer_size,
         j->buffer);
}

static void factorise(void *data)
{
    const job *j = data;
    CALL(j, , j->descr, j->A, j->A, (int)rocsparse_spilu0_stage_compute, j->buffer_size, j->buffer);
}

/* `position` is the member's singularity. */
static void verify(const job *j, factor_operands P, int64_t position)
{
    bench *b = j->b;
    const matrix_layout layout = P.A.layout;
    if (position >= 0) {
        const int64_t side = layout.format == rocsparse_format_bsr ? layout.block_rows : 1;
        P.reported_rows = (position - layout.base + 1) * side;
        add_note(b, arena_text(b->memory, "the library reports pivot %lld", (long long)position));
    }
    if (j->routine != SPILDLT0) {
        expect_none(b, factorisation_difference(b, &P));
    } else if (b->verifies && position < 0) {
        const number *factors = download_values(b->memory, b->type, P.scalar.nnz, P.A.values);
        expect_none(b, ldl_difference(b->memory, b->type, &P.scalar, factors));
    } else if (b->verifies) {
        leave_unverified(b, "the factorisation breaks down");
    }
}

static void run(bench *b, routine chosen)
{
    const factor_batch batch = upload_batch(b, chosen != SPILU0);
    const stored_matrix *A = &batch.first.A;
    job j = {b, chosen, .A = new_spmat_descr(b->memory, A)};
    must(rocsparse_csr_set_strided_batch(j.A, (rocsparse_int)batch.count, 0,
                                         batch.first.scalar.nnz));
    start_afresh(&j);
    make_buffer(&j, rocsparse_spilu0_stage_analysis);
    b->shows_analysis = true;
    b->analysis = time_calls(b, analyse, &j);
    make_buffer(&j, rocsparse_spilu0_stage_compute);
    b->buffer_size = j.buffer_size;
    b->time = time_factor_batch(b, &batch, factorise, &j);
    const double value_bytes = (double)member_bytes(b, &batch);
    b->bytes = (stored_bytes(A) + (2 * (double)batch.count - 1) * value_bytes) /
               (chosen == SPILU0 ? 1 : 2);

    int64_t *positions = host_allocate(b->memory, batch.count, sizeof *positions);
    CALL(&j, _get_output, j.descr, (int)rocsparse_spilu0_output_singularity_position, positions,
         sizeof *positions);
    must_hip(hipDeviceSynchronize());
    CALL(&j, _descr_destroy, j.descr);
    verify(&j, batch.first, positions[0]);
    const int64_t last = batch.count - 1;
    if (last > 0) verify(&j, batch_member(b, &batch, last), positions[last]);

    const bool has_blocks = A->layout.format == rocsparse_format_bsr;
    add_integer(b, "M", A->rows);
    add_integer(b, has_blocks ? "nnzb_A" : "nnz_A", A->nnz);
    if (has_blocks) add_integer(b, "bdim_A", A->layout.block_rows);
    add_integer(b, "batch_count", batch.count);
    if (chosen != SPILDLT0) time_peer(b, "factor_batch", &batch);
}

static void run_spilu0(bench *b)
{
    run(b, SPILU0);
}

static void run_spic0(bench *b)
{
    run(b, SPIC0);
}

static void run_spildlt0(bench *b)
{
    run(b, SPILDLT0);
}

BENCH_ROUTINE(spilu0, run_spilu0, "incomplete LU factorisation of a batch, in CSR or BSR")
BENCH_ROUTINE(spic0, run_spic0, "incomplete Cholesky factorisation of a batch, in CSR or BSR")
BENCH_ROUTINE(spildlt0, run_spildlt0, "incomplete LDL factorisation of a batch, in CSR")
