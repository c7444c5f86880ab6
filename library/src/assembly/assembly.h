/* From triplets to sorted CSR. The analysis sorts the triplets' positions, which leaves a *run* of
 * them for each entry. Assembling adds up the values of each run. */
#pragma once

#include "objects/plan.h"

typedef struct {
    sp_matrix pattern;     /* of the result */
    sp_matrix runs;        /* CSR, with a row for each entry and a column for each triplet */
    sp_plan tiles;         /* of the runs, unless there are none */
    sp_allocation kept[4]; /* the arrays of the two matrices */
} sp_assembly;

/* For COO with no values. Sets *first to the first triplet that has no negative index and yet lies
 * outside the matrix, or to their number. Blocks. */
SP_EXTERN rocsparse_status sp_find_stray_triplet(sp_call *call, const sp_matrix *triplets,
                                                 int64_t *first);

/* For triplets of which none strays. Fills an assembly that holds nothing, and after a failure
 * still does. Blocks. */
SP_EXTERN rocsparse_status sp_analyse_assembly(sp_call *call, const sp_matrix *triplets,
                                               sp_assembly *assembly);

SP_EXTERN rocsparse_status sp_clear_assembly(sp_call *call, sp_assembly *assembly);

/* Both arrays have the type, a floating one. */
SP_EXTERN rocsparse_status sp_assemble_values(sp_call *call, const sp_assembly *assembly,
                                              rocsparse_datatype type, const void *of_triplets,
                                              void *of_entries);
