// Both indices go into one key, with only the bits that the shape needs.
#include "sort/sort.h"

#include "parallel/numbers.hpp"
#include "parallel/sort.h"

using namespace sp;

namespace {

// With an unknown base, an index may equal its dimension.
int key_bits(const sp_matrix &A)
{
    return sp_bits_for(A.rows) + sp_bits_for(A.cols);
}

rocsparse_indextype key_type(const sp_matrix &A)
{
    return key_bits(A) > 31 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
}

} // namespace

rocsparse_status sp_sort_coo_size(sp_call *call, const sp_matrix *A, size_t *bytes)
{
    *bytes = 2 * sp_scratch_size(A->nnz, sp_index_size(key_type(*A)));
    return sp_add_sort_size(call, A->nnz, key_bits(*A), key_type(*A), bytes);
}

rocsparse_status sp_sort_coo(sp_call *call, const sp_matrix *A, rocsparse_int *payload)
{
    auto *rows = static_cast<int32_t *>(A->row_indices);
    auto *columns = static_cast<int32_t *>(A->col_indices);
    const int column_bits = sp_bits_for(A->cols);

    // Once the keys are made, the indices' own arrays are free to hold payloads.
    sp_pairs pairs{{}, sp_int32s(payload ? payload : rows, 0)};
    sp_pairs spare{{}, sp_int32s(columns, 0)};
    TRY(sp_scratch_indices(call, A->nnz, key_type(*A), &pairs.keys));
    TRY(sp_scratch_indices(call, A->nnz, key_type(*A), &spare.keys));
    const Indices keys(pairs.keys);
    TRY(for_each(call, A->nnz, [=] SP_LAMBDA(int64_t entry) {
        keys.set(entry, int64_t{rows[entry]} << column_bits | columns[entry]);
    }));
    TRY(sp_sort_pairs(call, A->nnz, key_bits(*A), &pairs, &spare));

    const Indices sorted(pairs.keys);
    const bool payload_is_away = payload && pairs.payload.data != payload;
    return for_each(call, A->nnz, [=] SP_LAMBDA(int64_t entry) {
        const int64_t key = sorted[entry];
        if (payload_is_away) payload[entry] = columns[entry];
        rows[entry] = static_cast<int32_t>(key >> column_bits);
        columns[entry] = static_cast<int32_t>(key & ((int64_t{1} << column_bits) - 1));
    });
}
