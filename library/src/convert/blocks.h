/* Between sorted CSR and GEBSR, and from there to blocked ELL. */
#pragma once

#include "core/matrix.h"

/* Writes the offsets of B, which gives the size of the blocks and has room for all of A. */
SP_EXTERN rocsparse_status sp_count_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B);

/* Given B's offsets and nnz, writes its columns and values. Blocks. */
SP_EXTERN rocsparse_status sp_fill_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B);

/* Writes all of A, with an entry for each value of B. Needs no nnz. */
SP_EXTERN rocsparse_status sp_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A);

/* Fills the blocked ELL matrix E from B, whose blocks are alike. */
SP_EXTERN rocsparse_status sp_fill_blocked_ell(sp_call *call, const sp_matrix *B,
                                               const sp_matrix *E);

/* Sets the diagonal from `first_row` on to *value, which is on the host. */
SP_EXTERN rocsparse_status sp_pad_diagonal(sp_call *call, const sp_matrix *B, int64_t first_row,
                                           const void *value);
