// One term of a long sum of products.
#pragma once

#include "fused.hpp"
#include "parallel/numbers.hpp"

namespace sp {

template <class T>
SP_DEVICE T multiply_add(T a, T b, T sum)
{
    return sum + a * b;
}

// Single precision has few bits to spare where the parts cancel. So if the hardware can, this gives
// the bits of std::fma, with which programs check such sums.
SP_DEVICE Complex<float> multiply_add(Complex<float> a, Complex<float> b, Complex<float> sum)
{
    using platform::fuse;
    if (!platform::can_fuse()) return sum + a * b;
    return {fuse(-a.y, b.y, fuse(a.x, b.x, sum.x)), fuse(a.x, b.y, fuse(a.y, b.x, sum.y))};
}

} // namespace sp
