// Kernels on NVIDIA GPUs. docs/kernels.md lists what each platform provides.
#pragma once

#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <hip/hip_runtime_api.h>

#include "gpu/common.hpp"

#include <algorithm>

namespace sp::platform {

SP_DEVICE int wave_size()
{
    return 32;
}

SP_DEVICE unsigned lanes_of_group(int width)
{
    return width == 32 ? ~0U : ((1U << width) - 1) << (threadIdx.x & 31 & ~(width - 1));
}

SP_DEVICE void sync_group(int width)
{
    __syncwarp(lanes_of_group(width));
}

// Each operation of a group names its lanes, and waits for them.
SP_DEVICE void begin_round() {}

SP_DEVICE uint64_t wave_ballot(bool vote, int width)
{
    return __ballot_sync(lanes_of_group(width), vote);
}

// The instruction takes the source modulo the width by itself.
constexpr bool shuffle_wraps = true;

template <class T>
SP_DEVICE T shuffle(T value, int source, int width)
{
    const unsigned lanes = lanes_of_group(width);
    return shuffle_words(value, [=](int &word) { word = __shfl_sync(lanes, word, source, width); });
}

template <class T>
SP_DEVICE T shared_add(T *to, T value)
{
    return atomic_add(to, value);
}

// Returns what was there.
template <class T>
SP_DEVICE T shared_compare_exchange(T *to, T expected, T desired)
{
    return compare_exchange(to, expected, desired);
}

SP_DEVICE uint16_t compare_exchange(uint16_t *to, uint16_t expected, uint16_t desired)
{
    return atomicCAS(to, expected, desired);
}

SP_DEVICE uint32_t shared_or(uint32_t *to, uint32_t bits)
{
    return atomicOr(to, bits);
}

SP_DEVICE void atomic_max(int64_t *to, int64_t value)
{
    atomicMax(reinterpret_cast<long long *>(to), value);
}

SP_DEVICE void atomic_min(int64_t *to, int64_t value)
{
    atomicMin(reinterpret_cast<long long *>(to), value);
}

template <class T>
SP_DEVICE T load_relaxed(const T *from)
{
    return __nv_atomic_load_n(const_cast<T *>(from), __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
}

template <class T>
SP_DEVICE void store_relaxed(T *to, T value)
{
    __nv_atomic_store_n(to, value, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
}

template <class T>
SP_DEVICE T load_once(const T *from)
{
    return __ldcs(from);
}

// Asks for the whole 16-byte units of the range to be brought into L2.
SP_DEVICE void prefetch([[maybe_unused]] const char *begin, [[maybe_unused]] const char *end)
{
#if __CUDA_ARCH__ >= 900
    const uintptr_t first = (reinterpret_cast<uintptr_t>(begin) + 15) / 16 * 16;
    const uintptr_t last = reinterpret_cast<uintptr_t>(end) / 16 * 16;
    if (last <= first) return;
    const auto bytes = static_cast<uint32_t>(last - first);
    uint64_t policy = 0;
    asm("createpolicy.fractional.L2::evict_first.b64 %0;" : "=l"(policy));
    asm volatile("cp.async.bulk.prefetch.L2.global.L2::cache_hint [%0], %1, %2;" ::"l"(first),
                 "r"(bytes), "l"(policy));
#endif
}

template <class T>
SP_DEVICE void store_release(T *to, T value)
{
    __nv_atomic_store_n(to, value, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
}

SP_DEVICE void acquire_fence()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("fence.acquire.gpu;" ::: "memory"); // does not wait for the lane's own stores
#else
    __threadfence();
#endif
}

template <class Condition>
SP_DEVICE void wait_until(Condition condition)
{
    while (!condition()) {
    }
}

// What one multiprocessor holds, from the table of compute capabilities in CUDA's guide.
struct Multiprocessor {
    int threads, blocks, shared_bytes;
};

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ / 100 == 10
constexpr Multiprocessor multiprocessor{2048, 32, 228 * 1024};
#elif __CUDA_ARCH__ == 800
constexpr Multiprocessor multiprocessor{2048, 32, 164 * 1024};
#elif __CUDA_ARCH__ > 800
constexpr Multiprocessor multiprocessor{1536, 16, 100 * 1024}; // the least of any such card
#else
constexpr Multiprocessor multiprocessor{1024, 16, 64 * 1024};
#endif

// Launch bounds are tuned on an H100. A smaller card's compiler refuses more blocks than it holds,
// and it is no use to cap the registers for more than its shared memory holds.
template <class Body>
struct OnThisCard : Body {
    static constexpr int resident_blocks = std::max(
        1,
        std::min({Body::resident_blocks, multiprocessor.blocks,
                  multiprocessor.threads / Body::threads,
                  multiprocessor.shared_bytes / static_cast<int>(sizeof(typename Body::Shared))}));
};

template <class Body>
hipError_t run(hipStream_t stream, int64_t blocks, const Body &body)
{
    const auto launch = [=](const void *kernel, dim3 grid, dim3 block, void **data) {
        return static_cast<hipError_t>(cudaLaunchKernel(kernel, grid, block, data, 0, stream));
    };
    return run_in_slices(blocks, OnThisCard<Body>{body}, launch);
}

} // namespace sp::platform
