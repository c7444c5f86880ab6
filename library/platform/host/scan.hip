#include "host/threads.hpp"
#include "platform.h"

#include <algorithm>
#include <numeric>

namespace {

constexpr int64_t piece_length = 1 << 16;

// Totals each piece, scans the totals, then scans each piece from its own start. One thread needs
// no totals.
template <class Count, class Sum>
void scan(const sp_platform_scan_job &job, int64_t pieces, int64_t *starts)
{
    const auto *counts = static_cast<const Count *>(job.counts);
    auto *sums = static_cast<Sum *>(job.sums);
    const auto scan_range = [=, length = job.length](int64_t i, int64_t end, int64_t sum) {
        for (const int64_t stop = std::min(end, length); i < stop; ++i) {
            const int64_t count = counts[i];
            sums[i] = static_cast<Sum>(sum);
            sum += count;
        }
        if (end > length) sums[length] = static_cast<Sum>(sum);
    };
    if (pieces <= 2 || sp::platform::thread_count() == 1)
        return scan_range(0, job.length + 1, job.first);
    starts[0] = job.first;
    sp::platform::for_each_piece(pieces - 1, true, [&](int64_t piece) {
        const Count *first = counts + piece * piece_length;
        starts[piece + 1] = std::accumulate(first, first + piece_length, int64_t{0});
    });
    std::partial_sum(starts, starts + pieces, starts);
    sp::platform::for_each_piece(pieces, true, [&](int64_t piece) {
        scan_range(piece * piece_length, (piece + 1) * piece_length, starts[piece]);
    });
}

template <class Count>
auto scan_into(bool sums_are_wide)
{
    return sums_are_wide ? scan<Count, int64_t> : scan<Count, int32_t>;
}

} // namespace

hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    const int64_t pieces = job->length / piece_length + 1;
    *workspace_bytes = pieces * sizeof(int64_t);
    if (!workspace) return hipSuccess;
    return sp::platform::enqueue(stream, [=, copy = *job] {
        const auto typed = copy.counts_are_wide ? scan_into<int64_t>(copy.sums_are_wide)
                                                : scan_into<int32_t>(copy.sums_are_wide);
        typed(copy, pieces, static_cast<int64_t *>(workspace));
        return hipSuccess;
    });
}
