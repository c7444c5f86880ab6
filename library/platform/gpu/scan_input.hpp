// The counts of a scan as CUB and rocPRIM read them: 64 bits wide, with a zero past the end.
#pragma once

#include "platform.h"

struct ScanInput {
    sp_platform_scan_job job;

    __host__ __device__ int64_t operator()(int64_t i) const
    {
        if (i >= job.length) return 0;
        return job.counts_are_wide ? static_cast<const int64_t *>(job.counts)[i]
                                   : static_cast<const int32_t *>(job.counts)[i];
    }
};
