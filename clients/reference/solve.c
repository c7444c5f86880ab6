#include "reference/solve.h"

#include "reference/formats.h"
#include "reference/mv.h"

#include <math.h>

host_triangle reference_triangle(arena *memory, const host_csr *A, rocsparse_operation operation,
                                 rocsparse_fill_mode fill, rocsparse_diag_type diagonal)
{
    const bool is_upper = fill == rocsparse_fill_mode_upper;
    const bool is_unit = diagonal == rocsparse_diag_type_unit;
    const bool is_plain = operation == rocsparse_operation_none;
    triplet *entries = host_allocate(memory, A->nnz + A->rows, sizeof *entries);
    int64_t count = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        if (is_unit) entries[count++] = (triplet){row, row, 1};
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t column = A->columns[entry];
            if (column == row ? is_unit : (column > row) != is_upper) continue;
            number value = A->values[entry];
            if (operation == rocsparse_operation_conjugate_transpose) value = conj(value);
            entries[count++] = (triplet){is_plain ? row : column, is_plain ? column : row, value};
        }
    }
    return (host_triangle){csr_from_triplets(memory, A->rows, A->rows, count, entries),
                           is_upper == is_plain};
}

static number diagonal_of(const host_csr *A, int64_t row)
{
    for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
        if (A->columns[entry] == row) return A->values[entry];
    }
    return 0;
}

int64_t reference_zero_pivot(const host_csr *A)
{
    for (int64_t row = 0; row < A->rows; ++row) {
        if (diagonal_of(A, row) == 0) return row;
    }
    return -1;
}

rounded_vector reference_solve(arena *memory, const host_triangle *T, number alpha, const number *b)
{
    const host_csr *A = &T->matrix;
    rounded_vector x = {A->rows, host_allocate(memory, A->rows, sizeof(number)),
                        host_allocate(memory, A->rows, sizeof(double))};
    for (int64_t step = 0; step < A->rows; ++step) {
        const int64_t row = T->is_upper ? A->rows - 1 - step : step;
        number rest = alpha * b[row];
        double size = cabs(rest);
        double inherited = 0;
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t column = A->columns[entry];
            if (column == row) continue;
            rest -= A->values[entry] * x.values[column];
            size += cabs(A->values[entry] * x.values[column]);
            inherited += cabs(A->values[entry]) * x.leeway[column];
        }
        const number diagonal = diagonal_of(A, row);
        const double roundings = 6 + 2 * sqrt((double)(A->offsets[row + 1] - A->offsets[row]));
        x.values[row] = rest / diagonal;
        x.leeway[row] = (roundings * size + inherited) / cabs(diagonal);
    }
    return x;
}

const char *residual_difference(arena *memory, rocsparse_datatype type, const host_triangle *T,
                                number alpha, const number *b, const number *x)
{
    const int64_t rows = T->matrix.rows;
    for (int64_t row = 0; row < rows; ++row) {
        if (isfinite(number_magnitude(x[row]))) continue;
        return arena_text(memory, "unknown %lld is not finite", (long long)row);
    }
    const rounded_vector residual =
        reference_mv(memory, rocsparse_operation_none, false, -1, &T->matrix, x, alpha, b);
    return rounded_difference(memory, type, &residual, host_allocate(memory, rows, sizeof(number)));
}

host_csr reference_filled_blocks(arena *memory, const host_csr *A, int64_t dimension)
{
    const int64_t rows = (A->rows + dimension - 1) / dimension * dimension;
    host_csr padded = new_csr(memory, rows, rows, A->nnz + rows - A->rows);
    for (int64_t entry = 0; entry < padded.nnz; ++entry) {
        padded.columns[entry] = entry < A->nnz ? A->columns[entry] : A->rows + entry - A->nnz;
        padded.values[entry] = entry < A->nnz ? A->values[entry] : 1;
    }
    for (int64_t row = 0; row <= rows; ++row) {
        padded.offsets[row] = row < A->rows ? A->offsets[row] : A->nnz + row - A->rows;
    }

    const host_csr B =
        reference_blocks(memory, &padded, rocsparse_direction_row, dimension, dimension);
    host_csr filled = new_csr(memory, rows, rows, B.nnz * dimension * dimension);
    int64_t entry = 0;
    for (int64_t row = 0; row < rows; ++row) {
        const int64_t *blocks = &B.offsets[row / dimension];
        for (int64_t i = blocks[0] * dimension; i < blocks[1] * dimension; ++i, ++entry) {
            const int64_t block = i / dimension;
            filled.columns[entry] = B.columns[block] * dimension + i % dimension;
            filled.values[entry] =
                B.values[(block * dimension + row % dimension) * dimension + i % dimension];
        }
        filled.offsets[row + 1] = entry;
    }
    return filled;
}
