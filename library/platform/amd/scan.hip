#include <hip/hip_runtime.h>
#include <iostream> // rocPRIM 5 uses it without including it

#include "gpu/pending_error.hpp"
#include "gpu/scan_input.hpp"

#include <rocprim/device/device_scan.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>

template <class Sum>
static hipError_t scan(hipStream_t stream, const sp_platform_scan_job &job, void *workspace,
                       size_t &workspace_bytes)
{
    const auto counts = rocprim::make_transform_iterator(rocprim::counting_iterator<int64_t>(0),
                                                         ScanInput<Sum>{job});
    return rocprim::exclusive_scan(workspace, workspace_bytes, counts, static_cast<Sum *>(job.sums),
                                   static_cast<Sum>(job.first), static_cast<size_t>(job.length) + 1,
                                   rocprim::plus<Sum>(), stream);
}

hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    return past_pending_error(stream, [&](hipStream_t queue) {
        const auto run = job->sums_are_wide ? scan<int64_t> : scan<int32_t>;
        return run(queue, *job, workspace, *workspace_bytes);
    });
}
