#include "bench/routines/product.h"

typedef struct {
    bench *b;
    mm_operands P;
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

/* One number for each entry, in the order that the format gives them. */
static const number *as_stored(bench *b, const stored_matrix *S, const number *values)
{
    host_csr H = *bench_matrix(b);
    H.values = (number *)values;
    matrix_layout exact = S->layout;
    exact.value_type = rocsparse_datatype_f64_c;
    return download_values(b->memory, exact.value_type, S->nnz,
                           upload_matrix(b->memory, &H, exact).values);
}

static product_result expected_result(bench *b, const mm_operands *P)
{
    const host_csr *H = bench_matrix(b);
    const rounded_vector by_row = reference_sddmm(b->memory, scalar_value(b, P->alpha), P->A.host,
                                                  P->B.host, scalar_value(b, P->beta), H);
    if (P->S.layout.format == rocsparse_format_csr)
        return (product_result){b->type, P->S.values, H->values, by_row};
    number *leeway = host_allocate(b->memory, H->nnz, sizeof *leeway);
    for (int64_t i = 0; i < H->nnz; ++i) {
        leeway[i] = by_row.leeway[i];
    }
    const rounded_vector expected = {P->S.nnz, (number *)as_stored(b, &P->S, by_row.values),
                                     host_allocate(b->memory, P->S.nnz, sizeof(double))};
    pack_values(rocsparse_datatype_f64_r, P->S.nnz, as_stored(b, &P->S, leeway), expected.leeway);
    return (product_result){b->type, P->S.values, as_stored(b, &P->S, H->values), expected};
}

static void run(bench *b)
{
    const options *set = b->options;
    static const char *const formats[] = {"coo", "coo_aos", "csr", "csc", "ell"};
    const rocsparse_format format = bench_format(b);
    if (format > rocsparse_format_ell) give_up("sddmm is timed on COO, COO AoS, CSR, CSC and ELL");
    const int64_t depth = option_integer(set, "sizek");
    job j = {
        b,
        {bench_scalar(b, "alpha"), bench_scalar(b, "beta"), .S = upload_input(b, format, b->type)},
        .algorithm = (rocsparse_sddmm_alg)option_integer(set, "sddmm_alg")};
    mm_operands *P = &j.P;
    P->A = new_dense_operand(b, input_type(b), bench_operation(b, "transposeA"), "order", P->S.rows,
                             depth, 1);
    P->B = new_dense_operand(b, input_type(b), bench_operation(b, "transposeB"), "orderB", depth,
                             P->S.cols, 1);
    if (b->verifies) P->result = expected_result(b, P);
    j.A = dense_descr(b, &P->A);
    j.B = dense_descr(b, &P->B);
    j.C = bench_spmat_descr(b, &P->S);
    must(rocsparse_sddmm_buffer_size(OPERANDS(&j), &b->buffer_size));
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    must(rocsparse_sddmm_preprocess(OPERANDS(&j), j.buffer));

    b->counts_flops = true;
    b->flops = 2.0 * (double)depth * (double)bench_matrix(b)->nnz;
    b->bytes = stored_bytes(&P->S) + dense_bytes(&P->A) + dense_bytes(&P->B);
    b->time = time_calls(b, multiply, &j);
    expect_none(b, result_difference(b, &P->result, multiply, &j));
    b->peer_algorithms = (algorithm_choice){"sddmm_alg", "01"};
    time_peer(b, "sddmm", P);

    add_text(b, "format", formats[format]);
    add_text(b, "algorithm", j.algorithm == rocsparse_sddmm_alg_dense ? "dense" : "default");
    add_operation(b, "transA", P->A.operation);
    add_operation(b, "transB", P->B.operation);
    add_integer(b, "M", P->S.rows);
    add_integer(b, "N", P->S.cols);
    add_integer(b, "K", depth);
    add_integer(b, "nnz_A", P->S.nnz);
    add_scalars(b);
}

BENCH_ROUTINE(sddmm, run, "C = alpha op(A) op(B) + beta C, at the entries of C")
