/* COO whose rows ascend is multiplied as CSR, with offsets that its plan keeps.
 *
 * Its row indices may be rewritten after that. So a product first checks them, on the device, and
 * withdraws the offsets for good if they no longer agree. The product of the view is then that of
 * an empty matrix, and a last launch adds the entries one by one.
 *
 * A plain SpMV on a GPU spares that first launch: each strip checks its own entries, and leaves
 * them to the last launch if they stray. */
#pragma once

#include "dense/strided.h"
#include "parallel/tiles.h"

/* Reads the indices of either kind of COO, and keeps offsets and cuts if those serve. Blocks. */
SP_EXTERN rocsparse_status sp_plan_coo(sp_call *call, const sp_matrix *A, sp_plan *plan,
                                       bool *is_broken);

/* Whether SpMV is faster entry by entry than through the view, as with short rows on a CPU. */
SP_EXTERN bool sp_suits_entries(const sp_matrix *A);

/* A as CSR, if the plan, which may be null, has its offsets. Otherwise A as it is. */
SP_EXTERN sp_matrix sp_planned_view(const sp_matrix *A, const sp_plan *plan);

/* Sets *view to that, and queues the check of its offsets. */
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

/* The strips whose entries a product has left out. */
typedef struct {
    const sp_cut *cuts;
    int64_t count;
    bool *is_stray;
} sp_strays;

/* Adds those entries, with atomics. B and C are single columns. */
SP_EXTERN rocsparse_status sp_add_strays(sp_call *call, const sp_strays *strays,
                                         const sp_coo_product *product);
