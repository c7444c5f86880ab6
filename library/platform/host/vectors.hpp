// Vector instructions, chosen at run time, for the kernels that only CPUs run.
#pragma once

#include "device.hpp"

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sp::platform {

template <int Bytes>
using VectorBytes = std::integral_constant<int, Bytes>;
using FourFloats [[gnu::vector_size(16)]] = float;
using EightShorts [[gnu::vector_size(16)]] = uint16_t;

#ifdef __x86_64__
// The widest vectors that the CPU and ROCSPARSE_VECTOR_BITS allow.
inline int vector_bits()
{
    static const char *const limit = std::getenv("ROCSPARSE_VECTOR_BITS");
    static const long most = limit ? std::strtol(limit, nullptr, 10) : 512;
    if (most >= 512 && __builtin_cpu_supports("avx512bw")) return 512;
    return most >= 256 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? 256
                                                                                          : 128;
}

// Leaves the core to its other thread, in a loop that waits.
inline void relax()
{
    _mm_pause();
}

// Stores 16 aligned bytes past the caches. Other threads see them after end_streaming().
inline void stream(void *to, const void *from)
{
    _mm_stream_si128(static_cast<__m128i *>(to),
                     _mm_loadu_si128(static_cast<const __m128i *>(from)));
}

inline void end_streaming()
{
    _mm_sfence();
}

// Elsewhere, and on older CPUs of Intel since their microcode was mended, plain loads are faster.
inline bool has_fast_gathers()
{
    static const bool has =
        vector_bits() == 512 && __builtin_cpu_is("intel") && __builtin_cpu_supports("avx512bf16");
    return has;
}

// Every CPU that has AVX2 has F16C too.
inline bool has_half_instructions()
{
    return vector_bits() >= 256;
}

// In assembly, so that it needs no function that is compiled for F16C.
inline float half_by_instruction(uint16_t bits)
{
    __m128 value;
    asm("vcvtph2ps %1, %0" : "=x"(value) : "x"(_mm_cvtsi32_si128(bits)));
    return _mm_cvtss_f32(value);
}

// The same for the first four.
inline FourFloats halves_by_instruction(EightShorts bits)
{
    FourFloats values;
    asm("vcvtph2ps %1, %0" : "=x"(values) : "x"(bits));
    return values;
}

// Each widens 4, 8 or 16 values with one or two instructions. Compilers take far more.
template <int Count>
struct Widening;

template <>
struct Widening<4> {
    __attribute__((target("avx2,f16c"))) static void halves(const void *from, float *to)
    {
        _mm_storeu_ps(to, _mm_cvtph_ps(_mm_loadu_si64(from)));
    }
    __attribute__((target("avx2"))) static void bfloats(const void *from, float *to)
    {
        const __m128i bits = _mm_slli_epi32(_mm_cvtepu16_epi32(_mm_loadu_si64(from)), 16);
        std::memcpy(to, &bits, sizeof bits);
    }
    __attribute__((target("avx2"))) static void bytes(const void *from, int32_t *to)
    {
        int32_t four = 0;
        std::memcpy(&four, from, sizeof four);
        const __m128i bits = _mm_cvtepi8_epi32(_mm_cvtsi32_si128(four));
        std::memcpy(to, &bits, sizeof bits);
    }
};

template <>
struct Widening<8> {
    __attribute__((target("avx2,f16c"))) static void halves(const void *from, float *to)
    {
        _mm256_storeu_ps(to, _mm256_cvtph_ps(_mm_loadu_si128(static_cast<const __m128i *>(from))));
    }
    __attribute__((target("avx2"))) static void bfloats(const void *from, float *to)
    {
        const __m128i narrow = _mm_loadu_si128(static_cast<const __m128i *>(from));
        const __m256i bits = _mm256_slli_epi32(_mm256_cvtepu16_epi32(narrow), 16);
        std::memcpy(to, &bits, sizeof bits);
    }
    __attribute__((target("avx2"))) static void bytes(const void *from, int32_t *to)
    {
        const __m256i bits = _mm256_cvtepi8_epi32(_mm_loadu_si64(from));
        std::memcpy(to, &bits, sizeof bits);
    }
};

// With masks, since gcc 12 warns of the plain forms.
template <>
struct Widening<16> {
    __attribute__((target("avx512f"))) static void halves(const void *from, float *to)
    {
        const __m256i narrow = _mm256_loadu_si256(static_cast<const __m256i *>(from));
        _mm512_storeu_ps(to, _mm512_maskz_cvtph_ps(0xffff, narrow));
    }
    __attribute__((target("avx512f"))) static void bfloats(const void *from, float *to)
    {
        const __m256i narrow = _mm256_loadu_si256(static_cast<const __m256i *>(from));
        const __m512i bits = _mm512_maskz_cvtepu16_epi32(0xffff, narrow);
        _mm512_storeu_si512(to, _mm512_maskz_slli_epi32(0xffff, bits, 16));
    }
    __attribute__((target("avx512f"))) static void bytes(const void *from, int32_t *to)
    {
        const __m128i narrow = _mm_loadu_si128(static_cast<const __m128i *>(from));
        _mm512_storeu_si512(to, _mm512_maskz_cvtepi8_epi32(0xffff, narrow));
    }
};

// sums += factor * others with one rounding, for bare vectors of that many bytes. The factor is one
// of their elements, or the bits of a pair of floats. Here it takes one instruction to spread,
// and elsewhere gcc spreads it lane by lane.
template <int Bytes>
struct Fusing {
    template <class Reals, class Factor>
    __attribute__((target("avx2,fma"))) static void add(Factor factor, const Reals &others,
                                                        Reals &sums)
    {
        using Factors [[gnu::vector_size(Bytes)]] = Factor;
        const auto all = (Reals)(factor - Factors{}); // a sum would lose the sign of a zero
        constexpr bool is_single = sizeof sums[0] == 4;
        if constexpr (Bytes == 16 && is_single) sums = _mm_fmadd_ps(all, others, sums);
        if constexpr (Bytes == 16 && !is_single) sums = _mm_fmadd_pd(all, others, sums);
        if constexpr (Bytes == 32 && is_single) sums = _mm256_fmadd_ps(all, others, sums);
        if constexpr (Bytes == 32 && !is_single) sums = _mm256_fmadd_pd(all, others, sums);
    }
};

template <>
struct Fusing<64> {
    template <class Reals, class Factor>
    __attribute__((target("avx512f"))) static void add(Factor factor, const Reals &others,
                                                       Reals &sums)
    {
        using Factors [[gnu::vector_size(64)]] = Factor;
        const auto all = (Reals)(factor - Factors{});
        if constexpr (sizeof sums[0] == 4) sums = _mm512_fmadd_ps(all, others, sums);
        if constexpr (sizeof sums[0] == 8) sums = _mm512_fmadd_pd(all, others, sums);
    }
};

// The sum of values[i] * x[columns[i]] for i below the count, by eights, with fetch(values,
// columns) for each. A mask ends the last eight, so that only their number is a branch.
template <class T, class Fetch>
__attribute__((target("avx512f,avx512vl,fma"), flatten)) T gathered_sum(const T *values,
                                                                        const int32_t *columns,
                                                                        const T *x, int64_t count,
                                                                        Fetch fetch)
{
    using Eight [[gnu::vector_size(8 * sizeof(T))]] = T;
    Eight sums{};
    for (;; count -= 8, values += 8, columns += 8) {
        fetch(values, columns);
        const bool is_last = count <= 8;
        const __mmask8 mask = is_last ? (1U << count) - 1 : 0xff;
        const __m256i places = _mm256_maskz_loadu_epi32(mask, columns);
        if constexpr (sizeof(T) == 4) {
            sums = _mm256_fmadd_ps(_mm256_maskz_loadu_ps(mask, values),
                                   _mm256_mmask_i32gather_ps(Eight{}, mask, places, x, 4), sums);
        } else {
            sums = _mm512_fmadd_pd(_mm512_maskz_loadu_pd(mask, values),
                                   _mm512_mask_i32gather_pd(Eight{}, mask, places, x, 8), sums);
        }
        if (is_last) break;
    }
    const auto fours = __builtin_shufflevector(sums, sums, 0, 1, 2, 3) +
                       __builtin_shufflevector(sums, sums, 4, 5, 6, 7);
    const auto twos =
        __builtin_shufflevector(fours, fours, 0, 1) + __builtin_shufflevector(fours, fours, 2, 3);
    return twos[0] + twos[1];
}

template <class Work>
__attribute__((target("avx2,f16c,fma"), flatten)) void with_avx2(const Work &work)
{
    work(VectorBytes<32>{});
}

template <class Work>
__attribute__((target("avx512bw,avx512dq,avx512vl,f16c,fma"), flatten)) void with_avx512(
    const Work &work)
{
    work(VectorBytes<64>{});
}
#else
inline void relax() {}
inline void stream(void *to, const void *from)
{
    std::memcpy(to, from, 16);
}
inline void end_streaming() {}
inline bool has_half_instructions()
{
    return false;
}
inline float half_by_instruction(uint16_t bits)
{
    return half_to_float(bits);
}
inline FourFloats halves_by_instruction(EightShorts bits)
{
    return FourFloats{half_to_float(bits[0]), half_to_float(bits[1]), half_to_float(bits[2]),
                      half_to_float(bits[3])};
}
template <int Count>
struct Widening;
template <int Bytes>
struct Fusing;
inline bool has_fast_gathers()
{
    return false;
}
template <class T, class... Rest>
T gathered_sum(const T * /*values*/, Rest... /*rest*/)
{
    __builtin_trap();
}
#endif

// Calls work(bytes), compiled for the widest vectors. The compiler fuses no product with a
// sum, so the width changes no rounding by itself.
template <class Work>
__attribute__((flatten)) void with_vectors(const Work &work)
{
#ifdef __x86_64__
    if (vector_bits() == 512) return with_avx512(work);
    if (vector_bits() == 256) return with_avx2(work);
#endif
    work(VectorBytes<16>{});
}

} // namespace sp::platform
