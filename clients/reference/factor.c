#include "reference/factor.h"

#include "reference/formats.h"
#include "reference/solve.h"

#include <math.h>
#include <stdlib.h>

/* The position of an entry, or -1. */
static int64_t find(const host_csr *A, int64_t row, int64_t column)
{
    const int64_t *found =
        bsearch(&column, A->columns + A->offsets[row],
                (size_t)(A->offsets[row + 1] - A->offsets[row]), sizeof column, compare_indices);
    return found ? found - A->columns : -1;
}

static host_factor start(arena *memory, const host_csr *A)
{
    return (host_factor){rounded_csr(memory, rocsparse_datatype_f64_c, A), -1, -1};
}

static void note_pivot(host_factor *result, int64_t row, bool is_zero, bool is_singular)
{
    if (is_zero) result->zero_pivot = row;
    if ((is_zero || is_singular) && result->singular_pivot < 0) result->singular_pivot = row;
}

host_factor reference_ilu0(arena *memory, const host_csr *A)
{
    host_factor result = start(memory, A);
    number *values = result.factor.values;
    for (int64_t i = 0; i < A->rows && result.zero_pivot < 0; ++i) {
        for (int64_t ik = A->offsets[i]; ik < A->offsets[i + 1] && A->columns[ik] < i; ++ik) {
            const int64_t k = A->columns[ik];
            const int64_t kk = find(A, k, k);
            values[ik] /= values[kk];
            for (int64_t kj = kk + 1; kj < A->offsets[k + 1]; ++kj) {
                const int64_t ij = find(A, i, A->columns[kj]);
                if (ij >= 0) values[ij] -= values[ik] * values[kj];
            }
        }
        const int64_t ii = find(A, i, i);
        note_pivot(&result, i, ii < 0 || values[ii] == 0, false);
    }
    return result;
}

host_factor reference_ic0(arena *memory, const host_csr *A)
{
    host_factor result = start(memory, A);
    number *values = result.factor.values;
    for (int64_t i = 0; i < A->rows && result.zero_pivot < 0; ++i) {
        note_pivot(&result, i, find(A, i, i) < 0, false);
        for (int64_t ij = A->offsets[i]; ij < A->offsets[i + 1] && A->columns[ij] <= i; ++ij) {
            const int64_t j = A->columns[ij];
            number rest = values[ij];
            for (int64_t jk = A->offsets[j]; A->columns[jk] < j; ++jk) {
                const int64_t ik = find(A, i, A->columns[jk]);
                if (ik >= 0) rest -= values[ik] * conj(values[jk]);
            }
            values[ij] = j < i ? rest / values[find(A, j, j)] : sqrt(cabs(rest));
            if (j == i) note_pivot(&result, i, rest == 0, creal(rest) < 0);
        }
    }
    return result;
}

host_factor reference_ildlt0(arena *memory, const host_csr *A)
{
    host_factor result = start(memory, A);
    number *values = result.factor.values;
    for (int64_t i = 0; i < A->rows && result.zero_pivot < 0; ++i) {
        note_pivot(&result, i, find(A, i, i) < 0, false);
        for (int64_t ij = A->offsets[i]; ij < A->offsets[i + 1] && A->columns[ij] <= i; ++ij) {
            const int64_t j = A->columns[ij];
            number rest = values[ij];
            for (int64_t jk = A->offsets[j]; A->columns[jk] < j; ++jk) {
                const int64_t k = A->columns[jk];
                const int64_t ik = find(A, i, k);
                if (ik >= 0) rest -= values[ik] * values[find(A, k, k)] * conj(values[jk]);
            }
            values[ij] = j < i ? rest / values[find(A, j, j)] : creal(rest);
            if (j == i) note_pivot(&result, i, creal(rest) == 0, false);
        }
    }
    return result;
}

