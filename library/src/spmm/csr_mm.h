/* The launchers that only GPUs have, for CSR whose values have the type of B's. Each comes with the
 * rule for when it serves. As in mm.h, A has entries, B is not conjugated, and C has its own sum
 * type. */
#pragma once

#include "spmm/mm.h"

/* Whether these are such matrices. A batch must share its offsets. */
static inline bool sp_is_unmixed_csr_mm(const sp_mm *product)
{
    const sp_matrix *A = &product->A;
    return A->format == rocsparse_format_csr && A->value_type == product->B.type &&
           (A->batch_count == 1 || A->offsets_stride == 0);
}

/* Whether a product that is not transposed is best off with that operand as it is, though it may
 * not be packed. One of the next two launchers then suits it, or else a CPU's own. */
SP_EXTERN bool sp_mm_spares_copy_of_b(const sp_mm *product);
SP_EXTERN bool sp_mm_spares_copy_of_c(const sp_mm *product);

SP_EXTERN bool sp_suits_full_rows_mm(const sp_call *call, const sp_mm *product);
SP_EXTERN rocsparse_status sp_full_rows_mm(sp_call *call, const sp_mm *product);

SP_EXTERN bool sp_suits_any_width_mm(const sp_mm *product);
SP_EXTERN rocsparse_status sp_any_width_mm(sp_call *call, const sp_mm *product,
                                           const sp_plan *plan);

/* C += alpha * A^T * B, with atomics. C's rows are contiguous. */
SP_EXTERN bool sp_suits_transposed_mm(const sp_mm *product);
SP_EXTERN rocsparse_status sp_add_transposed_mm(sp_call *call, const sp_mm *product,
                                                const sp_plan *plan);
