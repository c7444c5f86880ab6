#include "bench/routines/solve.h"

#include <math.h>

stored_matrix upload_square(bench *b, matrix_layout layout, host_csr *scalar)
{
    *scalar = *bench_matrix(b);
    if (scalar->rows != scalar->cols) {
        give_up("%s needs a square matrix", option_text(b->options, "function"));
    }
    if (layout.format != rocsparse_format_bsr) return bench_upload(b, layout);
    *scalar = reference_filled_blocks(b->memory, scalar, layout.block_rows);
    return upload_matrix(b->memory, scalar, layout);
}

timing time_slow_calls(const bench *b, void (*step)(void *), void *job)
{
    hipEvent_t events[2];
    step(job);
    for (int i = 0; i < 2; ++i) {
        must_hip(hipEventCreate(&events[i]));
    }
    must_hip(hipEventRecord(events[0], NULL));
    step(job);
    must_hip(hipEventRecord(events[1], NULL));
    must_hip(hipEventSynchronize(events[1]));
    float once = 0;
    must_hip(hipEventElapsedTime(&once, events[0], events[1]));
    for (int i = 0; i < 2; ++i) {
        must_hip(hipEventDestroy(events[i]));
    }
    return once > 50 ? (timing){once, once} : time_calls(b, step, job);
}

/* Repeats a stretch of prime length, since the host would take seconds to draw them all. */
static void *random_on_device(bench *b, int64_t count)
{
    const int64_t stretch = 1000003;
    const size_t size = value_size(b->type);
    const int64_t drawn = count < stretch ? count : stretch;
    const void *first =
        upload_values(b->memory, b->type, drawn, random_values(b->memory, b->type, drawn, 21));
    char *values = poisoned_values(b->memory, b->type, count);
    for (int64_t i = 0; i < count; i += stretch) {
        const int64_t length = count - i < stretch ? count - i : stretch;
        must_hip(hipMemcpy(values + (size_t)i * size, first, (size_t)length * size,
                           hipMemcpyDeviceToDevice));
    }
    return values;
}

solve_operands new_solve_operands(bench *b, matrix_layout layout, int64_t sides,
                                  rocsparse_order order)
{
    solve_operands P = {
        .operation = bench_operation(b, "transposeA"),
        .fill = (rocsparse_fill_mode)option_choice(b->options, "uplo"),
        .diagonal = (rocsparse_diag_type)option_choice(b->options, "diag"),
        .alpha = bench_scalar(b, "alpha"),
        .sides = sides,
        .order = order,
    };
    P.A = upload_square(b, layout, &P.scalar);
    const int64_t rows = P.scalar.rows;
    P.ld = order == rocsparse_order_row ? sides : rows;
    P.B = random_on_device(b, rows * sides);
    P.X = random_on_device(b, rows * sides);

    /* About half of the matrix is in the triangle. */
    const double share =
        P.scalar.nnz > rows ? (double)(P.scalar.nnz + rows) / (double)(2 * P.scalar.nnz) : 1;
    b->counts_flops = b->shows_analysis = true;
    b->flops = 2 * share * (double)P.scalar.nnz * (double)sides;
    b->bytes =
        share * stored_bytes(&P.A) + (double)(2 * rows * sides) * (double)value_size(b->type);
    return P;
}

const char *solve_difference(bench *b, const solve_operands *operands)
{
    if (!b->verifies) return NULL;
    const solve_operands P = *operands;
    const int64_t rows = P.scalar.rows;
    const host_triangle T =
        reference_triangle(b->memory, &P.scalar, P.operation, P.fill, P.diagonal);
    const bool is_singular = reference_zero_pivot(&T.matrix) >= 0;

    const number alpha = *download_values(b->memory, b->type, 1, P.alpha);
    const number *B = download_values(b->memory, b->type, rows * P.sides, P.B);
    const number *X = download_values(b->memory, b->type, rows * P.sides, P.X);
    number *column = host_allocate(b->memory, 2 * rows, sizeof *column);
    const char *fault = NULL;
    for (int64_t j = 0; j < P.sides && !fault; ++j) {
#pragma omp parallel for if (rows > PARALLEL_COUNT)
        for (int64_t i = 0; i < rows; ++i) {
            const int64_t at = P.order == rocsparse_order_row ? i * P.ld + j : j * P.ld + i;
            column[i] = B[at];
            column[rows + i] = X[at];
        }
        bool breaks_down = is_singular;
#pragma omp parallel for reduction(|| : breaks_down) if (rows > PARALLEL_COUNT)
        for (int64_t i = 0; i < rows; ++i) {
            breaks_down = breaks_down || !isfinite(number_magnitude(column[rows + i]));
        }
        fault = breaks_down
                    ? broken_solve_difference(b, &T, alpha, column, column + rows)
                    : residual_difference(b->memory, b->type, &T, alpha, column, column + rows);
    }
    return fault;
}

void add_solve_columns(bench *b, const solve_operands *operands)
{
    add_operation(b, "transA", operands->operation);
    add_integer(b, "M", operands->scalar.rows);
    add_integer(b, "nnz_A", operands->scalar.nnz);
    add_integer(b, "nrhs", operands->sides);
    add_real(b, "alpha", option_real(b->options, "alpha"));
    add_text(b, "diag_type", operands->diagonal == rocsparse_diag_type_unit ? "UD" : "ND");
    add_text(b, "fill_mode", option_text(b->options, "uplo"));
}
