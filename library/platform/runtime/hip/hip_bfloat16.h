/** \file
 *  \brief HIP's bfloat16 under its older name, for storage. */
#ifndef ROCSPARSE_HIP_BFLOAT16_H
#define ROCSPARSE_HIP_BFLOAT16_H

#include "narrow_floats.h"

#ifdef __cplusplus
struct hip_bfloat16 {
    uint16_t data;

    hip_bfloat16() = default;
    __host__ __device__ explicit hip_bfloat16(float value) : data(rocsparse_hip_narrow(value, 7)) {}
    __host__ __device__ hip_bfloat16 &operator=(float value) { return *this = hip_bfloat16(value); }
    __host__ __device__ operator float() const { return rocsparse_hip_widen(data, 7); }

    __host__ __device__ static hip_bfloat16 round_to_bfloat16(float value)
    {
        return hip_bfloat16(value);
    }
};
#else
typedef struct {
    uint16_t data;
} hip_bfloat16;
#endif

#endif
