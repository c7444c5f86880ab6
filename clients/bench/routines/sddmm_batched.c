/* A batch of sampled products, each on its own copy of one matrix. */
#include "bench/routines/product.h"

typedef struct {
    bench *b;
    mm_operands P;
    int64_t count;
    rocsparse_dnmat_descr A, B;
    rocsparse_spmat_descr C;
    rocsparse_sddmm_alg algorithm;
    void *buffer;
} job;

#define OPERANDS(j)                                                                       \
    (j)->b->handle, (j)->P.A.operation, (j)->P.B.operation, (j)->P.alpha, (j)->A, (j)->B, \
        (j)->P.beta, (j)->C, (j)->b->type, (j)->algorithm

static void multiply(void *data)
{
    const job *j = data;
    must(rocsparse_sddmm(OPERANDS(j), j->buffer));
}

static void *repeated(const job *j, const void *array, size_t bytes)
{
    if (!array) return NULL;
    char *copies = poisoned_buffer(j->b->memory, (size_t)j->count * bytes);
    for (size_t i = 0; i < (size_t)j->count; ++i) {
        must_hip(hipMemcpy(copies + i * bytes, array, bytes, hipMemcpyDeviceToDevice));
    }
    return copies;
}

/* The members share their offsets. */
static void make_batch(job *j)
{
    stored_matrix *S = &j->P.S;
    const rocsparse_format format = S->layout.format;
    const size_t index_bytes = (size_t)S->nnz * index_size(S->layout.index_type) *
                               (format == rocsparse_format_coo_aos ? 2 : 1);
    S->row_indices = repeated(j, S->row_indices, index_bytes);
    S->col_indices = repeated(j, S->col_indices, index_bytes);
    S->values = repeated(j, S->values, (size_t)S->nnz * value_size(j->b->type));
    j->C = bench_spmat_descr(j->b, S);
    const rocsparse_int count = (rocsparse_int)j->count;
    switch (format) {
    case rocsparse_format_csr: must(rocsparse_csr_set_strided_batch(j->C, count, 0, S->nnz)); break;
    case rocsparse_format_csc: must(rocsparse_csc_set_strided_batch(j->C, count, 0, S->nnz)); break;
    case rocsparse_format_ell: must(rocsparse_ell_set_strided_batch(j->C, count, S->nnz)); break;
    default: must(rocsparse_coo_set_strided_batch(j->C, count, S->nnz)); break;
    }
}

/* For each stored value, one more than its entry's place in CSR; 0 for padding. */
static const number *labels_as_stored(bench *b, const stored_matrix *S)
{
    host_csr H = *bench_matrix(b);
    H.values = host_allocate(b->memory, H.nnz, sizeof *H.values);
    for (int64_t i = 0; i < H.nnz; ++i) {
        H.values[i] = (double)(i + 1);
    }
    matrix_layout exact = S->layout;
    exact.value_type = rocsparse_datatype_f64_r;
    return download_values(b->memory, exact.value_type, S->nnz,
                           upload_matrix(b->memory, &H, exact).values);
}

static dense_view member_of(const dense_operand *A, int64_t member)
{
    dense_view view = A->host;
    view.values += member % A->batch_count * dense_size(A);
    return view;
}

static product_result expected_result(const job *j)
{
    bench *b = j->b;
    const mm_operands *P = &j->P;
    const int64_t size = j->count * P->S.nnz;
    const number *labels = labels_as_stored(b, &P->S);
    const rounded_vector expected = {size, host_allocate(b->memory, size, sizeof(number)),
                                     host_allocate(b->memory, size, sizeof(double))};
    for (int64_t member = 0; member < j->count; ++member) {
        const rounded_vector by_row =
            reference_sddmm(b->memory, scalar_value(b, P->alpha), member_of(&P->A, member),
                            member_of(&P->B, member), scalar_value(b, P->beta), bench_matrix(b));
        for (int64_t i = 0; i < P->S.nnz; ++i) {
            const int64_t entry = (int64_t)creal(labels[i]) - 1;
            if (entry < 0) continue;
            expected.values[member * P->S.nnz + i] = by_row.values[entry];
            expected.leeway[member * P->S.nnz + i] = by_row.leeway[entry];
        }
    }
    return (product_result){b->type, P->S.values,
                            download_values(b->memory, b->type, size, P->S.values), expected};
}

/* That of the option if it is given, and else `otherwise`. */
static int64_t count_of(const bench *b, const char *name, int64_t otherwise)
{
    return option_given(b->options, name) ? option_integer(b->options, name) : otherwise;
}

static void run(bench *b, rocsparse_format format)
{
    const int64_t depth = option_integer(b->options, "sizek");
    job j = {
        b,
        {bench_scalar(b, "alpha"), bench_scalar(b, "beta"), .S = upload_input(b, format, b->type)},
        count_of(b, "batch_count_C", option_integer(b->options, "batch_count")),
        .algorithm = (rocsparse_sddmm_alg)option_integer(b->options, "sddmm_alg")};
    mm_operands *P = &j.P;
    P->A = new_dense_operand(b, input_type(b), bench_operation(b, "transposeA"), "order", P->S.rows,
                             depth, count_of(b, "batch_count_A", j.count));
    P->B = new_dense_operand(b, input_type(b), bench_operation(b, "transposeB"), "orderB", depth,
                             P->S.cols, count_of(b, "batch_count_B", j.count));
    make_batch(&j);
    j.A = dense_descr(b, &P->A);
    j.B = dense_descr(b, &P->B);
    must(rocsparse_sddmm_buffer_size(OPERANDS(&j), &b->buffer_size));
    if (b->verifies) P->result = expected_result(&j);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    must(rocsparse_sddmm_preprocess(OPERANDS(&j), j.buffer));

    b->counts_flops = true;
    b->flops = 2.0 * (double)(depth * j.count) * (double)bench_matrix(b)->nnz;
    b->bytes = (double)j.count * stored_bytes(&P->S) + dense_bytes(&P->A) + dense_bytes(&P->B);
    b->time = time_calls(b, multiply, &j);
    expect_none(b, result_difference(b, &P->result, multiply, &j));

    add_operation(b, "transA", P->A.operation);
    add_operation(b, "transB", P->B.operation);
    add_integer(b, "M", P->S.rows);
    add_integer(b, "N", P->S.cols);
    add_integer(b, "K", depth);
    add_integer(b, "nnz_A", P->S.nnz);
    add_integer(b, "batch_count_A", P->A.batch_count);
    add_integer(b, "batch_count_B", P->B.batch_count);
    add_integer(b, "batch_count_C", j.count);
    add_scalars(b);
    add_text(b, "algorithm", j.algorithm == rocsparse_sddmm_alg_dense ? "dense" : "default");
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

BENCH_ROUTINE(sddmm_batched_csr, run_csr, "a batch of sampled products, in CSR")
BENCH_ROUTINE(sddmm_batched_csc, run_csc, "a batch of sampled products, in CSC")
BENCH_ROUTINE(sddmm_batched_coo, run_coo, "a batch of sampled products, in COO")
BENCH_ROUTINE(sddmm_batched_coo_aos, run_coo_aos, "a batch of sampled products, in COO AoS")
BENCH_ROUTINE(sddmm_batched_ell, run_ell, "a batch of sampled products, in ELL")
