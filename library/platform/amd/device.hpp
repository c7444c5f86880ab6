// Kernels on AMD GPUs. docs/architecture.md lists what each platform provides.
#pragma once

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include "gpu/common.hpp"

#include <algorithm>

namespace sp::platform {

SP_DEVICE int wave_size()
{
    return warpSize;
}

// A wavefront runs in lockstep, so only memory needs ordering.
SP_DEVICE void sync_group(int /*width*/)
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

SP_DEVICE uint64_t wave_ballot(bool vote, int /*width*/)
{
    return __ballot(static_cast<int>(vote));
}

template <class T>
SP_DEVICE T shuffle(T value, int source, int width)
{
    return shuffle_words(value, [=](int word) { return __shfl(word, source, width); });
}

SP_DEVICE void atomic_max(int64_t *to, int64_t value)
{
    __hip_atomic_fetch_max(to, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

SP_DEVICE void atomic_min(int64_t *to, int64_t value)
{
    __hip_atomic_fetch_min(to, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
SP_DEVICE T load_relaxed(const T *from)
{
    return __hip_atomic_load(from, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
SP_DEVICE void store_relaxed(T *to, T value)
{
    __hip_atomic_store(to, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
SP_DEVICE T load_once(const T *from)
{
    return __builtin_nontemporal_load(from);
}

SP_DEVICE void prefetch(const char * /*begin*/, const char * /*end*/) {}

template <class T>
SP_DEVICE void store_release(T *to, T value)
{
    __hip_atomic_store(to, value, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
}

SP_DEVICE void acquire_fence()
{
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
}

template <class Condition>
SP_DEVICE void wait_until(Condition condition)
{
    while (!condition()) {
        __builtin_amdgcn_s_sleep(1);
    }
}

// HIP reads the second launch bound as waves on each of four SIMDs, where CUDA reads blocks. Left
// as it is, the bound of a small block would cap the registers until they spill.
template <class Body>
struct InWaves : Body {
    static constexpr int resident_blocks =
        std::max(1, Body::resident_blocks *Body::threads / (4 * 64));
};

template <class Body>
hipError_t run(hipStream_t stream, int64_t blocks, const Body &body)
{
    const auto launch = [=](const void *kernel, dim3 grid, dim3 block, void **data) {
        return hipLaunchKernel(kernel, grid, block, data, 0, stream);
    };
    return run_in_slices(blocks, InWaves<Body>{body}, launch);
}

} // namespace sp::platform
