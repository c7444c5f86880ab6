#include "sort_arrays.hpp"

#include <cub/device/device_radix_sort.cuh>

hipError_t sp_platform_sort(hipStream_t stream, const sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    // CUB would report an error that the program has already handled as its own.
    static_cast<void>(cudaGetLastError());
    return with_sort_arrays(*job, [&](auto... arrays) {
        return static_cast<hipError_t>(
            cub::DeviceRadixSort::SortPairs(workspace, *workspace_bytes, arrays..., job->length, 0,
                                            job->bits, reinterpret_cast<cudaStream_t>(stream)));
    });
}
