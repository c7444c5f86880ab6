/* Sums and prefix sums of counts, and handing a count to the caller. */
#pragma once

#include "core/matrix.h"

/* offsets[i] = counts[0] + ... + counts[i - 1], for i from 0 to length, in the base of `offsets`.
 * `counts` has base 0, and may be the same array. The total must be known to fit. */
SP_EXTERN rocsparse_status sp_prefix_sum(sp_call *call, int64_t length, sp_indices counts,
                                         sp_indices offsets);

/* The same for a total of up to `bound`. If that might not fit the offsets, blocks to find out,
 * and fails if it does not. */
SP_EXTERN rocsparse_status sp_checked_prefix_sum(sp_call *call, int64_t length, sp_indices counts,
                                                 sp_indices offsets, int64_t bound);

/* Refuses a count that A's offsets cannot hold. */
SP_EXTERN rocsparse_status sp_require_room(sp_call *call, const sp_matrix *A, int64_t count);

/* A filter counts what each row keeps into the offsets of its result C, with base 0. Once its
 * caller has made offsets of those, it fills C. */
typedef enum {
    SP_COUNT,
    SP_FILL
} sp_filter_stage;

/* C's offsets, in the base that they have in that stage. */
static inline sp_indices sp_filter_result(sp_filter_stage stage, const sp_matrix *C)
{
    return stage == SP_COUNT ? sp_indices_of(C->offsets, C->offset_type, 0) : sp_offsets(C);
}

/* What comes between the stages, for a total of up to `bound`. */
static inline rocsparse_status sp_counts_to_offsets(sp_call *call, const sp_matrix *C,
                                                    int64_t bound)
{
    return sp_checked_prefix_sum(call, C->rows, sp_filter_result(SP_COUNT, C), sp_offsets(C),
                                 bound);
}

/* Sets *total to scratch that holds the sum of the counts. */
SP_EXTERN rocsparse_status sp_sum_counts(sp_call *call, int64_t length, sp_indices counts,
                                         int64_t **total);

/* The same sum on the host. Blocks. */
SP_EXTERN rocsparse_status sp_read_sum(sp_call *call, int64_t length, sp_indices counts,
                                       int64_t *total);

/* Sets *longest to scratch that holds the largest difference of neighbouring offsets, or 0. */
SP_EXTERN rocsparse_status sp_longest_row(sp_call *call, int64_t rows, sp_indices offsets,
                                          int64_t **longest);

/* Sets `length` elements to `value`, plus the base. A null array is left alone. */
SP_EXTERN rocsparse_status sp_fill_indices(sp_call *call, int64_t length, sp_indices indices,
                                           int64_t value);

/* Gives the caller element `position`, less the base, where the pointer mode says. */
SP_EXTERN rocsparse_status sp_return_index(sp_call *call, sp_indices result, sp_indices from,
                                           int64_t position);

/* Gives the caller a value that the host knows, where the pointer mode says. */
SP_EXTERN rocsparse_status sp_return_value(sp_call *call, sp_indices result, int64_t value);

/* What a counting routine gives for an empty matrix: offsets at the base, and a total of 0. */
SP_EXTERN rocsparse_status sp_return_empty(sp_call *call, int64_t rows, sp_indices offsets,
                                           sp_indices total);
