/* y = alpha * op(A) * x + beta * y + extras, where every matrix-vector product meets. */
#pragma once

#include "dense/scale.h"
#include "parallel/tiles.h"
#include "spmv/extras.h"
#include "spmv/planned_coo.h"
#include "spmv/symmetric.h"

typedef struct {
    sp_matrix A;
    bool transposed, conjugated;
    sp_scalar alpha, beta;
    const void *x;
    void *y;
    rocsparse_datatype x_type, y_type;
    sp_extras extras;
} sp_mv;

/* A product whose vectors have A's type. */
SP_EXTERN sp_mv sp_mv_of(rocsparse_operation operation, sp_scalar alpha, const sp_matrix *A,
                         const void *x, sp_scalar beta, void *y);

static inline bool sp_changes_nothing(const sp_mv *product)
{
    return sp_known_to_be(product->alpha, 0) && sp_known_to_be(product->beta, 1) &&
           product->extras.count == 0;
}

/* Analyses A, if its format has anything to gain. One plan serves every operation.
 * Refuses what it reads and finds broken. */
SP_EXTERN rocsparse_status sp_plan_mv(sp_call *call, const sp_matrix *A, sp_plan *plan);

/* The plan may be null, or another matrix's. */
SP_EXTERN rocsparse_status sp_multiply_vector(sp_call *call, sp_mv product, const sp_plan *plan);

/* y = beta * y + extras */
SP_EXTERN rocsparse_status sp_start_y(sp_call *call, const sp_mv *product);

/* The launchers. A has entries, and y has its own sum type. "Add" ones compute
 * y += alpha * op(A) * x, with atomics. */

SP_EXTERN rocsparse_status sp_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan);

/* Whether that one works in strips. It then takes a y of 16 bits too, and the next one exists. */
SP_EXTERN bool sp_multiplies_in_strips(void);

/* The same for the planned view of COO, which the plan fits. It leaves out the entries of each
 * strip in which one names another row than the offsets say. */
SP_EXTERN rocsparse_status sp_checked_csr_mv(sp_call *call, const sp_mv *product,
                                             const sp_plan *plan, sp_indices named_rows,
                                             sp_strays *strays);

/* For a transposed or a symmetric product, with atomics. */
SP_EXTERN rocsparse_status sp_scattering_csr_mv(sp_call *call, const sp_mv *product,
                                                const sp_plan *plan, sp_mirroring mirroring);

/* A symmetric product without the mirror images. It repeats bit for bit. */
SP_EXTERN rocsparse_status sp_unmirrored_mv(sp_call *call, const sp_mv *product,
                                            sp_mirroring mirroring);
SP_EXTERN rocsparse_status sp_ell_mv(sp_call *call, const sp_mv *product);
SP_EXTERN rocsparse_status sp_add_transposed_ell_mv(sp_call *call, const sp_mv *product);
SP_EXTERN rocsparse_status sp_add_coo_mv(sp_call *call, const sp_mv *product);
SP_EXTERN rocsparse_status sp_add_mv_by_entries(sp_call *call, const sp_mv *product);

/* What those for CSR and COO call where there are no lanes. */
SP_EXTERN rocsparse_status sp_add_coo_mv_on_cpu(sp_call *call, const sp_mv *product);
SP_EXTERN rocsparse_status sp_csr_mv_on_cpu(sp_call *call, const sp_mv *product);
SP_EXTERN rocsparse_status sp_scattering_csr_mv_on_cpu(sp_call *call, const sp_mv *product,
                                                       sp_mirroring mirroring);

/* Some rows of blocks: those in the mask, or the first `count` if that is null. */
typedef struct {
    int64_t count;
    sp_indices mask;
    sp_indices ends; /* of every row of blocks */
} sp_block_rows;

/* Here A needs rows, but no entries. */
SP_EXTERN rocsparse_status sp_bsr_mv(sp_call *call, const sp_mv *product,
                                     const sp_block_rows *chosen);
SP_EXTERN rocsparse_status sp_bsr_mv_on_cpu(sp_call *call, const sp_mv *product,
                                            const sp_block_rows *chosen);
