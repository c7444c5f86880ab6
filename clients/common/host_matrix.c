#include "common/host_matrix.h"

#include <stdlib.h>

host_csr new_csr(arena *memory, int64_t rows, int64_t cols, int64_t nnz)
{
    return (host_csr){
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = host_allocate(memory, rows + 1, sizeof(int64_t)),
        .columns = host_allocate(memory, nnz, sizeof(int64_t)),
        .values = host_allocate(memory, nnz, sizeof(number)),
    };
}

int64_t accumulate_offsets(int64_t length, int64_t *offsets)
{
    for (int64_t i = 0; i < length; ++i) {
        offsets[i + 1] += offsets[i];
    }
    return offsets[length];
}

int compare_indices(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* Ties keep the order of the input, so that duplicates always add up alike. */
static int compare_positions(const void *left, const void *right)
{
    const triplet *a = *(const triplet *const *)left;
    const triplet *b = *(const triplet *const *)right;
    if (a->row != b->row) return a->row < b->row ? -1 : 1;
    if (a->column != b->column) return a->column < b->column ? -1 : 1;
    return (a > b) - (a < b);
}

host_csr csr_from_triplets(arena *memory, int64_t rows, int64_t cols, int64_t count,
                           const triplet *entries)
{
    arena temporary = {0};
    const triplet **order = host_allocate(&temporary, count, sizeof(const triplet *));
    for (int64_t i = 0; i < count; ++i) {
        order[i] = &entries[i];
    }
    qsort(order, (size_t)count, sizeof(const triplet *), compare_positions);

    host_csr A = new_csr(memory, rows, cols, count);
    A.nnz = 0;
    for (int64_t i = 0; i < count; ++i) {
        const triplet *entry = order[i];
        if (i > 0 && entry->row == order[i - 1]->row && entry->column == order[i - 1]->column) {
            A.values[A.nnz - 1] += entry->value;
            continue;
        }
        ++A.offsets[entry->row + 1];
        A.columns[A.nnz] = entry->column;
        A.values[A.nnz++] = entry->value;
    }
    accumulate_offsets(rows, A.offsets);
    arena_close(&temporary);
    return A;
}

host_csr rounded_csr(arena *memory, rocsparse_datatype type, const host_csr *A)
{
    host_csr copy = *A;
    copy.values = rounded_values(memory, type, A->nnz, A->values);
    return copy;
}
