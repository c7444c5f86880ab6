/** \file
 *  \brief The conversions of both 16-bit floating-point types. Half has 10 bits of fraction,
 * bfloat16 has 7, and the exponent has the rest but for the sign. */
#ifndef ROCSPARSE_HIP_NARROW_FLOATS_H
#define ROCSPARSE_HIP_NARROW_FLOATS_H

#include "hip_common.h"

#include <math.h>
#include <stdint.h>

/** The bits of the nearest number, or of the even one of two. */
static inline __host__ __device__ uint16_t rocsparse_hip_narrow(double value, int fraction_bits)
{
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const int infinity = (2 * bias + 1) << fraction_bits;
    const int sign = copysign(1.0, value) < 0 ? 0x8000 : 0;
    const double size = fabs(value);
    if (size != size) return (uint16_t)(sign | infinity | 1 << (fraction_bits - 1));
    if (size >= ldexp(1.0, bias + 1)) return (uint16_t)(sign | infinity);

    const int exponent = size < ldexp(1.0, 1 - bias) ? 1 - bias : ilogb(size);
    const double steps = ldexp(size, fraction_bits - exponent);
    const int below = (int)steps;
    const int rounded = below + (steps - below == 0.5 ? below % 2 : steps - below > 0.5);
    /* The leading 1, and a carry from rounding, add to the exponent. */
    return (uint16_t)(sign | (((exponent + bias - 1) << fraction_bits) + rounded));
}

static inline __host__ __device__ float rocsparse_hip_widen(uint16_t bits, int fraction_bits)
{
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const int field = (bits & 0x7fff) >> fraction_bits;
    const int fraction = bits & ((1 << fraction_bits) - 1);
    float size = ldexpf((float)fraction, 1 - bias - fraction_bits);
    if (field == 2 * bias + 1) {
        size = fraction ? NAN : INFINITY;
    } else if (field > 0) {
        size = ldexpf((float)(fraction + (1 << fraction_bits)), field - bias - fraction_bits);
    }
    return bits & 0x8000 ? -size : size;
}

#endif
