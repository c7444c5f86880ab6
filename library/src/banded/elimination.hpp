// Gaussian elimination on a few equations in registers. An equation is its coefficients, then its
// right-hand side.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

template <class T>
SP_DEVICE RealOf<T> pivot_size(T value)
{
    if constexpr (is_complex<T>) {
        return magnitude(value.x) + magnitude(value.y);
    } else {
        return magnitude(value);
    }
}

// Selects instead of branching, since neighbouring lanes disagree.
template <class T, int Length>
SP_DEVICE void swap_if_larger(int column, T (&pivot)[Length], T (&other)[Length])
{
    const bool swaps = pivot_size(other[column]) > pivot_size(pivot[column]);
    SP_UNROLL
    for (int i = 0; i < Length; ++i) {
        const T upper = pivot[i];
        const T lower = other[i];
        pivot[i] = swaps ? lower : upper;
        other[i] = swaps ? upper : lower;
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
        const T inverse = T(1) / pivot[step];
        SP_UNROLL
        for (int i = step + 1; i < Length; ++i) {
            pivot[i] *= inverse;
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
