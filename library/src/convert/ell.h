/* Between CSR and ELL, sliced or not. The way back skips every column outside the matrix. */
#pragma once

#include "core/matrix.h"

/* Fills E with the first E->width entries of each row of A, and with padding. */
SP_EXTERN rocsparse_status sp_fill_ell(sp_call *call, const sp_matrix *A, const sp_matrix *E);

/* Counts the entries of each row; then, given A's offsets, writes them at the start of A's rows. */
SP_EXTERN rocsparse_status sp_count_ell(sp_call *call, const sp_matrix *E, sp_indices counts);
SP_EXTERN rocsparse_status sp_gather_ell(sp_call *call, const sp_matrix *E, const sp_matrix *A);

/* The slots that each slice of `height` rows of A needs. */
SP_EXTERN rocsparse_status sp_count_slots(sp_call *call, const sp_matrix *A, int64_t height,
                                          int64_t *slots);

/* The same three for sliced ELL, whose offsets the first takes as given. The way back
 * also serves blocked ELL. */
SP_EXTERN rocsparse_status sp_fill_sell(sp_call *call, const sp_matrix *A, const sp_matrix *S);
SP_EXTERN rocsparse_status sp_count_sell(sp_call *call, const sp_matrix *S, sp_indices counts);
SP_EXTERN rocsparse_status sp_gather_sell(sp_call *call, const sp_matrix *S, const sp_matrix *A);
