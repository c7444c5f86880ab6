// The part of device.hpp that host and simt share.
#pragma once

#include "host/runtime.h"
#include "host/team.h"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#define SP_DEVICE inline
#define SP_HOST_DEVICE inline
#define SP_LAMBDA
#define SP_UNROLL
#define SP_NO_UNROLL

namespace sp::platform {

inline int count_bits(uint32_t bits)
{
    return __builtin_popcount(bits);
}

inline int lowest_bit(uint32_t bits)
{
    return __builtin_ctz(bits);
}

inline void begin_round() {}

constexpr bool shuffle_wraps = false;

// Aborts on simt unless the address is in that kind of memory.
inline void require_shared(const void *address, bool is_shared);

template <class T>
T atomic_add(T *to, T value)
{
    require_shared(to, false);
    T before;
#pragma omp atomic capture
    {
        before = *to;
        *to += value;
    }
    return before;
}

template <class T>
T load_relaxed(const T *from)
{
    return __atomic_load_n(from, __ATOMIC_RELAXED);
}

template <class T>
void store_relaxed(T *to, T value)
{
    __atomic_store_n(to, value, __ATOMIC_RELAXED);
}

inline void atomic_max(int64_t *to, int64_t value)
{
    for (int64_t seen = load_relaxed(to); seen < value; seen = load_relaxed(to)) {
        __sync_bool_compare_and_swap(to, seen, value);
    }
}

inline void atomic_min(int64_t *to, int64_t value)
{
    for (int64_t seen = load_relaxed(to); seen > value; seen = load_relaxed(to)) {
        __sync_bool_compare_and_swap(to, seen, value);
    }
}

inline void acquire_fence()
{
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
}

// One system thread runs a whole block, so its shared memory needs no atomics.
template <class T>
T shared_add(T *to, T value)
{
    require_shared(to, true);
    return std::exchange(*to, *to + value);
}

template <class T>
T compare_exchange(T *to, T expected, T desired)
{
    require_shared(to, false);
    __atomic_compare_exchange_n(to, &expected, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return expected;
}

template <class T>
T shared_compare_exchange(T *to, T expected, T desired)
{
    require_shared(to, true);
    return *to == expected ? std::exchange(*to, desired) : *to;
}

inline uint32_t shared_or(uint32_t *to, uint32_t bits)
{
    require_shared(to, true);
    return std::exchange(*to, *to | bits);
}

// By arithmetic, since not every compiler has _Float16.
inline float half_to_float(uint16_t bits)
{
    const uint32_t size = bits & 0x7fffU;
    const uint32_t widened =
        (bits & 0x8000U) << 16 | size << 13 | (size >= 0x7c00 ? 0x7f800000U : 0);
    float value = 0;
    std::memcpy(&value, &widened, sizeof value);
    return value * 0x1p112F;
}

inline uint16_t float_to_half(float value)
{
    if (std::isnan(value)) return 0x7fff;
    const int sign = std::signbit(value) ? 0x8000 : 0;
    const float size = std::fabs(value);
    if (size >= 65520) return sign | 0x7c00;
    const int exponent = size < 0x1p-14F ? -14 : std::ilogb(size);
    return sign | (((exponent + 14) << 10) + std::lrint(std::ldexp(size, 10 - exponent)));
}

template <class T>
T load_once(const T *from)
{
    return *from;
}

inline void prefetch(const char * /*begin*/, const char * /*end*/) {}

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

// Each thread copies the work first, and so waits for the caller's cache lines all at once.
template <class Work>
void run_team(const Work &work)
{
    const auto run_a_copy = [](const void *data) {
        const Work own = *static_cast<const Work *>(data);
        asm("" : : "r"(&own) : "memory"); // or a compiler reads the original bit by bit
        own();
    };
    hipExtRunTeam(run_a_copy, &work);
}

// Calls work(piece) for each piece, and starts them in order.
template <class Work>
void for_each_piece(int64_t pieces, bool is_worth_threads, const Work &work)
{
    if (!is_worth_threads) {
        for (int64_t piece = 0; piece < pieces; ++piece) {
            work(piece);
        }
        return;
    }
    run_team([&] {
#pragma omp for schedule(guided) nowait
        for (int64_t piece = 0; piece < pieces; ++piece) {
            work(piece);
        }
    });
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
