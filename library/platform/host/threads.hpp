// Threads, for the kernels that only CPUs run.
#pragma once

#include "device.hpp"

#include <omp.h>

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
        struct alignas(128) { // apart from what the threads only read
            int64_t taken = 0;
        } tickets;
        const auto take_parts = [=, taken = &tickets.taken](int worker, int team) {
            for (int64_t part = worker; part < parts; part = team + atomic_add(taken, int64_t{1})) {
                work(worker, part);
                if (parts <= team) break; // spares small calls the tickets
            }
        };
        if (workers == 1) {
            take_parts(0, 1);
            return hipSuccess;
        }
        // A smaller team would make OpenMP end the other threads, and start them again later.
        run_team([=] {
            const int team = workers < omp_get_num_threads() ? workers : omp_get_num_threads();
            if (omp_get_thread_num() < team) take_parts(omp_get_thread_num(), team);
        });
        return hipSuccess;
    });
}

} // namespace sp::platform
