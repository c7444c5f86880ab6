/* Renumbering the rows and columns of a matrix. */
#pragma once

#include "core/matrix.h"

/* A permutation and its inverse. Both are null for one that changes nothing. */
typedef struct {
    sp_indices old_of_new, new_of_old;
} sp_renumbering;

/* For CSR with sound offsets that span its arrays. B has room for them, shares none, and comes out
 * sorted. It gets values if it has that array. A column outside A raises the alarm. */
SP_EXTERN rocsparse_status sp_permute_matrix(sp_call *call, const sp_matrix *A, sp_renumbering rows,
                                             sp_renumbering cols, const sp_matrix *B);
