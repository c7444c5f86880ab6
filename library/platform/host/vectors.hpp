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

// *sums += *a * *b with one rounding, for that many bytes of floats.
template <int Bytes>
void fuse_vectors(const void *a, const void *b, void *sums);

template <>
__attribute__((target("fma"))) inline void fuse_vectors<16>(const void *a, const void *b,
                                                            void *sums)
{
    auto *to = static_cast<float *>(sums);
    _mm_storeu_ps(to, _mm_fmadd_ps(_mm_loadu_ps(static_cast<const float *>(a)),
                                   _mm_loadu_ps(static_cast<const float *>(b)), _mm_loadu_ps(to)));
}

template <>
__attribute__((target("fma"))) inline void fuse_vectors<32>(const void *a, const void *b,
                                                            void *sums)
{
    auto *to = static_cast<float *>(sums);
    _mm256_storeu_ps(to, _mm256_fmadd_ps(_mm256_loadu_ps(static_cast<const float *>(a)),
                                         _mm256_loadu_ps(static_cast<const float *>(b)),
                                         _mm256_loadu_ps(to)));
}

template <>
__attribute__((target("avx512f"))) inline void fuse_vectors<64>(const void *a, const void *b,
                                                                void *sums)
{
    _mm512_storeu_ps(
        sums, _mm512_fmadd_ps(_mm512_loadu_ps(a), _mm512_loadu_ps(b), _mm512_loadu_ps(sums)));
}

// The sum of values[i] * x[columns[i]] over whole eights, with fetch(values, columns) for each.
template <class T, class Fetch>
__attribute__((target("avx512f"), flatten)) T gathered_sum(const T *values, const int32_t *columns,
                                                           const T *x, int64_t count, Fetch fetch)
{
    using Eight [[gnu::vector_size(8 * sizeof(T))]] = T;
    Eight sums{};
    for (Eight factors; count > 0; count -= 8, values += 8, columns += 8) {
        fetch(values, columns);
        const __m256i places = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(columns));
        std::memcpy(&factors, values, sizeof factors);
        if constexpr (sizeof(T) == 4) {
            sums += factors * _mm256_i32gather_ps(x, places, 4);
        } else {
            sums += factors * _mm512_mask_i32gather_pd(Eight{}, 0xff, places, x, 8);
        }
    }
    const auto fours = __builtin_shufflevector(sums, sums, 0, 1, 2, 3) +
                       __builtin_shufflevector(sums, sums, 4, 5, 6, 7);
    return (fours[0] + fours[2]) + (fours[1] + fours[3]);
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
void fuse_vectors(const void *a, const void *b, void *sums);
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
// sum, so all widths round alike.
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
