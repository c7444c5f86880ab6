#include "reference/prune.h"

#include "reference/entries.h"

#include <math.h>

static bool is_single(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f32_r || type == rocsparse_datatype_f32_c;
}

static double in_precision(rocsparse_datatype type, double value)
{
    return is_single(type) ? (float)value : value;
}

typedef struct {
    rocsparse_datatype type;
    double threshold;
} limit;

static bool is_above(const void *context, number value)
{
    const limit *at = context;
    const double magnitude = in_precision(at->type, number_magnitude(value));
    return !(magnitude <= in_precision(at->type, at->threshold));
}

host_csr reference_prune_csr(arena *memory, rocsparse_datatype type, const host_csr *A,
                             double threshold)
{
    return entries_that(memory, A, is_above, &(limit){type, threshold});
}

host_csr reference_prune_dense(arena *memory, rocsparse_datatype type, const host_dense *A,
                               double threshold)
{
    return elements_that(memory, A, is_above, &(limit){type, threshold});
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
#pragma omp parallel for collapse(2) if (count > PARALLEL_COUNT)
    for (int64_t column = 0; column < A->cols; ++column) {
        for (int64_t row = 0; row < A->rows; ++row) {
            const double magnitude = number_magnitude(A->values[row + column * A->ld]);
            magnitudes[row + column * A->rows] = in_precision(type, magnitude);
        }
    }
    const double result =
        element_at(magnitudes, count, (int64_t)fmin(fmax(rank, 1), (double)count) - 1);
    arena_close(&temporary);
    return isnan(result) ? INFINITY : result;
}

host_dense values_of(const host_csr *A)
{
    return (host_dense){A->nnz, 1, A->nnz, A->values};
}
