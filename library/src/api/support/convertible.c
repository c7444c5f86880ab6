#include "api/support/convertible.h"

#include "api/support/require.h"

/* Two extents agree if the larger only fills up the last of its blocks. */
static bool extents_agree(int64_t a, int64_t block_a, int64_t b, int64_t block_b)
{
    const int64_t block = a > b ? block_a : block_b;
    return sp_divide_up(a, block) == sp_divide_up(b, block);
}

rocsparse_status sp_require_convertible(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                        const char *name)
{
    const int64_t block_A = sp_has_blocks(A) ? A->block_rows : 1;
    const int64_t block_B = sp_has_blocks(B) ? B->block_rows : 1;
    TRY(sp_require_index_types(call, B, name));
    ENSURE(call, A->batch_count <= 1 && B->batch_count <= 1, not_implemented,
           "batches cannot be converted");
    const long long rows = sp_scalar_rows(A);
    const long long cols = sp_scalar_cols(A);
    REQUIRE_NAMED(call, name,
                  extents_agree(rows, block_A, sp_scalar_rows(B), block_B) &&
                      extents_agree(cols, block_A, sp_scalar_cols(B), block_B),
                  invalid_size, "it must have the source's shape, %lld x %lld", rows, cols);
    return rocsparse_status_success;
}
