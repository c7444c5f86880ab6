/* Stable sorts. None waits for the device, unless the call's alarm is armed. */
#pragma once

#include "parallel/survey.h"

/* Items that move along with the entries: values, or a permutation. The two arrays may be the same,
 * and are null if there are no items. */
typedef struct {
    const void *from;
    void *to;
    size_t item_size; /* a power of two, up to 16 */
} sp_payload;

/* Sorts each row of a CSR matrix into `columns`, which is of the type and base of A's, and may be
 * A's own. Broken offsets raise the alarm, and leave all arrays as they are. */
SP_EXTERN rocsparse_status sp_sort_rows(sp_call *call, const sp_matrix *A, void *columns,
                                        sp_payload payload);
SP_EXTERN size_t sp_sort_rows_size(const sp_matrix *A, size_t item_size);

/* Sorts a COO matrix by row and then by column into the indices of B, which is like A or is A.
 * `payload` is null, or holds items of A's index type that move in place. An entry outside the
 * matrix gives SP_BROKEN before anything has moved if the alarm is armed, and else stays outside.
 */
SP_EXTERN rocsparse_status sp_sort_coo(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                       void *payload);
SP_EXTERN rocsparse_status sp_sort_coo_size(sp_call *call, const sp_matrix *A, size_t *bytes);

/* Sorts CSR or COO, values and all, into B, which is like A or is A. The first matrix of a batch
 * gives the order for all, and a single A goes to each matrix of B. */
rocsparse_status sp_sort_matrix(sp_call *call, const sp_matrix *A, const sp_matrix *B);
rocsparse_status sp_sort_matrix_size(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                     size_t *bytes);
