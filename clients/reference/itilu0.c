#include "reference/itilu0.h"

#include <math.h>
#include <stdlib.h>

/* -1 if the pattern lacks it. */
static int64_t find(const host_csr *A, int64_t row, int64_t column)
{
    const int64_t *found =
        bsearch(&column, A->columns + A->offsets[row],
                (size_t)(A->offsets[row + 1] - A->offsets[row]), sizeof column, compare_indices);
    return found ? found - A->columns : -1;
}

/* A less the product of the strict triangles, in A's pattern. */
static number *remainders(arena *memory, const host_csr *A, const number *factors)
{
    number *R = host_allocate(memory, A->nnz, sizeof *R);
    for (int64_t i = 0; i < A->rows; ++i) {
        for (int64_t ik = A->offsets[i]; ik < A->offsets[i + 1]; ++ik) {
            const int64_t k = A->columns[ik];
            R[ik] += A->values[ik];
            for (int64_t kj = A->offsets[k]; k < i && kj < A->offsets[k + 1]; ++kj) {
                const int64_t ij = A->columns[kj] > k ? find(A, i, A->columns[kj]) : -1;
                if (ij >= 0) R[ij] -= factors[ik] * factors[kj];
            }
        }
    }
    return R;
}

number *reference_itilu0_sweep(arena *memory, const host_csr *A, const number *factors)
{
    number *R = remainders(memory, A, factors);
    for (int64_t i = 0; i < A->rows; ++i) {
        for (int64_t ij = A->offsets[i]; A->columns[ij] < i; ++ij) {
            R[ij] /= R[find(A, A->columns[ij], A->columns[ij])];
        }
    }
    return R;
}

double itilu0_residual(arena *memory, const host_csr *A, const number *factors)
{
    const number *R = remainders(memory, A, factors);
    double residual = 0;
    double scale = 0;
    for (int64_t i = 0; i < A->rows; ++i) {
        for (int64_t ij = A->offsets[i]; ij < A->offsets[i + 1]; ++ij) {
            const int64_t j = A->columns[ij];
            const number own = j < i ? factors[ij] * factors[find(A, j, j)] : factors[ij];
            const double size = number_magnitude(R[ij] - own);
            if (isnan(size)) return size;
            residual = fmax(residual, size);
            scale = fmax(scale, number_magnitude(A->values[ij]));
        }
    }
    return scale > 0 ? residual / scale : residual;
}
