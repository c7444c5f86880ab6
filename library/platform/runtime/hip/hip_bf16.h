/** \file
 *  \brief HIP's bfloat16 under CUDA's kind of names, for storage. */
#ifndef ROCSPARSE_HIP_BF16_H
#define ROCSPARSE_HIP_BF16_H

#include "hip_common.h"

#if ROCSPARSE_HIP_OVER_CUDA && defined(__cplusplus) && __has_include(<cuda_bf16.h>)
#include <cuda_bf16.h>
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat16 __hip_bfloat16;
#else

#include "narrow_floats.h"

typedef struct __hip_bfloat16_raw {
    unsigned short x;
} __hip_bfloat16_raw;

#ifdef __cplusplus
struct __hip_bfloat16 {
    unsigned short x;

    __hip_bfloat16() = default;
    __hip_bfloat16(__hip_bfloat16_raw raw) : x(raw.x) {}
    __hip_bfloat16(double value) : x(rocsparse_hip_narrow(value, 7)) {}
    operator __hip_bfloat16_raw() const { return {x}; }
    operator float() const { return rocsparse_hip_widen(x, 7); }
};
#else
typedef __hip_bfloat16_raw __hip_bfloat16;
#endif

static inline __hip_bfloat16 __float2bfloat16(float value)
{
    const __hip_bfloat16_raw raw = {rocsparse_hip_narrow(value, 7)};
    return raw;
}

static inline float __bfloat162float(__hip_bfloat16 value)
{
    return rocsparse_hip_widen(value.x, 7);
}

#endif

#endif
