/* Which entries of a symmetric CSR matrix count. Each that does also stands for its mirror image.
 *
 * All count, whatever the fill mode, unless some entry's image is stored too. The matrix is then
 * "doubled", and only the diagonal and the triangle of its fill mode count. */
#pragma once

#include "objects/plan.h"

typedef struct {
    const int32_t *is_doubled; /* on the device; null if the matrix is not symmetric */
    bool is_lower;
} sp_mirroring;

/* Leaves the verdict on the device, so it does not wait. A has entries. The plan may be null. */
SP_EXTERN rocsparse_status sp_find_mirroring(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                             sp_mirroring *mirroring);
