// The part of device.hpp that host and simt share.
#pragma once

#include "host/runtime.h"

#include <cstdint>
#include <type_traits>

#define SP_DEVICE inline
#define SP_HOST_DEVICE inline
#define SP_LAMBDA
#define SP_UNROLL

namespace sp::platform {

inline int count_bits(uint32_t bits)
{
    return __builtin_popcount(bits);
}

inline int lowest_bit(uint32_t bits)
{
    return __builtin_ctz(bits);
}

template <class T>
T atomic_add(T *to, T value)
{
    T before;
#pragma omp atomic capture
    {
        before = *to;
        *to += value;
    }
    return before;
}

inline void atomic_max(int64_t *to, int64_t value) // NOLINT(readability-non-const-parameter)
{
    int64_t seen = __atomic_load_n(to, __ATOMIC_RELAXED);
    while (seen < value && !__atomic_compare_exchange_n(to, &seen, value, true, __ATOMIC_RELAXED,
                                                        __ATOMIC_RELAXED)) {
    }
}

// One system thread runs a whole block, so its shared memory needs no atomics.
template <class T>
T shared_add(T *to, T value)
{
    const T before = *to;
    *to += value;
    return before;
}

template <class T>
T load_once(const T *from)
{
    return *from;
}

template <class T>
T load_acquire(const T *from)
{
    return __atomic_load_n(from, __ATOMIC_ACQUIRE);
}

template <class T>
void store_release(T *to, T value)
{
    __atomic_store_n(to, value, __ATOMIC_RELEASE);
}

// Queues task(), which returns a hipError_t.
template <class Task>
hipError_t enqueue(hipStream_t stream, const Task &task)
{
    static_assert(std::is_trivially_copyable_v<Task>, "a capture copies the task's bytes");
    const auto call = [](const void *copy) { return (*static_cast<const Task *>(copy))(); };
    return hipExtLaunchHostTask(stream, call, &task, sizeof task);
}

} // namespace sp::platform
