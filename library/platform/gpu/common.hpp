// The part of device.hpp that CUDA and HIP spell alike. Include the compiler's runtime first.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#define SP_DEVICE __device__ __forceinline__
#define SP_HOST_DEVICE __host__ __device__ __forceinline__
#define SP_LAMBDA __device__
#define SP_UNROLL _Pragma("unroll")
#define SP_NO_UNROLL _Pragma("unroll 1")

namespace sp::platform {

constexpr bool has_lanes = true;

SP_DEVICE int thread_rank()
{
    return static_cast<int>(threadIdx.x);
}

SP_DEVICE void sync_block()
{
    __syncthreads();
}

SP_DEVICE int count_bits(uint32_t bits)
{
    return static_cast<int>(__popc(bits));
}

SP_DEVICE int lowest_bit(uint32_t bits)
{
    return static_cast<int>(__ffs(static_cast<int>(bits))) - 1;
}

template <class T>
SP_DEVICE T atomic_add(T *to, T value)
{
    using Word = std::conditional_t<std::is_same_v<T, int64_t>, unsigned long long, T>;
    return static_cast<T>(atomicAdd(reinterpret_cast<Word *>(to), static_cast<Word>(value)));
}

// In global memory. Returns what was there.
template <class T>
SP_DEVICE T compare_exchange(T *to, T expected, T desired)
{
    using Word = std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>;
    return static_cast<T>(atomicCAS(reinterpret_cast<Word *>(to), static_cast<Word>(expected),
                                    static_cast<Word>(desired)));
}

SP_DEVICE float half_to_float(uint16_t bits)
{
    return __half2float(__ushort_as_half(bits));
}

SP_DEVICE uint16_t float_to_half(float value)
{
    return __half_as_ushort(__float2half(value));
}

// Applies a shuffle of 32-bit words to a value of any size. It gets them by reference, since one
// may be padding, and clang assumes that no argument is indeterminate.
template <class T, class Shuffle>
SP_DEVICE T shuffle_words(T value, Shuffle shuffle)
{
    int words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof value);
    SP_UNROLL
    for (int &word : words) {
        shuffle(word);
    }
    __builtin_memcpy(&value, words, sizeof value);
    return value;
}

template <class Body>
__global__ void __launch_bounds__(Body::threads, Body::resident_blocks)
    run_block(Body body, int64_t first_block)
{
    __shared__ typename Body::Shared shared;
    body(first_block + blockIdx.x, shared);
}

// AMD counts a grid's threads in 32 bits, so a larger grid takes several launches.
template <class Body, class Launch>
hipError_t run_in_slices(int64_t blocks, Body body, Launch launch)
{
    constexpr int64_t slice = INT32_MAX / Body::threads;
    for (int64_t first = 0; first < blocks; first += slice) {
        const auto grid = static_cast<unsigned>(blocks - first < slice ? blocks - first : slice);
        void *arguments[] = {&body, &first};
        const void *kernel = reinterpret_cast<const void *>(&run_block<Body>);
        const hipError_t error = launch(kernel, dim3(grid), dim3(Body::threads), arguments);
        if (error != hipSuccess) return error;
    }
    return hipSuccess;
}

} // namespace sp::platform
