#include "reference/mm.h"

#include "reference/mv.h"

#include <math.h>

dense_view view_of(rocsparse_operation operation, rocsparse_order order, int64_t rows, int64_t cols,
                   int64_t ld, const number *values)
{
    const bool by_row = (order == rocsparse_order_row) == (operation == rocsparse_operation_none);
    const bool conjugated = operation == rocsparse_operation_conjugate_transpose;
    return (dense_view){rows, cols, by_row ? ld : 1, by_row ? 1 : ld, conjugated, values};
}

static number element(dense_view A, int64_t row, int64_t column)
{
    const number value = A.values[row * A.row_stride + column * A.col_stride];
    return A.conjugated ? conj(value) : value;
}

static number *column_of(arena *memory, dense_view A, int64_t column)
{
    number *values = host_allocate(memory, A.rows, sizeof *values);
    for (int64_t row = 0; row < A.rows; ++row) {
        values[row] = element(A, row, column);
    }
    return values;
}

static rounded_vector new_result(arena *memory, int64_t size)
{
    return (rounded_vector){size, host_allocate(memory, size, sizeof(number)),
                            host_allocate(memory, size, sizeof(double))};
}

rounded_vector reference_mm(arena *memory, rocsparse_operation operation, number alpha,
                            const host_csr *A, dense_view B, number beta, dense_view C,
                            int64_t size)
{
    const rounded_vector result = new_result(memory, size);
    for (int64_t i = 0; i < size; ++i) {
        result.values[i] = C.values[i];
    }
    for (int64_t column = 0; column < C.cols; ++column) {
        arena temporary = {0};
        const rounded_vector y =
            reference_mv(&temporary, operation, false, alpha, A, column_of(&temporary, B, column),
                         beta, column_of(&temporary, C, column));
        for (int64_t row = 0; row < C.rows; ++row) {
            result.values[row * C.row_stride + column * C.col_stride] = y.values[row];
            result.leeway[row * C.row_stride + column * C.col_stride] = y.leeway[row];
        }
        arena_close(&temporary);
    }
    return result;
}

rounded_vector reference_sddmm(arena *memory, number alpha, dense_view A, dense_view B, number beta,
                               const host_csr *C)
{
    const rounded_vector result = new_result(memory, C->nnz);
    for (int64_t row = 0; row < C->rows; ++row) {
        for (int64_t entry = C->offsets[row]; entry < C->offsets[row + 1]; ++entry) {
            number sum = beta == 0 ? 0 : beta * C->values[entry];
            double size = number_magnitude(sum);
            for (int64_t k = 0; k < A.cols; ++k) {
                const number term = alpha * element(A, row, k) * element(B, k, C->columns[entry]);
                sum += term;
                size += fabs(creal(term)) + fabs(cimag(term));
            }
            result.values[entry] = sum;
            result.leeway[entry] = size * (6 + 2 * sqrt((double)A.cols)); /* as in reference_mv */
        }
    }
    return result;
}
