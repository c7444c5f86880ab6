#include "common/compare.h"

#include <float.h>
#include <math.h>

const char *index_difference(arena *memory, const char *what, int64_t count,
                             const int64_t *expected, const int64_t *found)
{
    int64_t first = count;
#pragma omp parallel for reduction(min : first) if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        if (i < first && expected[i] != found[i]) first = i;
    }
    if (first >= count) return NULL;
    return arena_text(memory, "%s[%lld] is %lld, not %lld", what, (long long)first,
                      (long long)found[first], (long long)expected[first]);
}

static bool has_nan(number value)
{
    return isnan(creal(value)) || isnan(cimag(value));
}

static bool are_same(number expected, number found)
{
    return expected == found || (has_nan(expected) && has_nan(found));
}

static const char *describe(arena *memory, const char *what, int64_t i, number expected,
                            number found)
{
    return arena_text(memory, "%s[%lld] is %.17g%+.17gi, not %.17g%+.17gi", what, (long long)i,
                      creal(found), cimag(found), creal(expected), cimag(expected));
}

const char *value_difference(arena *memory, const char *what, int64_t count, const number *expected,
                             const number *found)
{
    int64_t first = count;
#pragma omp parallel for reduction(min : first) if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        if (i < first && !are_same(expected[i], found[i])) first = i;
    }
    return first < count ? describe(memory, what, first, expected[first], found[first]) : NULL;
}

const char *csr_difference(arena *memory, const host_csr *expected, const host_csr *found)
{
    const int64_t expected_shape[] = {expected->rows, expected->cols, expected->nnz};
    const int64_t found_shape[] = {found->rows, found->cols, found->nnz};
    const char *fault =
        index_difference(memory, "{rows, cols, nnz}", 3, expected_shape, found_shape);
    if (fault) return fault;
    fault = index_difference(memory, "offsets", found->rows + 1, expected->offsets, found->offsets);
    if (fault) return fault;
    fault = index_difference(memory, "columns", found->nnz, expected->columns, found->columns);
    if (fault) return fault;
    return value_difference(memory, "values", found->nnz, expected->values, found->values);
}

/* Whether a result that is not finite is the right one. The references work in complex doubles, so
 * they hold what a float cannot, and give a real infinity an imaginary part that is NaN. */
static bool is_right_infinity(rocsparse_datatype type, number wanted, double error, number found)
{
    if (epsilon_of(type) == 0 || (isfinite(creal(found)) && isfinite(cimag(found)))) return false;
    const double largest = largest_of(type) - fmin(error, largest_of(type) / 2);
    /* Which parts of a complex infinity are NaN depends on how a product is written. */
    if (is_complex_type(type)) {
        return !(fabs(creal(wanted)) <= largest && fabs(cimag(wanted)) <= largest);
    }
    if (!(fabs(creal(wanted)) > largest)) return false;
    /* Terms that overflow can do so with both signs. */
    if (isnan(creal(found))) return isfinite(creal(wanted));
    return (creal(found) > 0) == (creal(wanted) > 0);
}

const char *rounded_difference(arena *memory, rocsparse_datatype type,
                               const rounded_vector *expected, const number *found)
{
    const double epsilon = epsilon_of(type);
    /* Below this, a type's rounding errors stop shrinking with the values. */
    const double underflow = epsilon > DBL_EPSILON ? FLT_MIN : DBL_MIN;
    int64_t first = expected->size;
#pragma omp parallel for reduction(min : first) if (expected->size > PARALLEL_COUNT)
    for (int64_t i = 0; i < expected->size; ++i) {
        const number wanted = expected->values[i];
        const double error = number_magnitude(found[i] - wanted);
        const bool is_near = isfinite(error) && error <= epsilon * expected->leeway[i] + underflow;
        if (i >= first || is_near || are_same(wanted, found[i])) continue;
        if (!is_right_infinity(type, wanted, epsilon * expected->leeway[i], found[i])) first = i;
    }
    if (first >= expected->size) return NULL;
    return describe(memory, "result", first, expected->values[first], found[first]);
}
