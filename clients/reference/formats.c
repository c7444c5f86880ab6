#include "reference/formats.h"

#include "reference/grouping.h"

#include <stdlib.h>

static int64_t row_length(const host_csr *A, int64_t row)
{
    return A->offsets[row + 1] - A->offsets[row];
}

int64_t reference_longest_row(const host_csr *A)
{
    int64_t longest = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        if (row_length(A, row) > longest) longest = row_length(A, row);
    }
    return longest;
}

int64_t *reference_row_indices(arena *memory, const host_csr *A)
{
    int64_t *rows = host_allocate(memory, A->nnz, sizeof *rows);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            rows[entry] = row;
        }
    }
    return rows;
}

host_csr reference_transpose(arena *memory, const host_csr *A)
{
    arena temporary = {0};
    const int64_t *rows = reference_row_indices(&temporary, A);
    const grouping by_column = group_by_key(memory, A->nnz, A->columns, A->cols);
    const host_csr T = {A->cols,         A->rows,
                        A->nnz,          by_column.offsets,
                        by_column.items, host_allocate(memory, A->nnz, sizeof(number))};
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t position = 0; position < A->nnz; ++position) {
        const int64_t entry = by_column.items[position];
        T.columns[position] = rows[entry];
        T.values[position] = A->values[entry];
    }
    arena_close(&temporary);
    return T;
}

host_ell reference_ell(arena *memory, const host_csr *A, int64_t width)
{
    const host_ell E = {width, host_allocate(memory, width * A->rows, sizeof(int64_t)),
                        host_allocate(memory, width * A->rows, sizeof(number))};
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t slot = 0; slot < width; ++slot) {
            const bool is_used = slot < row_length(A, row);
            const int64_t entry = A->offsets[row] + slot;
            E.columns[slot * A->rows + row] = is_used ? A->columns[entry] : -1;
            E.values[slot * A->rows + row] = is_used ? A->values[entry] : 0;
        }
    }
    return E;
}

host_csr reference_overflow(arena *memory, const host_csr *A, int64_t width)
{
    int64_t count = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        if (row_length(A, row) > width) count += row_length(A, row) - width;
    }
    host_csr O = new_csr(memory, A->rows, A->cols, count);
    O.nnz = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row] + width; entry < A->offsets[row + 1]; ++entry) {
            O.columns[O.nnz] = A->columns[entry];
            O.values[O.nnz++] = A->values[entry];
        }
        O.offsets[row + 1] = O.nnz;
    }
    return O;
}

int64_t reference_hyb_width(const host_csr *A, rocsparse_hyb_partition partition,
                            int64_t user_width)
{
    if (A->rows == 0 || A->cols == 0) return 0;
    if (partition == rocsparse_hyb_partition_auto) return (A->nnz - 1) / A->rows + 1;
    const int64_t width =
        partition == rocsparse_hyb_partition_user ? user_width : reference_longest_row(A);
    return width >= 0 && width <= (2 * A->nnz - 1) / A->rows + 1 ? width : -1;
}

/* The pattern of the blocks, with no values. */
static host_csr block_pattern(arena *memory, const host_csr *A, const int64_t *rows,
                              int64_t block_rows, int64_t block_cols)
{
    host_csr B = {.rows = (A->rows + block_rows - 1) / block_rows,
                  .cols = (A->cols + block_cols - 1) / block_cols};
    B.offsets = host_allocate(memory, B.rows + 1, sizeof *B.offsets);
    B.columns = host_allocate(memory, A->nnz, sizeof *B.columns);
    int64_t *last_row_plus_one = host_allocate(memory, B.cols, sizeof(int64_t));
    for (int64_t entry = 0; entry < A->nnz; ++entry) {
        const int64_t row = rows[entry] / block_rows;
        const int64_t column = A->columns[entry] / block_cols;
        if (last_row_plus_one[column] == row + 1) continue;
        last_row_plus_one[column] = row + 1;
        B.columns[B.nnz++] = column;
        ++B.offsets[row + 1];
    }
    accumulate_offsets(B.rows, B.offsets);
#pragma omp parallel for if (B.nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < B.rows; ++row) {
        qsort(B.columns + B.offsets[row], (size_t)row_length(&B, row), sizeof(int64_t),
              compare_indices);
    }
    return B;
}

host_csr reference_blocks(arena *memory, const host_csr *A, rocsparse_direction order,
                          int64_t block_rows, int64_t block_cols)
{
    const int64_t *rows = reference_row_indices(memory, A);
    host_csr B = block_pattern(memory, A, rows, block_rows, block_cols);
    B.values = host_allocate(memory, B.nnz * block_rows * block_cols, sizeof *B.values);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        const int64_t *listed = B.columns + B.offsets[row / block_rows];
        const size_t count = (size_t)row_length(&B, row / block_rows);
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t column = A->columns[entry] / block_cols;
            const int64_t *block = bsearch(&column, listed, count, sizeof column, compare_indices);
            const int64_t i = row % block_rows;
            const int64_t j = A->columns[entry] % block_cols;
            const int64_t inside =
                order == rocsparse_direction_row ? i * block_cols + j : j * block_rows + i;
            B.values[(block - B.columns) * block_rows * block_cols + inside] += A->values[entry];
        }
    }
    return B;
}

host_sell reference_sell(arena *memory, const host_csr *A, int64_t height)
{
    host_sell S = {.slices = (A->rows + height - 1) / height};
    S.offsets = host_allocate(memory, S.slices + 1, sizeof *S.offsets);
    for (int64_t row = 0; row < A->rows; ++row) {
        int64_t *size = &S.offsets[row / height + 1];
        if (row_length(A, row) * height > *size) *size = row_length(A, row) * height;
    }
    S.slots = accumulate_offsets(S.slices, S.offsets);
    S.columns = host_allocate(memory, S.slots, sizeof *S.columns);
    S.values = host_allocate(memory, S.slots, sizeof *S.values);
#pragma omp parallel for if (S.slots > PARALLEL_COUNT)
    for (int64_t slot = 0; slot < S.slots; ++slot) {
        S.columns[slot] = -1;
    }
#pragma omp parallel for if (S.slots > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t i = 0; i < row_length(A, row); ++i) {
            const int64_t slot = S.offsets[row / height] + i * height + row % height;
            S.columns[slot] = A->columns[A->offsets[row] + i];
            S.values[slot] = A->values[A->offsets[row] + i];
        }
    }
    return S;
}

host_blocked_ell reference_blocked_ell(arena *memory, const host_csr *A, int64_t side)
{
    const host_csr B = reference_blocks(memory, A, rocsparse_direction_row, side, side);
    const int64_t slots_per_row = reference_longest_row(&B);
    host_blocked_ell E = {.width = slots_per_row * side, .slots = slots_per_row * B.rows};
    E.columns = host_allocate(memory, E.slots, sizeof *E.columns);
    E.values = host_allocate(memory, A->rows * E.width, sizeof *E.values);
    for (int64_t row = 0; row < B.rows; ++row) {
        for (int64_t slot = 0; slot < slots_per_row; ++slot) {
            E.columns[row * slots_per_row + slot] =
                slot < row_length(&B, row) ? B.columns[B.offsets[row] + slot] : -1;
        }
    }
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t place = 0; place < row_length(&B, row / side) * side; ++place) {
            const int64_t block = B.offsets[row / side] + place / side;
            E.values[row * E.width + place] =
                B.values[(block * side + row % side) * side + place % side];
        }
    }
    return E;
}
