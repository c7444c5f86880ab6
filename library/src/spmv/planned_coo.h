/* COO whose rows ascend is multiplied as CSR, with offsets that its plan keeps.
 *
 * Its row indices may be rewritten after that. So a product first checks them, on the device, and
 * withdraws the offsets for good if they no longer agree. The product of the view is then that of
 * an empty matrix, and a last launch adds the entries one by one. */
#pragma once

#include "dense/strided.h"
#include "objects/plan.h"

/* Reads the indices of either kind of COO, and keeps offsets and tiles if those serve. Blocks. */
SP_EXTERN rocsparse_status sp_plan_coo(sp_call *call, const sp_matrix *A, sp_plan *plan,
                                       bool *is_broken);

/* Sets *view to A as CSR, if the plan, which may be null, has its offsets, and queues their check.
 * Otherwise to A as it is. */
SP_EXTERN rocsparse_status sp_take_planned_view(sp_call *call, const sp_matrix *A,
                                                const sp_plan *plan, sp_matrix *view);

/* C += alpha * A * B. A is COO, and C has its own sum type. */
typedef struct {
    sp_matrix A;
    bool conjugated;
    sp_scalar alpha;
    sp_strided B, C;
} sp_coo_product;

/* Does nothing unless the view is a planned one, whose offsets are withdrawn. */
SP_EXTERN rocsparse_status sp_add_if_withdrawn(sp_call *call, const sp_matrix *view,
                                               const sp_coo_product *product);
