#include "convert/transpose.h"

#include "convert/coo.h"
#include "parallel/counts.h"
#include "parallel/numbers.hpp"
#include "parallel/sort.h"

using namespace sp;

rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A, sp_indices offsets,
                                      sp_indices indices, sp_indices sources)
{
    if (A->nnz == 0 || A->rows == 0) return sp_fill_indices(call, A->cols + 1, offsets, 0);
    sp_pairs unsorted{sp_col_indices(A), {}};
    sp_pairs sorted{};
    TRY(sp_scratch_indices(call, A->nnz, sp_type_for(larger(A->nnz, A->rows)), &unsorted.payload));
    TRY(sp_scratch_indices(call, A->nnz, unsorted.payload.type, &sorted.payload));
    TRY(sp_scratch_indices(call, A->nnz, A->index_type, &sorted.keys));
    sorted.keys.base = unsorted.keys.base;
    TRY(sp_fill_identity(call, A->nnz, unsorted.payload));
    TRY(sp_sort_pairs(call, A->nnz, sp_bits_for(A->cols - 1 + sorted.keys.base), unsorted, sorted));
    TRY(sp_rows_to_offsets(call, A->cols, A->nnz, sorted.keys, offsets));
    TRY(sp_offsets_to_rows(call, A->rows, A->nnz, sp_offsets(A), unsorted.payload));

    const Indices rows(unsorted.payload);
    const Indices order(sorted.payload);
    const Indices to_indices(indices);
    const Indices to_sources(sources);
    return for_each(call, A->nnz, [=] SP_LAMBDA(int64_t entry) {
        to_indices.set(entry, rows[order[entry]]);
        if (to_sources.data) to_sources.set(entry, order[entry]);
    });
}
