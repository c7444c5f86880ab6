#include "reference/assembly.h"

rounded_matrix reference_assembly(arena *memory, int64_t rows, int64_t cols, int64_t count,
                                  const triplet *triplets)
{
    triplet *used = host_allocate(memory, count, sizeof *used);
    int64_t used_count = 0;
    for (int64_t i = 0; i < count; ++i) {
        if (triplets[i].row >= 0 && triplets[i].column >= 0) used[used_count++] = triplets[i];
    }
    const host_csr A = csr_from_triplets(memory, rows, cols, used_count, used);

    /* The same sums once more give each entry's magnitudes, and their number. */
    for (int64_t i = 0; i < used_count; ++i) {
        used[i].value = make_number(cabs(used[i].value), 1);
    }
    const host_csr sizes = csr_from_triplets(memory, rows, cols, used_count, used);
    double *leeway = host_allocate(memory, A.nnz, sizeof *leeway);
    for (int64_t entry = 0; entry < A.nnz; ++entry) {
        leeway[entry] = creal(sizes.values[entry]) * (cimag(sizes.values[entry]) - 1);
    }
    return (rounded_matrix){A, {A.nnz, A.values, leeway}};
}
