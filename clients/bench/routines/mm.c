/* The products of a sparse and a dense matrix. */
#include "bench/routines/product.h"
#include "reference/mv.h"

typedef struct {
    bench *b;
    mm_operands P;
    rocsparse_spmat_descr A;
    rocsparse_dnmat_descr B, C;
    rocsparse_mat_descr descr; /* for the typed routines */
    size_t buffer_size;
    void *buffer;
} job;

static rounded_vector expected_product(bench *b, const mm_operands *P, int64_t rows, int64_t cols)
{
    const host_csr padded = padded_csr(b->memory, bench_matrix(b), rows, cols);
    const int64_t size = dense_size(&P->C);
    const int64_t total = P->C.batch_count * size;
    const number alpha = scalar_value(b, P->alpha);
    const number beta = scalar_value(b, P->beta);
    if (total == size) {
        return reference_mm(b->memory, P->operation, alpha, &padded, P->B.host, beta, P->C.host,
                            size);
    }
    const rounded_vector all = {total, host_allocate(b->memory, total, sizeof(number)),
                                host_allocate(b->memory, total, sizeof(double))};
    dense_view B = P->B.host;
    dense_view C = P->C.host;
    for (int64_t start = 0; start < total; start += size) {
        const rounded_vector one =
            reference_mm(b->memory, P->operation, alpha, &padded, B, beta, C, size);
        for (int64_t i = 0; i < size; ++i) {
            all.values[start + i] = one.values[i];
            all.leeway[start + i] = one.leeway[i];
        }
        B.values += P->B.batch_count > 1 ? dense_size(&P->B) : 0;
        C.values += size;
    }
    return all;
}

/* Only the names that say so have batches by default. */
static int64_t batch_count(const bench *b, const char *name)
{
    const bool is_shared =
        option_given(b->options, "batch_count") || FUNCTION_IS(b->options, "*_batched");
    return option_integer(b->options,
                          is_shared && !option_given(b->options, name) ? "batch_count" : name);
}

static mm_operands new_operands(bench *b, rocsparse_format format)
{
    mm_operands P = {bench_scalar(b, "alpha"), bench_scalar(b, "beta"),
                     bench_operation(b, "transposeA"), .S = upload_input(b, format, input_type(b))};
    const bool is_bsr = format == rocsparse_format_bsr;
    const int64_t rows = P.S.rows * (is_bsr ? P.S.layout.block_rows : 1);
    const int64_t cols = P.S.cols * (is_bsr ? P.S.layout.block_cols : 1);
    const bool is_plain = P.operation == rocsparse_operation_none;
    const int64_t unit = format == rocsparse_format_bell ? P.S.layout.block_rows : 1;
    const int64_t n = option_integer(b->options, "sizen") * unit;
    P.B = new_dense_operand(b, input_type(b), bench_operation(b, "transposeB"), "orderB",
                            is_plain ? cols : rows, n, batch_count(b, "batch_count_B"));
    P.C = new_dense_operand(b, result_type(b), rocsparse_operation_none, "orderC",
                            is_plain ? rows : cols, n, batch_count(b, "batch_count_C"));
    P.result = (product_result){P.C.type, P.C.values, P.C.host.values, {0}};
    if (b->verifies) P.result.expected = expected_product(b, &P, rows, cols);
    allow_for_result(b, P.C.type, &P.result.expected);

    const bool reads_c = option_real(b->options, "beta") != 0;
    b->counts_flops = true;
    b->flops = (double)P.C.batch_count * (double)n *
               (double)(2 * bench_matrix(b)->nnz + (reads_c ? P.C.rows : 0));
    b->bytes = stored_bytes(&P.S) + dense_bytes(&P.B) + (reads_c ? 2 : 1) * dense_bytes(&P.C);
    return P;
}

/* rocSPARSE's client prints these routines' enumerations as numbers. */
static void add_block_columns(bench *b, const mm_operands *P)
{
    const matrix_layout layout = P->S.layout;
    const bool is_general = FUNCTION_IS(b->options, "gebsrmm");
    add_integer(b, is_general ? "bdir_A" : "dir_A", layout.block_order);
    add_integer(b, "transA", P->operation);
    add_integer(b, "transB", P->B.operation);
    add_integer(b, "nnzb_A", P->S.nnz);
    add_integer(b, is_general ? "rbdim_A" : "bdim_A", layout.block_rows);
    if (is_general) add_integer(b, "cbdim_A", layout.block_cols);
    add_integer(b, "nnz_B", dense_size(&P->B));
    add_integer(b, "nnz_C", dense_size(&P->C));
}

