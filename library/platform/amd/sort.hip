#include <hip/hip_runtime.h>
#include <iostream> // rocPRIM 5 uses it without including it

#include "gpu/pending_error.hpp"
#include "sort_arrays.hpp"

#include <rocprim/device/device_radix_sort.hpp>

hipError_t sp_platform_sort(hipStream_t stream, sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    return past_pending_error(stream, [&](hipStream_t queue) {
        return with_sort_arrays(
            *job, [&](auto *keys, auto *spare_keys, auto *items, auto *spare_items) {
                rocprim::double_buffer both_keys(keys, spare_keys);
                rocprim::double_buffer both_items(items, spare_items);
                const hipError_t error = rocprim::radix_sort_pairs(
                    workspace, *workspace_bytes, both_keys, both_items,
                    static_cast<size_t>(job->length), 0, static_cast<unsigned>(job->bits), queue);
                job->ends_in_spare = both_keys.current() != keys;
                return error;
            });
    });
}
