/** \file
 *  \brief HIP's half precision: IEEE binary16, for storage. C++ computes with it as with a float.
 */
#ifndef ROCSPARSE_HIP_FP16_H
#define ROCSPARSE_HIP_FP16_H

#include "hip_common.h"

#if ROCSPARSE_HIP_OVER_CUDA && defined(__cplusplus) && __has_include(<cuda_fp16.h>)
#include <cuda_fp16.h> /* the same names, and they work in kernels */
#else

#include "narrow_floats.h"

typedef struct __half_raw {
    unsigned short x;
} __half_raw;

#ifdef __cplusplus
struct __half {
    unsigned short x;

    __half() = default;
    __half(__half_raw raw) : x(raw.x) {}
    __half(double value) : x(rocsparse_hip_narrow(value, 10)) {}
    operator __half_raw() const { return {x}; }
    operator float() const { return rocsparse_hip_widen(x, 10); }

    __half &operator+=(float other) { return *this = static_cast<float>(*this) + other; }
    __half &operator-=(float other) { return *this = static_cast<float>(*this) - other; }
    __half &operator*=(float other) { return *this = static_cast<float>(*this) * other; }
    __half &operator/=(float other) { return *this = static_cast<float>(*this) / other; }
};
#else
typedef __half_raw __half;
#endif
typedef __half half;

typedef struct __attribute__((aligned(4))) __half2 {
    __half x, y;
} __half2;
typedef __half2 half2;

static inline __half __ushort_as_half(unsigned short bits)
{
    const __half_raw raw = {bits};
    return raw;
}

static inline unsigned short __half_as_ushort(__half value)
{
    return value.x;
}

static inline __half __float2half(float value)
{
    return __ushort_as_half(rocsparse_hip_narrow(value, 10));
}

static inline __half __float2half_rn(float value)
{
    return __float2half(value);
}

static inline float __half2float(__half value)
{
    return rocsparse_hip_widen(value.x, 10);
}

static inline __half2 __floats2half2_rn(float x, float y)
{
    const __half2 pair = {__float2half(x), __float2half(y)};
    return pair;
}

#endif

#endif