static void measure(job *j, void (*multiply)(void *))
{
    bench *b = j->b;
    b->time = time_calls(b, multiply, j);
    expect_none(b, result_difference(b, &j->P.result, multiply, j));
    add_integer(b, "M", j->P.C.rows);
    add_integer(b, "N", j->P.C.cols);
    add_integer(b, "K", j->P.B.host.rows);
    add_scalars(b);
    if (j->P.S.layout.format == rocsparse_format_bsr) {
        add_block_columns(b, &j->P);
        return;
    }
    add_operation(b, "transA", j->P.operation);
    add_operation(b, "transB", j->P.B.operation);
    add_integer(b, "nnz_A", j->P.S.nnz);
}

static void run_stage(job *j, rocsparse_spmm_stage stage)
{
    must(rocsparse_spmm(j->b->handle, j->P.operation, j->P.B.operation, j->P.alpha, j->A, j->B,
                        j->P.beta, j->C, j->b->type,
                        (rocsparse_spmm_alg)option_integer(j->b->options, "spmm_alg"), stage,
                        &j->buffer_size, j->buffer));
}

static void analyse(void *j)
{
    run_stage(j, rocsparse_spmm_stage_preprocess);
}

static void multiply(void *j)
{
    run_stage(j, rocsparse_spmm_stage_compute);
}

static algorithm_choice spmm_algorithms(rocsparse_format format)
{
    switch (format) {
    case rocsparse_format_csr:
    case rocsparse_format_csc: return (algorithm_choice){"spmm_alg", "1459"};
    case rocsparse_format_coo: return (algorithm_choice){"spmm_alg", "236"};
    default: return (algorithm_choice){"spmm_alg", "0"};
    }
}

