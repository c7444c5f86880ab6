#include "device.hpp"
#include "platform.h"

#include <algorithm>

namespace {

constexpr int64_t piece_length = 1 << 16;

int64_t count_at(const sp_platform_scan_job &job, int64_t i)
{
    if (i >= job.length) return 0;
    return job.counts_are_wide ? static_cast<const int64_t *>(job.counts)[i]
                               : static_cast<const int32_t *>(job.counts)[i];
}

int64_t end_of_piece(const sp_platform_scan_job &job, int64_t piece)
{
    return std::min((piece + 1) * piece_length, job.length + 1);
}

template <class Sum>
void scan_piece(sp_platform_scan_job job, int64_t piece, int64_t sum)
{
    for (int64_t i = piece * piece_length; i < end_of_piece(job, piece); ++i) {
        const int64_t count = count_at(job, i);
        static_cast<Sum *>(job.sums)[i] = static_cast<Sum>(sum);
        sum += count;
    }
}

// Totals each piece, scans the totals, then scans each piece from its own start.
void scan(const sp_platform_scan_job &job, int64_t pieces, int64_t *starts)
{
    starts[0] = job.first;
    sp::platform::for_each_piece(pieces - 1, pieces > 2, [&](int64_t piece) {
        int64_t total = 0;
        for (int64_t i = piece * piece_length; i < (piece + 1) * piece_length; ++i) {
            total += count_at(job, i);
        }
        starts[piece + 1] = total;
    });
    for (int64_t piece = 1; piece < pieces; ++piece) {
        starts[piece] += starts[piece - 1];
    }
    sp::platform::for_each_piece(pieces, pieces > 2, [&](int64_t piece) {
        (job.sums_are_wide ? scan_piece<int64_t> : scan_piece<int32_t>)(job, piece, starts[piece]);
    });
}

} // namespace

hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    const int64_t pieces = job->length / piece_length + 1;
    *workspace_bytes = pieces * sizeof(int64_t);
    if (!workspace) return hipSuccess;
    return sp::platform::enqueue(stream, [=, copy = *job] {
        scan(copy, pieces, static_cast<int64_t *>(workspace));
        return hipSuccess;
    });
}
