#include "reference/mv.h"

#include "reference/formats.h"

#include <math.h>

static void add_term(rounded_vector *result, int64_t *terms, int64_t i, number term)
{
    result->values[i] += term;
    result->leeway[i] += fabs(creal(term)) + fabs(cimag(term));
    ++terms[i];
}

static bool stores_a_pair(arena *temporary, const host_csr *A)
{
    const host_csr T = reference_transpose(temporary, A);
    int64_t *marked_by = host_allocate(temporary, A->rows, sizeof *marked_by);
    for (int64_t i = 0; i < A->rows; ++i) {
        for (int64_t entry = T.offsets[i]; entry < T.offsets[i + 1]; ++entry) {
            marked_by[T.columns[entry]] = i + 1;
        }
        for (int64_t entry = A->offsets[i]; entry < A->offsets[i + 1]; ++entry) {
            if (A->columns[entry] != i && marked_by[A->columns[entry]] == i + 1) return true;
        }
    }
    return false;
}

rounded_vector reference_mv(arena *memory, rocsparse_operation operation, bool is_symmetric,
                            number alpha, const host_csr *A, const number *x, number beta,
                            const number *y)
{
    const bool is_plain = operation == rocsparse_operation_none;
    const bool conjugates = operation == rocsparse_operation_conjugate_transpose;
    const int64_t size = is_plain ? A->rows : A->cols;
    rounded_vector result = {size, host_allocate(memory, size, sizeof(number)),
                             host_allocate(memory, size, sizeof(double))};
    arena temporary = {0};
    int64_t *terms = host_allocate(&temporary, size, sizeof *terms);
    const host_csr S = is_plain ? *A : reference_transpose(&temporary, A);
    const bool is_doubled = is_symmetric && stores_a_pair(&temporary, A);

#pragma omp parallel for schedule(dynamic, 256) if (!is_symmetric && S.nnz > PARALLEL_COUNT)
    for (int64_t i = 0; i < size; ++i) {
        for (int64_t entry = S.offsets[i]; entry < S.offsets[i + 1]; ++entry) {
            const int64_t j = S.columns[entry];
            if (is_doubled && (is_plain ? j > i : j < i)) continue;
            const number a = alpha * (conjugates ? conj(S.values[entry]) : S.values[entry]);
            add_term(&result, terms, i, a * x[j]);
            if (is_symmetric && i != j) add_term(&result, terms, j, a * x[i]);
        }
    }
#pragma omp parallel for if (size > PARALLEL_COUNT)
    for (int64_t i = 0; i < size; ++i) {
        if (beta != 0) add_term(&result, terms, i, beta * y[i]);
        /* A few roundings for each term, and those of the additions, which wander like a random
         * walk. */
        result.leeway[i] *= 6 + 2 * sqrt((double)terms[i]);
    }
    arena_close(&temporary);
    return result;
}

void reference_add_extra(rounded_vector *result, number gamma, const number *z)
{
    for (int64_t i = 0; i < result->size; ++i) {
        const number term = gamma * z[i];
        result->values[i] += term;
        result->leeway[i] += 8 * (fabs(creal(term)) + fabs(cimag(term)));
    }
}

host_csr padded_csr(arena *memory, const host_csr *A, int64_t rows, int64_t cols)
{
    host_csr padded = *A;
    padded.rows = rows;
    padded.cols = cols;
    padded.offsets = host_allocate(memory, rows + 1, sizeof *padded.offsets);
    for (int64_t row = 0; row <= rows; ++row) {
        padded.offsets[row] = A->offsets[row < A->rows ? row : A->rows];
    }
    return padded;
}
