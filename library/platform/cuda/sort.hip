#include "gpu/pending_error.hpp"
#include "sort_arrays.hpp"

#include <cub/device/device_radix_sort.cuh>

hipError_t sp_platform_sort(hipStream_t stream, sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    return past_pending_error(stream, [&](hipStream_t queue) {
        return with_sort_arrays(
            *job, [&](auto *keys, auto *spare_keys, auto *items, auto *spare_items) {
                cub::DoubleBuffer both_keys(keys, spare_keys);
                cub::DoubleBuffer both_items(items, spare_items);
                const cudaError_t error =
                    cub::DeviceRadixSort::SortPairs(workspace, *workspace_bytes, both_keys,
                                                    both_items, job->length, 0, job->bits, queue);
                job->ends_in_spare = both_keys.Current() != keys;
                return static_cast<hipError_t>(error);
            });
    });
}
