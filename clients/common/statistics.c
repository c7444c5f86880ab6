#include "common/statistics.h"

#include <stdlib.h>

static spread spread_of(int64_t length, int64_t *counts)
{
    if (length == 0) return (spread){0, 0, 0};
    qsort(counts, (size_t)length, sizeof *counts, compare_indices);
    const int64_t median = (counts[(length - 1) / 2] + counts[length / 2]) / 2;
    return (spread){counts[0], median, counts[length - 1]};
}

static const int64_t *indices_of(arena *memory, const stored_matrix *A, const void *array,
                                 int64_t count)
{
    return download_indices(memory, A->layout.index_type, (int)A->layout.base, count, array);
}

static void count_by_offsets(arena *memory, const stored_matrix *A, int64_t lines, int64_t *counts)
{
    const int64_t *offsets =
        download_indices(memory, A->layout.offset_type, 0, lines + 1, A->offsets);
    for (int64_t line = 0; line < lines; ++line) {
        counts[line] = offsets[line + 1] - offsets[line];
    }
}

static void count_by_indices(const int64_t *indices, int64_t nnz, int stride, int64_t *counts)
{
    for (int64_t entry = 0; entry < nnz; ++entry) {
        ++counts[indices[entry * stride]];
    }
}

static void count_entries(arena *memory, const stored_matrix *A, int64_t *per_row, int64_t *per_col)
{
    switch (A->layout.format) {
    case rocsparse_format_csr:
    case rocsparse_format_bsr:
        count_by_offsets(memory, A, A->rows, per_row);
        count_by_indices(indices_of(memory, A, A->col_indices, A->nnz), A->nnz, 1, per_col);
        break;
    case rocsparse_format_csc:
        count_by_indices(indices_of(memory, A, A->row_indices, A->nnz), A->nnz, 1, per_row);
        count_by_offsets(memory, A, A->cols, per_col);
        break;
    case rocsparse_format_coo:
        count_by_indices(indices_of(memory, A, A->row_indices, A->nnz), A->nnz, 1, per_row);
        count_by_indices(indices_of(memory, A, A->col_indices, A->nnz), A->nnz, 1, per_col);
        break;
    case rocsparse_format_coo_aos: {
        const int64_t *pairs = indices_of(memory, A, A->row_indices, 2 * A->nnz);
        count_by_indices(pairs, A->nnz, 2, per_row);
        count_by_indices(pairs + 1, A->nnz, 2, per_col);
        break;
    }
    case rocsparse_format_ell: {
        const int64_t *columns = indices_of(memory, A, A->col_indices, A->nnz);
        for (int64_t slot = 0; slot < A->nnz; ++slot) {
            if (columns[slot] < 0 || columns[slot] >= A->cols) continue;
            ++per_row[slot % A->rows];
            ++per_col[columns[slot]];
        }
        break;
    }
    default: give_up("there are no statistics for format %d", (int)A->layout.format);
    }
}

matrix_statistics statistics_of(const stored_matrix *A)
{
    arena memory = {0};
    int64_t *per_row = host_allocate(&memory, A->rows, sizeof *per_row);
    int64_t *per_col = host_allocate(&memory, A->cols, sizeof *per_col);
    if (A->nnz > 0) count_entries(&memory, A, per_row, per_col);
    const matrix_statistics result = {spread_of(A->rows, per_row), spread_of(A->cols, per_col)};
    arena_close(&memory);
    return result;
}
