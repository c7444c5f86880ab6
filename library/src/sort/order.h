/* The order of the entries of a COO matrix, for routines that expect them to be sorted already. A
 * kernel of the caller's gives a verdict on that, and the device then sorts or does not. */
#pragma once

#include "core/matrix.h"

typedef struct {
    /* On the device, and 0 at first. The sort runs if the caller sets them all, or has none. */
    int32_t *verdicts;
    int verdict_count;

    /* The positions of the entries, by row and then by column. Equal ones keep their order, and an
     * index outside the matrix counts as the last. Not written unless the sort runs. */
    sp_indices order;

    void *phase_words;
} sp_ordering;

/* For either kind of COO, with entries, rows and columns, and up to two verdicts. The verdicts come
 * between the two. The second raises the alarm for an index outside the matrix. */
SP_EXTERN rocsparse_status sp_begin_ordering(sp_call *call, const sp_matrix *A, int verdict_count,
                                             sp_ordering *ordering);
SP_EXTERN rocsparse_status sp_order_entries(sp_call *call, const sp_matrix *A,
                                            sp_ordering *ordering);
