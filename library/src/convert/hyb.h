/* Between CSR and HYB. */
#pragma once

#include "core/matrix.h"

/* Replaces what `hyb` holds by A, which has sound offsets and its nnz, with an ELL part of that
 * width. Blocks. If the alarm is armed, a column outside A gives SP_BROKEN. */
rocsparse_status sp_csr_to_hyb(sp_call *call, const sp_matrix *A, rocsparse_hyb_partition partition,
                               int64_t width, int64_t longest_row, rocsparse_hyb_mat hyb);

/* Writes all of A, which has the HYB matrix's shape and its nnz. */
rocsparse_status sp_hyb_to_csr(sp_call *call, rocsparse_hyb_mat hyb, const sp_matrix *A,
                               void *buffer);
size_t sp_hyb_to_csr_size(rocsparse_hyb_mat hyb);

/* The launchers follow. Every matrix that they take has rows. */

/* counts[i] = how many entries of A's row i do not fit in `width` slots. */
SP_EXTERN rocsparse_status sp_count_overflow(sp_call *call, const sp_matrix *A, int64_t width,
                                             sp_indices counts);

/* Fills the COO matrix O with those entries. O's offsets are the prefix sums of the counts. */
SP_EXTERN rocsparse_status sp_fill_overflow(sp_call *call, const sp_matrix *A, const sp_matrix *O);

/* Writes to A all of each row of E, followed by that row of the COO matrix O. */
SP_EXTERN rocsparse_status sp_join_ell_and_coo(sp_call *call, const sp_matrix *E,
                                               const sp_matrix *O, const sp_matrix *A);
