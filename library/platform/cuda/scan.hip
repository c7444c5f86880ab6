#include "gpu/pending_error.hpp"
#include "gpu/scan_input.hpp"

#include <cub/device/device_scan.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

template <class Sum>
static cudaError_t scan(cudaStream_t stream, const sp_platform_scan_job &job, void *workspace,
                        size_t &workspace_bytes)
{
    const auto counts =
        thrust::make_transform_iterator(thrust::counting_iterator<int64_t>(0), ScanInput<Sum>{job});
    return cub::DeviceScan::ExclusiveScan(workspace, workspace_bytes, counts,
                                          static_cast<Sum *>(job.sums), cuda::std::plus<Sum>(),
                                          static_cast<Sum>(job.first), job.length + 1, stream);
}

hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    return past_pending_error(stream, [&](hipStream_t queue) {
        const auto run = job->sums_are_wide ? scan<int64_t> : scan<int32_t>;
        return static_cast<hipError_t>(run(queue, *job, workspace, *workspace_bytes));
    });
}
