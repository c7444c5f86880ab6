// fuse(a, b, c) is a b + c with one rounding. Call it only if can_fuse().
#pragma once

#include "device.hpp"

namespace sp::platform {

// One binary serves every x86-64, so there the choice is made at run time. libm's fmaf would cost a
// call for each product, and far more on a CPU that lacks the instruction.
#if defined(__x86_64__) && !defined(__FMA__) && !defined(__CUDACC__) && !defined(__HIP__)
inline bool can_fuse()
{
    return __builtin_cpu_supports("fma");
}

inline float fuse(float a, float b, float c)
{
    // Volatile, or a compiler might run it ahead of can_fuse().
    asm volatile("vfmadd231ss %2, %1, %0" : "+x"(c) : "x"(a), "x"(b));
    return c;
}
#else
SP_DEVICE bool can_fuse()
{
    return true;
}

SP_DEVICE float fuse(float a, float b, float c)
{
    return ::fmaf(a, b, c);
}
#endif

} // namespace sp::platform
