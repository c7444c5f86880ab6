#include "bench/routines/mv.h"

#include "bench/routines/product.h"
#include "reference/mv.h"

mv_operands new_mv_operands(bench *b, stored_matrix A)
{
    const host_csr *H = bench_matrix(b);
    mv_operands P = {
        .operation = bench_operation(b, "transposeA"),
        .is_symmetric =
            option_integer(b->options, "matrix_type") == rocsparse_matrix_type_symmetric,
        .A = A,
        .y_type = result_type(b),
        .alpha = bench_scalar(b, "alpha"),
        .beta = bench_scalar(b, "beta"),
    };
    if (P.y_type != b->type && P.y_type != A.layout.value_type) {
        give_up("%s has no --narrow-result", option_text(b->options, "function"));
    }
    if (P.is_symmetric && H->rows != H->cols) give_up("a symmetric matrix must be square");
    const bool is_bsr = A.layout.format == rocsparse_format_bsr;
    const int64_t rows = A.rows * (is_bsr ? A.layout.block_rows : 1);
    const int64_t cols = A.cols * (is_bsr ? A.layout.block_cols : 1);
    const rocsparse_datatype x_type = A.layout.value_type;
    P.x_size = P.operation == rocsparse_operation_none ? cols : rows;
    P.y_size = P.operation == rocsparse_operation_none ? rows : cols;
    P.host_x = random_values(b->memory, x_type, P.x_size, 21);
    P.first_y = random_values(b->memory, P.y_type, P.y_size, 22);
    P.x = upload_values(b->memory, x_type, P.x_size, P.host_x);
    P.y = upload_values(b->memory, P.y_type, P.y_size, P.first_y);

    const number alpha = *download_values(b->memory, b->type, 1, P.alpha);
    const number beta = *download_values(b->memory, b->type, 1, P.beta);
    const int64_t y_reads = beta != 0 ? P.y_size : 0;
    b->counts_flops = true;
    b->flops = (double)(2 * H->nnz + y_reads);
    b->bytes = stored_bytes(&A) + (double)P.x_size * (double)value_size(x_type) +
               (double)(P.y_size + y_reads) * (double)value_size(P.y_type);
    if (b->verifies) {
        const host_csr padded = padded_csr(b->memory, H, rows, cols);
        P.expected = reference_mv(b->memory, P.operation, P.is_symmetric, alpha, &padded, P.host_x,
                                  beta, P.first_y);
        allow_for_result(b, P.y_type, &P.expected);
    }
    return P;
}

void add_mv_columns(bench *b, const mv_operands *operands)
{
    static const char *const algorithms[] = {
        "default",   "coo", "csradaptive", "csrrowsplit", "ell",
        "cooatomic", "bsr", "csrlrb",      "csrnnzsplit", "sell"};
    const stored_matrix *A = &operands->A;
    const bool has_blocks = A->layout.format == rocsparse_format_bsr;
    const int64_t side = has_blocks ? A->layout.block_rows : 1;
    add_operation(b, "transA", operands->operation);
    add_integer(b, "M", A->rows * side);
    add_integer(b, "N", A->cols * side);
    add_integer(b, "nnz_A", A->nnz * side * side);
    if (has_blocks) add_integer(b, "bdim_A", side);
    add_real(b, "alpha", option_real(b->options, "alpha"));
    add_real(b, "beta", option_real(b->options, "beta"));
    add_text(b, "algorithm", algorithms[option_integer(b->options, "spmv_alg")]);
}

algorithm_choice spmv_algorithms(rocsparse_format format)
{
    switch (format) {
    case rocsparse_format_csr:
    case rocsparse_format_csc: return (algorithm_choice){"spmv_alg", "2378"};
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: return (algorithm_choice){"spmv_alg", "15"};
    default: return (algorithm_choice){"spmv_alg", "0"};
    }
}

const char *mv_difference(bench *b, const mv_operands *operands, void (*multiply)(void *),
                          void *job)
{
    if (!b->verifies) return NULL;
    overwrite_values(operands->y_type, operands->y_size, operands->first_y, operands->y);
    multiply(job);
    const number *y = download_values(b->memory, operands->y_type, operands->y_size, operands->y);
    return rounded_difference(b->memory, operands->y_type, &operands->expected, y);
}
