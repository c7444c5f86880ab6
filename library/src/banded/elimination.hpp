// Gaussian elimination on a few equations in registers. An equation is its coefficients, then its
// right-hand side.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// Selects instead of branching, since neighbouring lanes disagree.
template <class T, int Length>
SP_DEVICE void swap_if_larger(int column, T (&pivot)[Length], T (&other)[Length])
{
    const bool swaps = largest_part(other[column]) > largest_part(pivot[column]);
    SP_UNROLL
    for (int i = 0; i < Length; ++i) {
        const T upper = pivot[i];
        const T lower = other[i];
        pivot[i] = swaps ? lower : upper;
        other[i] = swaps ? upper : lower;
    }
}

// For a value within SafeRange, whose square is safe too.
template <class T>
SP_DEVICE T inverse_of_ordinary(T value)
{
    if constexpr (is_complex<T>) {
        const RealOf<T> square = value.x * value.x + value.y * value.y;
        return {value.x / square, -value.y / square};
    } else {
        return 1 / value;
    }
}

// Divides what follows the pivot by it. A zero one leaves nothing finite.
template <class T, int Length>
SP_DEVICE void divide_by_pivot(int column, T (&equation)[Length])
{
    const T pivot = equation[column];
    T inverse = inverse_of_ordinary(pivot);
    // An ordinary pivot neither waits for this test, nor needs a second product.
    if (SafeRange<T>::excludes(pivot)) {
        const Reciprocal<T> reciprocal(pivot);
        inverse = reciprocal.of_scaled;
        SP_UNROLL
        for (int i = column + 1; i < Length; ++i) {
            equation[i] = times_real(equation[i], reciprocal.scale);
        }
    }
    SP_UNROLL
    for (int i = column + 1; i < Length; ++i) {
        equation[i] *= inverse;
    }
}

// Removes the first `Unknowns` unknowns from the later equations. Equation i is left to give
// unknown i from those after it: its diagonal is an implied 1.
template <bool Pivots, int Unknowns, class T, int Count, int Length>
SP_DEVICE void eliminate(T (&equations)[Count][Length])
{
    SP_UNROLL
    for (int step = 0; step < Unknowns; ++step) {
        T(&pivot)[Length] = equations[step];
        SP_UNROLL
        for (int row = step + 1; row < Count; ++row) {
            if constexpr (Pivots) swap_if_larger(step, pivot, equations[row]);
        }
        divide_by_pivot(step, pivot);
        SP_UNROLL
        for (int i = step + 1; i < Length; ++i) {
            SP_UNROLL
            for (int row = step + 1; row < Count; ++row) {
                equations[row][i] -= equations[row][step] * pivot[i];
            }
        }
    }
}

// The unknown that a pivot equation gives, from its `Known` later coefficients and unknowns.
template <int Known, class T>
SP_DEVICE T substitute(const T *coefficients, const T *known)
{
    T value = coefficients[Known];
    SP_UNROLL
    for (int i = Known - 1; i >= 0; --i) {
        value -= coefficients[i] * known[i];
    }
    return value;
}

template <int Count, class T>
SP_DEVICE void copy_values(const T *from, T *to)
{
    SP_UNROLL
    for (int i = 0; i < Count; ++i) {
        to[i] = from[i];
    }
}

} // namespace sp
