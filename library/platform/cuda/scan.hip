#include "gpu/scan_input.hpp"

#include <cub/device/device_scan.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    const auto counts =
        thrust::make_transform_iterator(thrust::counting_iterator<int64_t>(0), ScanInput{*job});
    const auto scan = [&](auto *sums) {
        return cub::DeviceScan::ExclusiveScan(
            workspace, *workspace_bytes, counts, sums, cuda::std::plus<int64_t>(), job->first,
            job->length + 1, reinterpret_cast<cudaStream_t>(stream));
    };
    // CUB would report an error that the program has already handled as its own.
    static_cast<void>(cudaGetLastError());
    return static_cast<hipError_t>(job->sums_are_wide ? scan(static_cast<int64_t *>(job->sums))
                                                      : scan(static_cast<int32_t *>(job->sums)));
}