static host_csr triangle_of(arena *memory, const host_csr *A, const number *factor,
                            rocsparse_operation operation, rocsparse_fill_mode fill, bool is_unit)
{
    host_csr F = *A;
    F.values = (number *)factor;
    const rocsparse_diag_type diagonal =
        is_unit ? rocsparse_diag_type_unit : rocsparse_diag_type_non_unit;
    return reference_triangle(memory, &F, operation, fill, diagonal).matrix;
}

/* With `is_lower`, the factor's upper triangle stands for that of the product. */
static const char *product_difference(arena *memory, rocsparse_datatype type, bool is_lower,
                                      const host_csr *A, const number *factor, host_csr L,
                                      host_csr U)
{
    rounded_vector product = {A->nnz, host_allocate(memory, A->nnz, sizeof(number)),
                              host_allocate(memory, A->nnz, sizeof(double))};
#pragma omp parallel for schedule(dynamic, 64) if (A->nnz > PARALLEL_COUNT)
    for (int64_t i = 0; i < A->rows; ++i) {
        const double roundings = 6 + 2 * sqrt((double)(L.offsets[i + 1] - L.offsets[i]));
        for (int64_t ik = L.offsets[i]; ik < L.offsets[i + 1]; ++ik) {
            const int64_t k = L.columns[ik];
            for (int64_t kj = U.offsets[k]; kj < U.offsets[k + 1]; ++kj) {
                const int64_t ij = is_lower && U.columns[kj] > i ? -1 : find(A, i, U.columns[kj]);
                if (ij < 0) continue;
                product.values[ij] += L.values[ik] * U.values[kj];
                product.leeway[ij] += roundings * number_magnitude(L.values[ik] * U.values[kj]);
            }
        }
        for (int64_t ij = A->offsets[i]; ij < A->offsets[i + 1]; ++ij) {
            if (is_lower && A->columns[ij] > i) product.values[ij] = factor[ij];
        }
    }
    return rounded_difference(memory, type, &product, A->values);
}

const char *factor_difference(arena *memory, rocsparse_datatype type, bool is_cholesky,
                              const host_csr *A, const number *factor)
{
    const rocsparse_operation plain = rocsparse_operation_none;
    const rocsparse_operation adjoint = rocsparse_operation_conjugate_transpose;
    const rocsparse_fill_mode lower = rocsparse_fill_mode_lower;
    const host_csr L = triangle_of(memory, A, factor, plain, lower, !is_cholesky);
    const host_csr U =
        is_cholesky ? triangle_of(memory, A, factor, adjoint, lower, false)
                    : triangle_of(memory, A, factor, plain, rocsparse_fill_mode_upper, false);
    return product_difference(memory, type, is_cholesky, A, factor, L, U);
}

const char *ldl_difference(arena *memory, rocsparse_datatype type, const host_csr *A,
                           const number *factor)
{
    const rocsparse_fill_mode lower = rocsparse_fill_mode_lower;
    const host_csr L = triangle_of(memory, A, factor, rocsparse_operation_none, lower, true);
    const host_csr U =
        triangle_of(memory, A, factor, rocsparse_operation_conjugate_transpose, lower, true);
    for (int64_t k = 0; k < A->rows; ++k) {
        const int64_t kk = find(A, k, k);
        for (int64_t kj = U.offsets[k]; kj < U.offsets[k + 1]; ++kj) {
            U.values[kj] *= kk < 0 ? 0 : factor[kk];
        }
    }
    return product_difference(memory, type, true, A, factor, L, U);
}

number *values_by_rows(arena *memory, const host_csr *A, rocsparse_direction order,
                       int64_t dimension, const number *by_blocks)
{
    host_csr numbered = *A;
    numbered.values = host_allocate(memory, A->nnz, sizeof(number));
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t entry = 0; entry < A->nnz; ++entry) {
        numbered.values[entry] = (double)entry;
    }
    const host_csr B = reference_blocks(memory, &numbered, order, dimension, dimension);
#pragma omp parallel for if (A->nnz > PARALLEL_COUNT)
    for (int64_t i = 0; i < A->nnz; ++i) {
        numbered.values[(int64_t)creal(B.values[i])] = by_blocks[i];
    }
    return numbered.values;
}
