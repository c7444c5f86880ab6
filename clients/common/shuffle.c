#include "common/shuffle.h"

/* Each round permutes the numbers of `bits` bits. Those beyond the count go round again. */
int64_t shuffled_position(uint64_t seed, int64_t count, int64_t i)
{
    const int bits = 64 - __builtin_clzll((unsigned long long)count);
    const uint64_t mask = ((uint64_t)1 << bits) - 1;
    uint64_t position = (uint64_t)i;
    do {
        for (int round = 0; round < 3; ++round) {
            position = (position * 0x9e3779b97f4a7c15U + (seed >> round)) & mask;
            position ^= position >> (bits + 1) / 2;
        }
    } while (position >= (uint64_t)count);
    return (int64_t)position;
}

host_csr shuffled_rows(arena *memory, const host_csr *A, uint64_t seed)
{
    host_csr S = *A;
    S.columns = host_allocate(memory, A->nnz, sizeof *S.columns);
    S.values = host_allocate(memory, A->nnz, sizeof *S.values);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < A->rows; ++row) {
        const int64_t first = A->offsets[row];
        const int64_t length = A->offsets[row + 1] - first;
        const uint64_t own_seed = random_bits(seed, (uint64_t)row);
        for (int64_t i = 0; i < length; ++i) {
            const int64_t entry = first + shuffled_position(own_seed, length, i);
            S.columns[entry] = A->columns[first + i];
            S.values[entry] = A->values[first + i];
        }
    }
    return S;
}

int64_t *shuffled_indices(arena *memory, int64_t count, const int64_t *indices, uint64_t seed)
{
    int64_t *shuffled = host_allocate(memory, count, sizeof *shuffled);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        shuffled[shuffled_position(seed, count, i)] = indices[i];
    }
    return shuffled;
}

int64_t *shuffled_order(arena *memory, int64_t count, uint64_t seed)
{
    int64_t *order = host_allocate(memory, count, sizeof *order);
    for (int64_t i = 0; i < count; ++i) {
        order[i] = shuffled_position(seed, count, i);
    }
    return order;
}
