// Threads and vector instructions, for the kernels that only CPUs run.
#pragma once

#include "host/common.hpp"

#include <omp.h>

#include <cstdlib>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace sp::platform {

inline int thread_count()
{
    return omp_get_max_threads();
}

// Calls work(worker, part) for each part, and starts them in order. Each of at most `workers`
// threads takes its own number first, so a loop of small calls finds its data in the same caches.
template <class Work>
hipError_t run_parts(hipStream_t stream, int workers, int64_t parts, const Work &work)
{
    return enqueue(stream, [=] {
        int64_t tickets = 0;
        const auto take_parts = [&](int worker, int team) {
            for (int64_t part = worker; part < parts;
                 part = team + atomic_add(&tickets, int64_t{1})) {
                work(worker, part);
                if (parts <= team) break; // spares small calls the tickets
            }
        };
        if (workers == 1) {
            take_parts(0, 1);
            return hipSuccess;
        }
        // A smaller team would make OpenMP end the other threads, and start them again later.
#pragma omp parallel
        if (const int worker = omp_get_thread_num(); worker < workers) {
            take_parts(worker, workers < omp_get_num_threads() ? workers : omp_get_num_threads());
        }
        return hipSuccess;
    });
}

template <int Bytes>
using VectorBytes = std::integral_constant<int, Bytes>;

#ifdef __x86_64__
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
#endif

// Calls work(bytes), compiled for the widest vectors that the CPU and ROCSPARSE_VECTOR_BITS allow.
// No product is fused with a sum, so all widths round alike.
template <class Work>
__attribute__((flatten)) void with_vectors(const Work &work)
{
#ifdef __x86_64__
    static const char *const limit = std::getenv("ROCSPARSE_VECTOR_BITS");
    static const long bits = limit ? std::strtol(limit, nullptr, 10) : 512;
    if (bits >= 512 && __builtin_cpu_supports("avx512f")) return with_avx512(work);
    if (bits >= 256 && __builtin_cpu_supports("avx2")) return with_avx2(work);
#endif
    work(VectorBytes<16>{});
}

} // namespace sp::platform
