#include "common/compare.h"

#include <float.h>
#include <math.h>

const char *index_difference(arena *memory, const char *what, int64_t count,
                             const int64_t *expected, const int64_t *found)
{
    for (int64_t i = 0; i < count; ++i) {
        if (expected[i] == found[i]) continue;
        return arena_text(memory, "%s[%lld] is %lld, not %lld", what, (long long)i,
                          (long long)found[i], (long long)expected[i]);
    }
    return NULL;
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
    for (int64_t i = 0; i < count; ++i) {
        if (!are_same(expected[i], found[i]))
            return describe(memory, what, i, expected[i], found[i]);
    }
    return NULL;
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

const char *rounded_difference(arena *memory, rocsparse_datatype type,
                               const rounded_vector *expected, const number *found)
{
    const double epsilon = epsilon_of(type);
    /* Below this, a type's rounding errors stop shrinking with the values. */
    const double underflow = epsilon > DBL_EPSILON ? FLT_MIN : DBL_MIN;
    for (int64_t i = 0; i < expected->size; ++i) {
        const number wanted = expected->values[i];
        const double error = number_magnitude(found[i] - wanted);
        const bool is_near = isfinite(error) && error <= epsilon * expected->leeway[i] + underflow;
        if (!is_near && !are_same(wanted, found[i]))
            return describe(memory, "result", i, wanted, found[i]);
    }
    return NULL;
}
