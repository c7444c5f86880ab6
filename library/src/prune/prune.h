/* What compress and the four prunes share: keeping the entries whose magnitude is above a cutoff.
 */
#pragma once

#include "core/matrix.h"
#include "parallel/pieces.h"

/* Magnitudes must be above both. */
typedef struct {
    sp_scalar threshold;
    double floor;
} sp_cutoff;

/* The launchers. A is not empty. The fills take C's offsets as given. */

SP_EXTERN rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_cutoff cutoff,
                                              sp_indices counts);
SP_EXTERN rocsparse_status sp_fill_csr_above(sp_call *call, const sp_matrix *A, sp_cutoff cutoff,
                                             const sp_matrix *C);
SP_EXTERN rocsparse_status sp_count_dense_above(sp_call *call, const sp_dense_matrix *A,
                                                const sp_pieces *pieces, sp_cutoff cutoff,
                                                sp_indices counts);
SP_EXTERN rocsparse_status sp_fill_dense_above(sp_call *call, const sp_dense_matrix *A,
                                               const sp_pieces *pieces, sp_cutoff cutoff,
                                               const sp_matrix *C);
