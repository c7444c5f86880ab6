#include "parallel/sort.h"

#include "parallel/numbers.hpp"
#include "platform.h"

#include <utility>

using namespace sp;

rocsparse_status sp_sort_pairs(sp_call *call, int64_t length, int bits, sp_pairs *pairs,
                               sp_pairs *spare)
{
    if (length == 0) return rocsparse_status_success;
    sp_platform_sort_job job{length,
                             bits,
                             Indices(pairs->keys).is_wide,
                             Indices(pairs->payload).is_wide,
                             {pairs->keys.data, spare->keys.data},
                             {pairs->payload.data, spare->payload.data},
                             false};
    size_t bytes = 0;
    TRY_HIP(call, sp_platform_sort(call->stream, &job, nullptr, &bytes));

    // Either way the workspace is free again afterwards, so that sorts in a row do not add up.
    const auto size = static_cast<int64_t>(bytes);
    const bool fits_buffer = sp_scratch_size(size, 1) <= call->buffer_bytes;
    char *const buffer = call->buffer;
    const size_t buffer_bytes = call->buffer_bytes;
    void *workspace = fits_buffer ? sp_scratch(call, size, 1) : sp_allocate(call, size, 1);
    if (!workspace) return rocsparse_status_memory_error;
    TRY_HIP(call, sp_platform_sort(call->stream, &job, workspace, &bytes));
    if (job.ends_in_spare) std::swap(*pairs, *spare);
    if (!fits_buffer) return sp_release(call, workspace);
    sp_lend(call, buffer, buffer_bytes);
    return rocsparse_status_success;
}

rocsparse_status sp_add_sort_size(sp_call *call, int64_t length, int bits,
                                  rocsparse_indextype key_type, size_t *bytes)
{
    if (length == 0) return rocsparse_status_success;
    sp_platform_sort_job job{length, bits, key_type == rocsparse_indextype_i64, false, {},
                             {},     false};
    size_t workspace = 0;
    TRY_HIP(call, sp_platform_sort(call->stream, &job, nullptr, &workspace));
    *bytes += sp_scratch_size(static_cast<int64_t>(workspace), 1);
    return rocsparse_status_success;
}

rocsparse_status sp_fill_identity(sp_call *call, int64_t length, sp_indices indices)
{
    const Indices to(indices);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) { to.set(i, i); });
}

rocsparse_status sp_invert(sp_call *call, int64_t length, sp_indices order, sp_indices inverse)
{
    const Indices from(order);
    const Indices to(inverse);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) {
        if (is_inside(from[i], length)) to.set(from[i], i);
    });
}
