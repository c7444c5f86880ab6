// Arithmetic whose roundings do not depend on what a compiler chooses to fuse. The routines on
// sparse vectors use it, because programs compare their results with std::fma to the last bits.
#pragma once

#include "parallel/numbers.hpp"

#include <cmath>

namespace sp {

template <class T>
SP_DEVICE T fused_product(T a, T b)
{
    return a * b;
}

template <class Real>
SP_DEVICE Complex<Real> fused_product(Complex<Real> a, Complex<Real> b)
{
    return {std::fma(a.x, b.x, -(a.y * b.y)), std::fma(a.y, b.x, a.x * b.y)};
}

} // namespace sp
