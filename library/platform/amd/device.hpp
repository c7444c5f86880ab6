// Kernels on AMD GPUs. docs/kernels.md lists what each platform provides.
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

// No instruction, but one that the compiler may neither copy nor move into a branch.
SP_DEVICE void begin_round()
{
    __builtin_amdgcn_wave_barrier();
}

SP_DEVICE uint64_t wave_ballot(bool vote, int /*width*/)
{
    return __ballot(static_cast<int>(vote));
}

constexpr bool shuffle_wraps = false;

// This is __shfl, whose treatment of its arguments differs between versions of HIP.
template <class T>
SP_DEVICE T shuffle(T value, int source, int width)
{
    const int lane = (static_cast<int>(__lane_id()) & -width) + source;
    return shuffle_words(value,
                         [=](int &word) { word = __builtin_amdgcn_ds_bpermute(4 * lane, word); });
}

// Given a plain pointer, the compiler would merge an atomic on LDS and one on global memory, in the
// two arms of a branch, into a flat one.
template <class T>
SP_DEVICE auto in_lds(T *pointer)
{
    return (__attribute__((address_space(3))) T *)pointer;
}

template <class T>
SP_DEVICE T shared_add(T *to, T value)
{
    return __hip_atomic_fetch_add(in_lds(to), value, __ATOMIC_RELAXED,
                                  __HIP_MEMORY_SCOPE_WORKGROUP);
}

// Returns what was there.
template <class T>
SP_DEVICE T shared_compare_exchange(T *to, T expected, T desired)
{
    __hip_atomic_compare_exchange_strong(in_lds(to), &expected, desired, __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    return expected;
}

// Older HIP has no atomicCAS of this size.
SP_DEVICE uint16_t compare_exchange(uint16_t *to, uint16_t expected, uint16_t desired)
{
    __hip_atomic_compare_exchange_strong(to, &expected, desired, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                         __HIP_MEMORY_SCOPE_AGENT);
    return expected;
}

SP_DEVICE uint32_t shared_or(uint32_t *to, uint32_t bits)
{
    return __hip_atomic_fetch_or(in_lds(to), bits, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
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

// That of a compute unit, or on RDNA of the pair that shares four SIMDs. gfx950 has more, but no
// more registers than gfx942, so kernels would spill if they were bounded to fill it.
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
constexpr int lds_bytes = 128 * 1024;
#else
constexpr int lds_bytes = 64 * 1024;
#endif

constexpr int simds_per_unit = 4;
constexpr int widest_wave = 64;

// HIP reads the second launch bound as waves on each SIMD, where CUDA reads blocks. Left
// as it is, the bound of a small block would cap the registers until they spill. Nor is it any use
// to cap them for more blocks than the LDS holds.
template <class Body>
struct InWaves : Body {
    static constexpr int blocks =
        std::min<int>(Body::resident_blocks, lds_bytes / sizeof(typename Body::Shared));
    static constexpr int waves = blocks * Body::threads / widest_wave;
    static constexpr int resident_blocks = std::max(1, waves / simds_per_unit);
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
