#include "bench/routines/prune.h"
#include "reference/prune.h"

/* The tolerance goes by value, so its type differs from call to call. */
#define WITH_TOLERANCE(j, routine, ...)                                                         \
    must((j)->b->type == rocsparse_datatype_f32_r                                               \
             ? rocsparse_s##routine(__VA_ARGS__, *(float *)(j)->amount_typed)                   \
         : (j)->b->type == rocsparse_datatype_f64_r                                             \
             ? rocsparse_d##routine(__VA_ARGS__, *(double *)(j)->amount_typed)                  \
         : (j)->b->type == rocsparse_datatype_f32_c                                             \
             ? rocsparse_c##routine(__VA_ARGS__, *(rocsparse_float_complex *)(j)->amount_typed) \
             : rocsparse_z##routine(__VA_ARGS__, *(rocsparse_double_complex *)(j)->amount_typed))

static void count(prune_job *j)
{
    WITH_TOLERANCE(j, nnz_compress, j->b->handle, j->A.rows, j->descr_A, j->A.values, j->A.offsets,
                   j->buffer, &j->nnz_C);
}

static void fill(prune_job *j)
{
    WITH_TOLERANCE(j, csr2csr_compress, j->b->handle, j->A.rows, j->A.cols, j->descr_A, j->A.values,
                   j->A.offsets, j->A.col_indices, j->A.nnz, j->buffer, j->C.values, j->C.offsets,
                   j->C.col_indices);
}

static void run(bench *b)
{
    const stored_matrix A = bench_upload(b, bench_csr_layout(b, "indexbaseA"));
    prune_job j = new_prune_job(b, A, "alpha", "indexbaseA");
    j.buffer = poisoned_indices(b->memory, TYPED_INT, j.A.rows);
    time_count_and_fill(b, &j, count, fill);
    if (b->verifies) {
        const host_csr expected = reference_prune_csr(b->memory, b->type, b->input, j.amount);
        expect_csr(b, &expected, &j.C);
    }
    time_peer(b, "compress", &j);
    add_integer(b, "nnz_A", j.A.nnz);
    add_integer(b, "nnz_C", j.nnz_C);
}

BENCH_ROUTINE(csr2csr_compress, run, "drop the entries up to the tolerance --alpha")
