/* The pattern is transposed first, and then each block is fetched from its source. */
#include "convert/transpose_blocks.h"

#include "convert/copy.h"
#include "convert/transpose.h"

size_t sp_transpose_blocks_size(int64_t rows, int64_t cols, int64_t nnz, int64_t area)
{
    const size_t for_sources = area > 1 ? sp_scratch_size(nnz, sp_index_size(sp_type_for(nnz))) : 0;
    return sp_transpose_size(rows, cols, nnz) + for_sources;
}

rocsparse_status sp_transpose_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *T,
                                     int64_t area)
{
    if (area == 1 || !T->values) return sp_transpose(call, A, T);
    sp_indices sources;
    TRY(sp_scratch_indices(call, A->nnz, sp_type_for(A->nnz), &sources));
    TRY(sp_transpose_pattern(call, A, sp_offsets(T), sp_col_indices(T), sources));
    if (A->nnz == 0) return rocsparse_status_success;
    return sp_gather_runs_of(call, A->value_type, sp_extent_of(A), area, sources, A->values,
                             T->values);
}
