/* What compress and the four prunes share: keeping the entries whose magnitude is above a cutoff.
 */
#pragma once

#include "parallel/counts.h"
#include "parallel/pieces.h"

/* Magnitudes must be above both. */
typedef struct {
    sp_scalar threshold;
    double floor;
} sp_cutoff;

/* The filters. A is not empty. */
SP_EXTERN rocsparse_status sp_filter_csr_above(sp_call *call, sp_filter_stage stage,
                                               const sp_matrix *A, sp_cutoff cutoff,
                                               const sp_matrix *C);
SP_EXTERN rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                                 const sp_dense_matrix *A, const sp_pieces *pieces,
                                                 sp_cutoff cutoff, const sp_matrix *C);

/* The threshold of pruning by percentage (percentile.c). It lives at the start of the caller's
 * buffer, where the count leaves it for the fill. */

rocsparse_status sp_require_percentage(sp_call *call, rocsparse_datatype type,
                                       const void *percentage);

/* The part of the buffer that the threshold and the search for it take. */
size_t sp_percentile_buffer_size(rocsparse_datatype type, int64_t count);

/* Where the threshold is. Also lends the call the rest of the buffer, whose size is `bytes`. */
sp_scalar sp_threshold_in(sp_call *call, rocsparse_datatype type, void *buffer, size_t bytes);

/* Finds the threshold among the values, of which there is at least one. */
rocsparse_status sp_find_percentile(sp_call *call, const sp_dense_matrix *values,
                                    const void *percentage, sp_scalar threshold);
