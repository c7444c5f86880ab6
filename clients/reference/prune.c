#include "reference/prune.h"

#include "reference/formats.h"

#include <float.h>
#include <math.h>

static bool is_single(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f32_r || type == rocsparse_datatype_f32_c;
}

static double in_precision(rocsparse_datatype type, double value)
{
    return is_single(type) ? (float)value : value;
}

static bool is_above(rocsparse_datatype type, number value, double threshold)
{
    return in_precision(type, number_magnitude(value)) > in_precision(type, threshold);
}

host_csr reference_prune_csr(arena *memory, rocsparse_datatype type, const host_csr *A,
                             double threshold)
{
    host_csr C = new_csr(memory, A->rows, A->cols, A->nnz);
    C.nnz = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const number value = A->values[entry];
            if (!is_above(type, value, threshold) || !is_above(type, value, FLT_MIN)) continue;
            C.columns[C.nnz] = A->columns[entry];
            C.values[C.nnz++] = value;
        }
        C.offsets[row + 1] = C.nnz;
    }
    return C;
}

/* Finds the transpose, which reads A in the order of memory, and transposes that. */
host_csr reference_prune_dense(arena *memory, rocsparse_datatype type, const host_dense *A,
                               double threshold)
{
    arena temporary = {0};
    host_csr T = new_csr(&temporary, A->cols, A->rows, A->rows * A->cols);
    T.nnz = 0;
    for (int64_t column = 0; column < A->cols; ++column) {
        for (int64_t row = 0; row < A->rows; ++row) {
            const number value = A->values[row + column * A->ld];
            if (!is_above(type, value, threshold)) continue;
            T.columns[T.nnz] = row;
            T.values[T.nnz++] = value;
        }
        T.offsets[column + 1] = T.nnz;
    }
    const host_csr C = reference_transpose(memory, &T);
    arena_close(&temporary);
    return C;
}

/* NaNs come last. */
static bool precedes(double a, double b)
{
    return a < b || (isnan(b) && !isnan(a));
}

/* Hoare's selection. */
static double element_at(double *items, int64_t count, int64_t position)
{
    for (int64_t first = 0, last = count - 1; first < last;) {
        const double pivot = items[position];
        int64_t left = first;
        int64_t right = last;
        while (left <= right) {
            while (precedes(items[left], pivot)) {
                ++left;
            }
            while (precedes(pivot, items[right])) {
                --right;
            }
            if (left > right) break;
            const double moved = items[left];
            items[left++] = items[right];
            items[right--] = moved;
        }
        if (right < position) first = left;
        if (position < left) last = right;
    }
    return items[position];
}

double reference_percentile(rocsparse_datatype type, const host_dense *A, double percentage)
{
    const int64_t count = A->rows * A->cols;
    if (count == 0) return 0;
    const double share = in_precision(type, in_precision(type, percentage) / 100);
    const double rank = share == 1
                            ? (double)count
                            : ceil(in_precision(type, in_precision(type, (double)count) * share));

    arena temporary = {0};
    double *magnitudes = host_allocate(&temporary, count, sizeof *magnitudes);
    for (int64_t column = 0; column < A->cols; ++column) {
        for (int64_t row = 0; row < A->rows; ++row) {
            const double magnitude = number_magnitude(A->values[row + column * A->ld]);
            magnitudes[row + column * A->rows] = in_precision(type, magnitude);
        }
    }
    const double result =
        element_at(magnitudes, count, (int64_t)fmin(fmax(rank, 1), (double)count) - 1);
    arena_close(&temporary);
    return result;
}

host_dense values_of(const host_csr *A)
{
    return (host_dense){A->nnz, 1, A->nnz, A->values};
}
