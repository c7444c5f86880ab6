// The dense side of a solve, with its type.
#pragma once

#include "solve/entries.hpp"
#include "solve/solve.h"

namespace sp {

template <class T>
struct Sides {
    Scalar<T> alpha;
    const T *B;
    T *X;
    int64_t ldb, ldx;
    bool conjugates_B;

    Sides(const sp_call *call, const sp_equation &equation)
        : alpha(sp_pointer_scalar(call, equation.alpha_type, equation.alpha)),
          B(static_cast<const T *>(equation.B.values)), X(static_cast<T *>(equation.X.values)),
          ldb(equation.B.ld), ldx(equation.X.ld), conjugates_B(equation.conjugates_B)
    {
    }

    SP_DEVICE T right_side(int row, int64_t column)
    {
        return alpha.fetch() * conjugate_if(conjugates_B, B[row * ldb + column]);
    }

    SP_DEVICE T &unknown(int row, int64_t column) const { return X[row * ldx + column]; }
};

// The entries that a lane holds while it waits: numbers first, first + stride, and so on.
template <class T>
struct Batch {
    static constexpr int size = SP_ENTRIES_PER_LANE;
    int columns[size]; // -1 past the row's end
    T values[size];

    template <class Matrix>
    SP_DEVICE Batch(const Matrix &A, const TriangleRow &row, int first, int stride)
    {
        SP_UNROLL
        for (int j = 0; j < size; ++j) {
            const int n = first + j * stride;
            columns[j] = n < row.count ? A.column(row.line, row.entry(n)) : -1;
            values[j] = n < row.count ? A.value(row.line, row.entry(n)) : T(0);
        }
    }
};

} // namespace sp
