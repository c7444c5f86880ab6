// What a prune keeps, as the filter's source.
#pragma once

#include "core/matrix.h"
#include "parallel/bisect.hpp"

namespace sp {

// A NaN is within no threshold, and so stays.
template <class T, bool BySquares = is_complex<T> && !has_lanes>
struct Above {
    Scalar<RealOf<T>> threshold;

    Above(const sp_scalar &limit) : threshold(limit) {}

    SP_DEVICE void prepare() { threshold.fetch(); }
    SP_DEVICE bool keeps(T value) const { return !(magnitude(value) <= threshold.value); }
};

// The same verdicts with no square root and no branch, which a CPU runs on vectors.
template <class T>
struct Above<T, true> {
    using Real = RealOf<T>;

    Scalar<Real> threshold;
    double scale = 1;          // keeps the squares near the threshold's within range
    double largest_square = 0; // whose rounded root is within the threshold

    Above(const sp_scalar &limit) : threshold(limit) {}

    void prepare()
    {
        const double limit = threshold.fetch();
        if (sizeof(Real) == 8) scale = limit < 0x1p-450 ? 0x1p600 : limit > 0x1p450 ? 0x1p-600 : 1;
        // Numbers that are not negative order as their bits do.
        const int64_t first_kept =
            first_where(0, bit_cast<int64_t>(double{INFINITY}) + 1, [&](int64_t bits) {
                return !(static_cast<Real>(::sqrt(bit_cast<double>(bits))) <= limit * scale);
            });
        largest_square = first_kept > 0 ? bit_cast<double>(first_kept - 1) : -1;
    }

    bool keeps(T value) const
    {
        const double x = sizeof(Real) == 8 ? value.x * scale : value.x;
        const double y = sizeof(Real) == 8 ? value.y * scale : value.y;
        return !(x * x + y * y <= largest_square);
    }
};

// Only typed routines prune, so the width needs no branch.
struct TypedColumns {
    rocsparse_int *data;
    int base;

    explicit TypedColumns(const sp_matrix &A)
        : data(static_cast<rocsparse_int *>(A.col_indices)), base(A.properties.base)
    {
    }
};

template <class T>
struct CsrEntriesAbove : Above<T> {
    const T *values;
    TypedColumns columns;
    T *result_values;
    TypedColumns result_columns;

    CsrEntriesAbove(const sp_matrix &A, const sp_scalar &limit, const sp_matrix &C)
        : Above<T>(limit), values(static_cast<const T *>(A.values)), columns(A),
          result_values(static_cast<T *>(C.values)), result_columns(C)
    {
    }

    SP_DEVICE T value(int64_t entry) const { return load_once(values + entry); }
    SP_DEVICE rocsparse_int rest(int64_t entry) const { return load_once(columns.data + entry); }
    SP_DEVICE void store(int64_t position, T value, rocsparse_int column) const
    {
        result_values[position] = value;
        result_columns.data[position] = column - columns.base + result_columns.base;
    }

    int64_t copy_alone(int64_t entry, int64_t end, int64_t position, int64_t limit) const;
};

} // namespace sp
