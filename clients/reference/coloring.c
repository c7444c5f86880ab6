#include "reference/coloring.h"

host_csr symmetric_graph(arena *memory, const host_csr *A)
{
    triplet *entries = host_allocate(memory, 2 * A->nnz, sizeof *entries);
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            entries[2 * entry] = (triplet){row, A->columns[entry], 1};
            entries[2 * entry + 1] = (triplet){A->columns[entry], row, 1};
        }
    }
    const int64_t size = A->rows > A->cols ? A->rows : A->cols;
    return csr_from_triplets(memory, size, size, 2 * A->nnz, entries);
}

const char *coloring_fault(arena *memory, const host_csr *A, int64_t count, const int64_t *colors,
                           const int64_t *order)
{
    if (count < 0 || count > A->rows) return "the count of colours is out of range";
    int64_t *starts = host_allocate(memory, count + 1, sizeof *starts);
    for (int64_t row = 0; row < A->rows; ++row) {
        if (colors[row] < 0 || colors[row] >= count) {
            return arena_text(memory, "the colour of row %lld is out of range", (long long)row);
        }
        ++starts[colors[row] + 1];
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            if (A->columns[entry] == row || colors[A->columns[entry]] != colors[row]) continue;
            return arena_text(memory, "row %lld has a neighbour's colour", (long long)row);
        }
    }
    for (int64_t color = 0; color < count; ++color) {
        if (!starts[color + 1])
            return arena_text(memory, "colour %lld is unused", (long long)color);
    }
    accumulate_offsets(count, starts);
    for (int64_t row = 0; order && row < A->rows; ++row) {
        if (order[starts[colors[row]]++] == row) continue;
        return arena_text(memory, "row %lld is out of order", (long long)row);
    }
    return NULL;
}
