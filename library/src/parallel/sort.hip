#include "parallel/sort.h"

#include "core/scratch.h"
#include "parallel/numbers.hpp"
#include "platform.h"

using namespace sp;

rocsparse_status sp_sort_pairs(sp_call *call, int64_t length, int bits, sp_pairs from, sp_pairs to)
{
    if (length == 0) return rocsparse_status_success;
    const sp_platform_sort_job job{from.keys.data,
                                   from.payload.data,
                                   to.keys.data,
                                   to.payload.data,
                                   Indices(from.keys).is_wide,
                                   Indices(from.payload).is_wide,
                                   length,
                                   bits};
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
    if (!fits_buffer) return sp_release(call, workspace);
    sp_lend(call, buffer, buffer_bytes);
    return rocsparse_status_success;
}

rocsparse_status sp_scratch_indices(sp_call *call, int64_t length, rocsparse_indextype type,
                                    sp_indices *indices)
{
    *indices = sp_indices_of(sp_scratch(call, length, sp_index_size(type)), type, 0);
    return indices->data ? rocsparse_status_success : rocsparse_status_memory_error;
}

rocsparse_status sp_fill_identity(sp_call *call, int64_t length, sp_indices indices)
{
    const Indices to(indices);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) { to.set(i, i); });
}
