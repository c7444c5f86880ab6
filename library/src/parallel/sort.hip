#include "parallel/sort.h"

#include "parallel/numbers.hpp"
#include "platform.h"

#include <utility>

using namespace sp;

namespace {

sp_platform_sort_job job_for(int64_t length, int bits, sp_pairs from, sp_pairs to, bool overwrites)
{
    return {from.keys.data,
            from.payload.data,
            to.keys.data,
            to.payload.data,
            Indices(from.keys).is_wide,
            Indices(from.payload).is_wide,
            length,
            bits,
            overwrites,
            false};
}

rocsparse_status run(sp_call *call, sp_platform_sort_job &job)
{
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

} // namespace

rocsparse_status sp_sort_pairs(sp_call *call, int64_t length, int bits, sp_pairs from, sp_pairs to)
{
    sp_platform_sort_job job = job_for(length, bits, from, to, false);
    return length > 0 ? run(call, job) : rocsparse_status_success;
}

rocsparse_status sp_sort_with_spare(sp_call *call, int64_t length, int bits, sp_pairs *pairs,
                                    sp_pairs *spare)
{
    if (length == 0) return rocsparse_status_success;
    sp_platform_sort_job job = job_for(length, bits, *pairs, *spare, true);
    TRY(run(call, job));
    if (!job.ends_in_source) std::swap(*pairs, *spare);
    return rocsparse_status_success;
}

rocsparse_status sp_add_sort_size(sp_call *call, int64_t length, int bits,
                                  rocsparse_indextype key_type, bool has_spare, size_t *bytes)
{
    if (length == 0) return rocsparse_status_success;
    const sp_pairs types{sp_indices_of(nullptr, key_type, 0), sp_int32s(nullptr, 0)};
    sp_platform_sort_job job = job_for(length, bits, types, types, has_spare);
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
