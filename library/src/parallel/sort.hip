#include "parallel/sort.h"

#include "parallel/counts.h"
#include "parallel/reduce.hpp"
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

rocsparse_status sp_order_by_key(sp_call *call, int64_t length, sp_indices keys, int64_t largest,
                                 sp_indices order)
{
    const int held = call->allocation_count;
    sp_pairs pairs{keys, order};
    sp_pairs spare;
    TRY(sp_scratch_indices(call, length, keys.type, &spare.keys));
    TRY(sp_scratch_indices(call, length, order.type, &spare.payload));
    TRY(sp_fill_identity(call, length, order));
    TRY(sp_sort_pairs(call, length, sp_bits_for(largest), &pairs, &spare));
    if (pairs.payload.data != order.data) {
        TRY_HIP(call,
                hipMemcpyAsync(order.data, pairs.payload.data, length * sp_index_size(order.type),
                               hipMemcpyDeviceToDevice, call->stream));
    }
    return sp_release_since(call, held);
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

rocsparse_status sp_invert_and_find_gap(sp_call *call, int64_t length, sp_indices order,
                                        sp_indices inverse, int64_t *gap)
{
    TRY(sp_fill_indices(call, length, inverse, -1));
    TRY(sp_invert(call, length, order, inverse));
    const Indices places(inverse);
    const auto is_missing = [=] SP_LAMBDA(int64_t index) { return places[index] < 0; };
    return read_first(call, length, is_missing, gap);
}

// Two lists of indices with the same sum of these are almost surely the same but for their order.
static SP_DEVICE int64_t scrambled(int64_t index)
{
    uint64_t bits = static_cast<uint64_t>(index) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9U;
    return static_cast<int64_t>(bits >> 36);
}

rocsparse_status sp_invert_and_check(sp_call *call, int64_t length, sp_indices order,
                                     sp_indices inverse, bool *is_permutation)
{
    const Indices from(order);
    const Indices to(inverse);
    const auto invert = [=] SP_LAMBDA(int64_t i) {
        const int64_t index = from[i];
        if (is_inside(index, length)) to.set(index, i);
        return scrambled(index) - scrambled(i);
    };
    int64_t *sum = nullptr;
    int64_t difference = 0;
    TRY(reduce_integers(call, length, invert, Add{}, &sum));
    TRY(sp_read_back(call, &difference, sum, sizeof difference));
    *is_permutation = difference == 0;
    return rocsparse_status_success;
}
