// Vector instructions, chosen at run time, for the kernels that only CPUs run.
#pragma once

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

#ifdef __x86_64__
// The widest vectors that the CPU and ROCSPARSE_VECTOR_BITS allow.
inline int vector_bits()
{
    static const char *const limit = std::getenv("ROCSPARSE_VECTOR_BITS");
    static const long most = limit ? std::strtol(limit, nullptr, 10) : 512;
    if (most >= 512 && __builtin_cpu_supports("avx512f")) return 512;
    return most >= 256 && __builtin_cpu_supports("avx2") ? 256 : 128;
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
__attribute__((target("avx2"), flatten)) void with_avx2(const Work &work)
{
    work(VectorBytes<32>{});
}

template <class Work>
__attribute__((target("avx512f"), flatten)) void with_avx512(const Work &work)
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

// Calls work(bytes), compiled for the widest vectors. No product is fused with a sum, so all widths
// round alike.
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
