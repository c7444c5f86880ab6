#include "sort_arrays.hpp"

#include <cub/device/device_radix_sort.cuh>

hipError_t sp_platform_sort(hipStream_t stream, sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    // CUB would report an error that the program has already handled as its own.
    static_cast<void>(cudaGetLastError());
    const auto sort = [&](auto &&...arrays) {
        return static_cast<hipError_t>(
            cub::DeviceRadixSort::SortPairs(workspace, *workspace_bytes, arrays..., job->length, 0,
                                            job->bits, reinterpret_cast<cudaStream_t>(stream)));
    };
    return with_sort_arrays(*job, [&](auto *keys, auto *to_keys, auto *items, auto *to_items) {
        if (!job->may_overwrite) return sort(keys, to_keys, items, to_items);
        cub::DoubleBuffer both_keys(keys, to_keys);
        cub::DoubleBuffer both_items(items, to_items);
        const hipError_t error = sort(both_keys, both_items);
        job->ends_in_source = both_keys.Current() == keys;
        return error;
    });
}
