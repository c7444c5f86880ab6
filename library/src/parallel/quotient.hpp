// Division for kernels. clang 14 and 15 crash on the complex type's own operator.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// Scales a complex divisor first, so that its squared modulus cannot overflow.
template <class T>
SP_DEVICE T quotient(T a, T b)
{
    if constexpr (is_complex<T>) {
        const bool is_flat = magnitude(b.x) >= magnitude(b.y);
        const RealOf<T> slope = (is_flat ? b.y : b.x) / (is_flat ? b.x : b.y);
        const T turn = is_flat ? T(1, -slope) : T(slope, -1);
        const T turned = a * turn;
        const RealOf<T> divisor = (b * turn).x;
        return {turned.x / divisor, turned.y / divisor};
    } else {
        return a / b;
    }
}

} // namespace sp
