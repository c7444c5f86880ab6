#include "reference/solve.h"

#include "reference/formats.h"
#include "reference/mv.h"

#include <math.h>

typedef struct {
    const host_csr *A;
    bool is_upper, is_unit, conjugates;
} triangle_choice;

static void put_entry(const host_csr *T, int64_t row, int64_t place, int64_t column, number value)
{
    if (!T->values) return;
    T->columns[T->offsets[row] + place] = column;
    T->values[T->offsets[row] + place] = value;
}

/* Counts the row's entries, and copies them once T has room. */
static int64_t take_row(const triangle_choice *of, int64_t row, const host_csr *T)
{
    const host_csr *A = of->A;
    int64_t count = 0;
    if (of->is_unit && of->is_upper) put_entry(T, row, count++, row, 1);
    for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
        const int64_t column = A->columns[entry];
        if (column == row ? of->is_unit : (column > row) != of->is_upper) continue;
        put_entry(T, row, count++, column,
                  of->conjugates ? conj(A->values[entry]) : A->values[entry]);
    }
    if (of->is_unit && !of->is_upper) put_entry(T, row, count++, row, 1);
    return count;
}

/* With duplicates added up. */
static host_csr sorted(arena *memory, const host_csr *A)
{
    bool ascends = true;
#pragma omp parallel for reduction(&& : ascends) if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row] + 1; entry < A->offsets[row + 1]; ++entry) {
            ascends = ascends && A->columns[entry - 1] < A->columns[entry];
        }
    }
    if (ascends) return *A;
    const int64_t *rows = reference_row_indices(memory, A);
    triplet *entries = host_allocate(memory, A->nnz, sizeof *entries);
    for (int64_t entry = 0; entry < A->nnz; ++entry) {
        entries[entry] = (triplet){rows[entry], A->columns[entry], A->values[entry]};
    }
    return csr_from_triplets(memory, A->rows, A->cols, A->nnz, entries);
}

host_triangle reference_triangle(arena *memory, const host_csr *A, rocsparse_operation operation,
                                 rocsparse_fill_mode fill, rocsparse_diag_type diagonal)
{
    const triangle_choice choice = {A, fill == rocsparse_fill_mode_upper,
                                    diagonal == rocsparse_diag_type_unit,
                                    operation == rocsparse_operation_conjugate_transpose};
    host_csr T = {.rows = A->rows, .cols = A->rows};
    T.offsets = host_allocate(memory, T.rows + 1, sizeof *T.offsets);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < T.rows; ++row) {
        T.offsets[row + 1] = take_row(&choice, row, &T);
    }
    T.nnz = accumulate_offsets(T.rows, T.offsets);
    T.columns = host_allocate(memory, T.nnz, sizeof *T.columns);
    T.values = host_allocate(memory, T.nnz, sizeof *T.values);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < T.rows; ++row) {
        take_row(&choice, row, &T);
    }
    const bool is_plain = operation == rocsparse_operation_none;
    if (!is_plain) T = reference_transpose(memory, &T);
    return (host_triangle){sorted(memory, &T), choice.is_upper == is_plain};
}

static number diagonal_of(const host_csr *A, int64_t row)
{
    for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
        if (A->columns[entry] == row) return A->values[entry];
    }
    return 0;
}

host_triangle reference_diagonal(arena *memory, const host_csr *A, rocsparse_operation operation,
                                 bool is_absolute)
{
    const host_csr S = sorted(memory, A);
    host_csr D = new_csr(memory, A->rows, A->rows, A->rows);
    for (int64_t row = 0; row < A->rows; ++row) {
        number value = diagonal_of(&S, row);
        if (operation == rocsparse_operation_conjugate_transpose) value = conj(value);
        D.offsets[row + 1] = row + 1;
        D.columns[row] = row;
        D.values[row] = is_absolute ? cabs(value) : value;
    }
    return (host_triangle){D, false};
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
    int64_t first = rows;
#pragma omp parallel for reduction(min : first) if (rows > PARALLEL_COUNT)
    for (int64_t row = 0; row < rows; ++row) {
        if (row < first && !isfinite(number_magnitude(x[row]))) first = row;
    }
    if (first < rows) return arena_text(memory, "unknown %lld is not finite", (long long)first);

    arena temporary = {0};
    const rounded_vector residual =
        reference_mv(&temporary, rocsparse_operation_none, false, -1, &T->matrix, x, alpha, b);
    const char *fault = rounded_difference(memory, type, &residual,
                                           host_allocate(&temporary, rows, sizeof(number)));
    arena_close(&temporary);
    return fault;
}

host_csr reference_filled_blocks(arena *memory, const host_csr *A, int64_t dimension)
{
    const int64_t rows = (A->rows + dimension - 1) / dimension * dimension;
    host_csr padded = new_csr(memory, rows, rows, A->nnz + rows - A->rows);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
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
#pragma omp parallel for if (filled.nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < rows; ++row) {
        const int64_t *blocks = &B.offsets[row / dimension];
        int64_t entry =
            (blocks[0] * dimension + row % dimension * (blocks[1] - blocks[0])) * dimension;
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
