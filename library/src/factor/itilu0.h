/* The steps of the iterative ILU0. */
#pragma once

#include "core/matrix.h"

/* A matrix with the lookups that a sweep needs, all from 0. */
typedef struct {
    sp_matrix A;
    int32_t *rows;                         /* of each entry */
    int32_t *diagonals;                    /* each row's diagonal entry */
    int32_t *column_offsets, *column_rows; /* the pattern by columns */
    int32_t *column_entries;               /* where those entries are in A */
    void *pivots;                          /* U's diagonal in the sweep under way */
} sp_itilu0;

/* A largest magnitude, as the bits of a double. They order as integers do, with NaN on top. */
typedef int64_t sp_norm_bits;

/* Each sets *last_row to 1 + the last row whose diagonal entry is missing, or whose pivot is 0,
 * and leaves it alone if there is none. The first fills the diagonals. */
SP_EXTERN rocsparse_status sp_itilu0_find_diagonals(sp_call *call, const sp_itilu0 *work,
                                                    int64_t *last_row);
SP_EXTERN rocsparse_status sp_itilu0_find_zero_pivot(sp_call *call, const sp_itilu0 *work,
                                                     int64_t *last_row);

/* These three raise *norm, to the largest entry of A, of A - L U in A's pattern, or of the change
 * to the factors. A sweep may be in place, and its norm may be null. */
SP_EXTERN rocsparse_status sp_itilu0_matrix_norm(sp_call *call, const sp_matrix *A,
                                                 sp_norm_bits *norm);
SP_EXTERN rocsparse_status sp_itilu0_residual(sp_call *call, const sp_itilu0 *work,
                                              const void *factors, sp_norm_bits *norm);
SP_EXTERN rocsparse_status sp_itilu0_sweep(sp_call *call, const sp_itilu0 *work, const void *from,
                                           void *to, sp_norm_bits *norm);
