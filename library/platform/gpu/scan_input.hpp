// The counts of a scan as CUB and rocPRIM read them: of the sums' type, with a zero past the end.
#pragma once

#include "platform.h"

template <class Sum>
struct ScanInput {
    sp_platform_scan_job job;

    __host__ __device__ Sum operator()(int64_t i) const
    {
        if (i >= job.length) return 0;
        if (job.counts_are_wide)
            return static_cast<Sum>(static_cast<const int64_t *>(job.counts)[i]);
        return static_cast<const int32_t *>(job.counts)[i];
    }
};
