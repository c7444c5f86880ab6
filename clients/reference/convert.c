#include "reference/convert.h"

#include "reference/entries.h"
#include "reference/formats.h"
#include "reference/grouping.h"

#include <stdlib.h>

static void append(host_csr *A, int64_t column, number value)
{
    A->columns[A->nnz] = column;
    A->values[A->nnz++] = value;
}

host_csr reference_full_blocks(arena *memory, const host_csr *A, int64_t block_rows,
                               int64_t block_cols, int64_t rows, int64_t cols)
{
    const host_csr B = reference_blocks(memory, A, rocsparse_direction_row, block_rows, block_cols);
    host_csr F = new_csr(memory, rows, cols, B.nnz * block_rows * block_cols);
    F.nnz = 0;
    for (int64_t row = 0; row < rows; ++row) {
        const int64_t *offsets = B.offsets + row / block_rows;
        for (int64_t block = offsets[0]; block < offsets[1]; ++block) {
            const number *values = B.values + (block * block_rows + row % block_rows) * block_cols;
            for (int64_t j = 0; j < block_cols && B.columns[block] * block_cols + j < cols; ++j) {
                append(&F, B.columns[block] * block_cols + j, values[j]);
            }
        }
        F.offsets[row + 1] = F.nnz;
    }
    return F;
}

host_csr reference_padded(arena *memory, const host_csr *A, int64_t side, number value)
{
    const host_csr F =
        reference_full_blocks(memory, A, side, side, (A->rows + side - 1) / side * side,
                              (A->cols + side - 1) / side * side);
    for (int64_t row = A->rows; row < F.rows; ++row) {
        for (int64_t entry = F.offsets[row]; entry < F.offsets[row + 1]; ++entry) {
            if (F.columns[entry] == row) F.values[entry] = value;
        }
    }
    return F;
}

host_csr reference_extract(arena *memory, const host_csr *A, rocsparse_fill_mode fill,
                           rocsparse_diag_type diagonal)
{
    host_csr T = new_csr(memory, A->rows, A->cols, A->nnz);
    T.nnz = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t column = A->columns[entry];
            const bool keeps = column == row
                                   ? diagonal == rocsparse_diag_type_non_unit
                                   : (column < row) == (fill == rocsparse_fill_mode_lower);
            if (keeps) append(&T, column, A->values[entry]);
        }
        T.offsets[row + 1] = T.nnz;
    }
    return T;
}

host_dense reference_dense(arena *memory, const host_csr *A, int64_t ld, number padding)
{
    const host_dense D = {A->rows, A->cols, ld,
                          host_allocate(memory, ld * A->cols, sizeof(number))};
    for (int64_t column = 0; column < A->cols; ++column) {
        for (int64_t row = A->rows; row < ld; ++row) {
            D.values[row + column * ld] = padding;
        }
    }
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            D.values[row + A->columns[entry] * ld] += A->values[entry];
        }
    }
    return D;
}

static bool is_nonzero(const void *unused, number value)
{
    (void)unused;
    return value != 0;
}

host_csr reference_nonzeros(arena *memory, const host_dense *D)
{
    return elements_that(memory, D, is_nonzero, NULL);
}

typedef struct {
    int64_t parts[3];
} sort_key;

static int compare_keys(const void *left, const void *right)
{
    const int64_t *a = left;
    const int64_t *b = right;
    const int first_difference = a[0] != b[0] ? 0 : 1 + (a[1] == b[1]);
    return compare_indices(a + first_difference, b + first_difference);
}

/* Groups the items by ranges of the major key, and sorts each group. */
int64_t *reference_sorted_order(arena *memory, int64_t count, const int64_t *major,
                                const int64_t *minor)
{
    arena temporary = {0};
    int64_t least = 0;
    int64_t most = 0;
#pragma omp parallel for reduction(min : least) reduction(max : most) if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        if (major[i] < least) least = major[i];
        if (major[i] > most) most = major[i];
    }
    const int64_t width = (most - least) / (count / 8 + 1) + 1;
    const int64_t range_count = (most - least) / width + 1;
    int64_t *ranges = host_allocate(&temporary, count, sizeof *ranges);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        ranges[i] = (major[i] - least) / width;
    }
    const grouping groups = group_by_key(memory, count, ranges, range_count);
    int64_t *order = groups.items;
    sort_key *keys = host_allocate(&temporary, count, sizeof *keys);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        keys[i] = (sort_key){{major[order[i]], minor[order[i]], order[i]}};
    }
#pragma omp parallel for schedule(dynamic, 16) if (count > PARALLEL_COUNT)
    for (int64_t range = 0; range < range_count; ++range) {
        const int64_t first = groups.offsets[range];
        const int64_t end = groups.offsets[range + 1];
        qsort(keys + first, (size_t)(end - first), sizeof *keys, compare_keys);
        for (int64_t i = first; i < end; ++i) {
            order[i] = keys[i].parts[2];
        }
    }
    arena_close(&temporary);
    return order;
}
