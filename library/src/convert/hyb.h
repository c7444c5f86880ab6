/* The launchers of the conversions between CSR and HYB. Every matrix has rows. */
#pragma once

#include "core/matrix.h"

/* counts[i] = how many entries of A's row i do not fit in `width` slots. */
SP_EXTERN rocsparse_status sp_count_overflow(sp_call *call, const sp_matrix *A, int64_t width,
                                             sp_indices counts);

/* Fills the COO matrix O with those entries. O's offsets are the prefix sums of the counts. */
SP_EXTERN rocsparse_status sp_fill_overflow(sp_call *call, const sp_matrix *A, const sp_matrix *O);

/* Writes to A all of each row of E, followed by that row of the COO matrix O. */
SP_EXTERN rocsparse_status sp_join_ell_and_coo(sp_call *call, const sp_matrix *E,
                                               const sp_matrix *O, const sp_matrix *A);
