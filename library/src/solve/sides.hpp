// The dense side of a solve, with its type.
#pragma once

#include "solve/entries.hpp"
#include "solve/solve.h"

namespace sp {

// Both are row-major.
template <class T>
struct Sides {
    Scalar<T> alpha;
    const T *B;
    T *X;
    int64_t ldb, ldx;
    bool conjugates_B;
    int64_t stride_B, stride_X;

    Sides(const sp_call *call, const sp_equation &equation)
        : alpha(sp_pointer_scalar(call, equation.alpha_type, equation.alpha)),
          B(static_cast<const T *>(equation.B.values)), X(static_cast<T *>(equation.X.values)),
          ldb(equation.B.ld), ldx(equation.X.ld), conjugates_B(equation.conjugates_B),
          stride_B(equation.B.batch_stride), stride_X(equation.X.batch_stride)
    {
    }

    // Moves on to that member of a batch.
    SP_DEVICE void select(int64_t member)
    {
        B += member * stride_B;
        if (X) X += member * stride_X;
    }

    // An element of B, and what the equation makes of it.
    SP_DEVICE T given(int row, int64_t column) const { return B[row * ldb + column]; }
    SP_DEVICE T scaled(T element) { return alpha.fetch() * conjugate_if(conjugates_B, element); }

    SP_DEVICE T &unknown(int row, int64_t column) const { return X[row * ldx + column]; }
};

// The same in either order, for kernels that take one right-hand side at a time.
template <class T>
struct OrderedSides : Sides<T> {
    int64_t step_B, step_X; // from one right-hand side to the next

    OrderedSides(const sp_call *call, const sp_equation &equation)
        : Sides<T>(call, equation), step_B(equation.B.is_row_major ? 1 : equation.B.ld),
          step_X(equation.X.is_row_major ? 1 : equation.X.ld)
    {
        if (!equation.B.is_row_major) this->ldb = 1;
        if (!equation.X.is_row_major) this->ldx = 1;
    }

    // That right-hand side as column 0.
    SP_DEVICE Sides<T> side(int64_t member, int64_t column) const
    {
        Sides<T> one = *this;
        one.select(member);
        one.B += column * step_B;
        one.X += column * step_X;
        return one;
    }
};

// The entries that a lane holds while it waits: numbers first, first + stride, and so on.
template <class T>
struct Batch {
    static constexpr int size = SP_ENTRIES_PER_LANE;
    int inputs[size]; // what input_of gives for each number; -1 past the row's end
    T values[size];

    template <class Matrix, class Input>
    SP_DEVICE Batch(const Matrix &A, const TriangleRow &row, int first, int stride, Input input_of)
    {
        SP_UNROLL
        for (int j = 0; j < size; ++j) {
            const int n = first + j * stride;
            inputs[j] = n < row.count ? input_of(n) : -1;
            values[j] = n < row.count ? A.value(row.line, row.entry(n)) : T(0);
        }
    }
};

} // namespace sp
