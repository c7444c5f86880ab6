// add_pack(to, values) adds four floats to an aligned place in global memory, each atomically.
// Where adds_packs holds, that is one instruction. Elsewhere it is better to have neighbouring
// lanes add to neighbouring places.
#pragma once

#include "device.hpp"

namespace sp::platform {

#if defined(__CUDACC__)
// In ascending order. The host chooses the kernel, and must do so for all of them.
constexpr int cuda_targets[] = {__CUDA_ARCH_LIST__};
constexpr bool adds_packs = cuda_targets[0] >= 900;
#elif defined(__HIP__)
constexpr bool adds_packs = false;
#else
constexpr bool adds_packs = has_lanes; // so that simt runs such kernels
#endif

SP_DEVICE void add_pack(float *to, const float (&values)[4])
{
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
    atomicAdd(reinterpret_cast<float4 *>(to), {values[0], values[1], values[2], values[3]});
#else
    for (int i = 0; i < 4; ++i) {
        atomic_add(to + i, values[i]);
    }
#endif
}

} // namespace sp::platform