static void run(bench *b, rocsparse_format format)
{
    static const char *const algorithms[] = {
        "default",      "csr",          "coosegmented",        "cooatomic",
        "csrrow_split", "csrnnz_split", "coosegmented_atomic", "bell",
        "bsr",          "csrmerge_path"};
    job j = {b, .P = new_operands(b, format)};
    j.A = bench_spmat_descr(b, &j.P.S);
    j.B = dense_descr(b, &j.P.B);
    j.C = dense_descr(b, &j.P.C);
    /* A batch of A repeats the one matrix. */
    const int64_t repeats = batch_count(b, "batch_count_A");
    must(rocsparse_spmat_set_strided_batch(j.A, (rocsparse_int)repeats));
    run_stage(&j, rocsparse_spmm_stage_buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size = j.buffer_size);
    if (!option_given(b->options, "no-stage-analysis")) b->analysis = time_analysis(b, analyse, &j);
    measure(&j, multiply);
    b->peer_algorithms = spmm_algorithms(format);
    if (j.P.C.batch_count == 1) time_peer(b, "mm", &j.P);
    add_text(b, "algorithm", algorithms[option_integer(b->options, "spmm_alg")]);
    if (j.P.C.batch_count > 1 || FUNCTION_IS(b->options, "*_batched")) {
        add_integer(b, "batch_count_A", repeats);
        add_integer(b, "batch_count_B", j.P.B.batch_count);
        add_integer(b, "batch_count_C", j.P.C.batch_count);
    }
    add_text(b, "orderB", j.P.B.order == rocsparse_order_row ? "row" : "column");
    add_text(b, "orderC", j.P.C.order == rocsparse_order_row ? "row" : "column");
    add_text(b, "inputs", type_name(j.P.B.type));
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

static void run_bsr(bench *b)
{
    run(b, rocsparse_format_bsr);
}

static void run_bell(bench *b)
{
    run(b, rocsparse_format_bell);
}

/* The typed routines take rocsparse_ints, one value type and no batches. */
static job typed_job(bench *b, rocsparse_format format, rocsparse_order order)
{
    (void)bench_csr_layout(b, "indexbaseA");
    const options *given = b->options;
    options plain = *given;
    set_option(&plain, "orderB", order == rocsparse_order_row ? "0" : "1");
    set_option(&plain, "orderC", option_text(&plain, "orderB"));
    b->options = &plain;
    const job j = {b, new_operands(b, format), .descr = bench_mat_descr(b, "indexbaseA")};
    b->options = given;
    if (j.P.B.type != b->type || j.P.B.batch_count > 1 || j.P.C.batch_count > 1) {
        give_up("%s has neither --datatype nor batches", option_text(given, "function"));
    }
    return j;
}

static void multiply_gebsr(void *data)
{
    const job *j = data;
    const mm_operands *P = &j->P;
    const stored_matrix *A = &P->S;
    TYPED(j->b->type, gebsrmm, j->b->handle, A->layout.block_order, P->operation, P->B.operation,
          A->rows, P->C.cols, A->cols, A->nnz, P->alpha, j->descr, A->values, A->offsets,
          A->col_indices, A->layout.block_rows, A->layout.block_cols, P->B.values, P->B.ld, P->beta,
          P->C.values, P->C.ld);
}

static void run_gebsr(bench *b)
{
    job j = typed_job(b, rocsparse_format_bsr, rocsparse_order_column);
    measure(&j, multiply_gebsr);
}

/* The transpose of a product of row-major matrices. */
static void multiply_from_right(void *data)
{
    const job *j = data;
    const mm_operands *P = &j->P;
    TYPED(j->b->type, gemmi, j->b->handle, rocsparse_operation_none, rocsparse_operation_transpose,
          P->C.cols, P->S.rows, P->S.cols, P->S.nnz, P->alpha, P->B.values, P->B.ld, j->descr,
          P->S.values, P->S.offsets, P->S.col_indices, P->beta, P->C.values, P->C.ld);
}

static void run_gemmi(bench *b)
{
    const options *given = b->options;
    options turned = *given;
    set_option(&turned, "sizem", option_text(given, "sizen"));
    set_option(&turned, "sizen", option_text(given, "sizem"));
    set_option(&turned, "transposeA", "N");
    set_option(&turned, "transposeB", "N");
    b->options = &turned;
    job j = typed_job(b, rocsparse_format_csr, rocsparse_order_row);
    b->options = given;
    b->time = time_calls(b, multiply_from_right, &j);
    expect_none(b, result_difference(b, &j.P.result, multiply_from_right, &j));
    add_integer(b, "M", j.P.C.cols);
    add_integer(b, "N", j.P.S.rows);
    add_integer(b, "K", j.P.S.cols);
    add_operation(b, "transA", rocsparse_operation_none);
    add_operation(b, "transB", rocsparse_operation_transpose);
    add_integer(b, "nnz_A", dense_size(&j.P.B));
    add_integer(b, "nnz_B", j.P.S.nnz);
    add_integer(b, "nnz_C", dense_size(&j.P.C));
    add_scalars(b);
}

BENCH_ROUTINE(csrmm, run_csr, "C = alpha op(A) op(B) + beta C, in CSR")
BENCH_ROUTINE(cscmm, run_csc, "C = alpha op(A) op(B) + beta C, in CSC")
BENCH_ROUTINE(coomm, run_coo, "C = alpha op(A) op(B) + beta C, in COO")
BENCH_ROUTINE(bsrmm, run_bsr, "C = alpha op(A) op(B) + beta C, in BSR")
BENCH_ROUTINE(bellmm, run_bell, "C = alpha A op(B) + beta C, in blocked ELL")
BENCH_ROUTINE(csrmm_batched, run_csr, "csrmm, on batches of 128 by default")
BENCH_ROUTINE(cscmm_batched, run_csc, "cscmm, on batches of 128 by default")
BENCH_ROUTINE(coomm_batched, run_coo, "coomm, on batches of 128 by default")
BENCH_ROUTINE(bellmm_batched, run_bell, "bellmm, on batches of 128 by default")
BENCH_ROUTINE(gebsrmm, run_gebsr, "C = alpha A op(B) + beta C, in GEBSR")
BENCH_ROUTINE(gemmi, run_gemmi, "C = alpha A B^T + beta C, for a CSR matrix B")
