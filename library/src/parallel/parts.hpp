// How the kernels in the cpu/ folders share out work: in parts, which are far larger than blocks.
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/tuning.hpp"
#include "threads.hpp"
#include "vectors.hpp"

namespace sp {

using platform::with_vectors;

// The threads for that many steps, of about an entry each. Few steps start none.
inline int workers_for(int64_t steps, int64_t most = INT32_MAX)
{
    if (steps < tuning::parts::least_steps || most < 2) return 1;
    return static_cast<int>(smaller<int64_t>(platform::thread_count(), most));
}

// Of that many equal ranges of the numbers below `count`.
inline int64_t start_of_part(int64_t count, int64_t parts, int64_t part)
{
    return count / parts * part + count % parts * part / parts;
}

// Calls work(worker, begin, end) for each of those ranges.
template <class Work>
rocsparse_status for_parts(sp_call *call, int workers, int64_t parts, int64_t count, Work work)
{
    const auto start = [=](int64_t part) { return start_of_part(count, parts, part); };
    return sp_hip(call,
                  platform::run_parts(call->stream, workers, parts, [=](int worker, int64_t part) {
                      work(worker, start(part), start(part + 1));
                  }));
}

// Starts to load an element that may lie past the array's end.
template <class T>
void fetch_early(const T *array, int64_t i)
{
    __builtin_prefetch(array + i);
    asm volatile(""); // or gcc drops a function that does nothing else
}

// The same for an array that is read in order. One core has too few loads on their way to keep the
// memory busy unless it asks early.
template <class T>
void fetch_stream(const T *array, int64_t i)
{
    fetch_early(array + tuning::parts::stream_lead, i);
}

} // namespace sp
