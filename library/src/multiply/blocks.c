#include "multiply/blocks.h"

#include "core/require.h"

rocsparse_status sp_take_blocks(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int block_rows, rocsparse_int block_cols, sp_matrix *A)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_GENERAL(call, descr);
    *A = sp_csr(type, mb, nb, mb && nb ? nnzb : 0, descr->properties, bsr_val, bsr_row_ptr,
                bsr_col_ind);
    REQUIRE_CSR(call, A->nnz, A->nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    *A = sp_with_blocks(*A, dir, block_rows, block_cols);
    return rocsparse_status_success;
}
