#include "reference/diagonal.h"

static rounded_vector zeros(arena *memory, int64_t size)
{
    return (rounded_vector){size, host_allocate(memory, size, sizeof(number)),
                            host_allocate(memory, size, sizeof(double))};
}

rounded_vector reference_main_diagonal(arena *memory, const host_csr *A)
{
    const rounded_vector d = zeros(memory, A->rows < A->cols ? A->rows : A->cols);
    for (int64_t row = 0; row < d.size; ++row) {
        double terms = 0;
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            if (A->columns[entry] != row) continue;
            d.values[row] += A->values[entry];
            d.leeway[row] += cabs(A->values[entry]);
            ++terms;
        }
        d.leeway[row] *= terms - 1; /* a single one is exact */
    }
    return d;
}

rounded_vector reference_scaled_sides(arena *memory, const number *left, const host_csr *A,
                                      const number *right)
{
    const rounded_vector scaled = zeros(memory, A->nnz);
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            scaled.values[entry] =
                (left ? left[row] : 1) * A->values[entry] * (right ? right[A->columns[entry]] : 1);
            scaled.leeway[entry] = 4 * cabs(scaled.values[entry]);
        }
    }
    return scaled;
}
