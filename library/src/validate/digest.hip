#include "validate/digest.h"

#include "core/context.h"
#include "parallel/reduce.hpp"

using namespace sp;

namespace {

// A hash of each word and its place, so short that the sum of all cannot overflow.
struct HashWord {
    const void *array;
    bool has_bytes; // for words, since it may be aligned no further
    uint64_t salt;

    SP_DEVICE int64_t operator()(int64_t i) const
    {
        const uint32_t word = has_bytes ? static_cast<const uint8_t *>(array)[i]
                                        : static_cast<const uint32_t *>(array)[i];
        uint64_t mixed = (static_cast<uint64_t>(i) * 4 + salt) * 0x9e3779b97f4a7c15U + word;
        mixed = (mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ mixed >> 29) * 0x94d049bb133111ebU;
        return static_cast<int64_t>(mixed >> 38);
    }
};

} // namespace

rocsparse_status sp_read_digest(sp_call *call, const sp_matrix *A, int64_t *digest)
{
    const sp_matrix M = sp_by_rows(A);
    const size_t index_size = sp_index_size(M.index_type);
    const bool has_pairs = M.format == rocsparse_format_coo_aos;
    const struct {
        const void *data;
        int64_t count;
        size_t item_size;
    } arrays[] = {{M.offsets, M.rows + 1, sp_index_size(M.offset_type)},
                  {M.row_indices, has_pairs ? 2 * M.nnz : M.nnz, index_size},
                  {has_pairs ? nullptr : M.col_indices, M.nnz, index_size},
                  {M.values, M.nnz, sp_value_size(M.value_type)}};
    auto *sum = scratch_for<int64_t>(call, 1);
    if (!sum) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(sum, 0, sizeof *sum, call->stream));
    uint64_t salt = 0;
    for (const auto &[data, count, item_size] : arrays) {
        const bool has_bytes = item_size < 4;
        const auto words = static_cast<int64_t>(count * item_size / (has_bytes ? 1 : 4));
        TRY(reduce_into<Add>(call, data ? words : 0, HashWord{data, has_bytes, salt++}, sum));
    }
    return sp_read_back(call, digest, sum, sizeof *digest);
}

rocsparse_status sp_check_promise(sp_call *call, const sp_frozen *frozen, const sp_matrix *A)
{
    if (!call->context->checks_inputs || !sp_keeps_copies(frozen, A) || !sp_may_wait(call))
        return rocsparse_status_success;
    int64_t digest = 0;
    TRY(sp_read_digest(call, A, &digest));
    ENSURE(call, digest == frozen->digest, invalid_value,
           "the matrix is frozen, but its arrays have changed since");
    return rocsparse_status_success;
}
