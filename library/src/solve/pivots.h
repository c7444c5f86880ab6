/* Handing the caller the pivots that analyses, solves and factorisations have found. Results go
 * where the pointer mode says, and rows are in the matrix's base, or -1 for none. */
#pragma once

#include "solve/system.h"

/* Gives the first row with a pivot in any matrix of the batch, and says whether there is one. It is
 * that of `preferred` if there is such a plan, and else that of the latest work. Blocks. */
SP_EXTERN rocsparse_status sp_return_pivot(sp_call *call, const sp_plans *plans,
                                           const sp_plan *preferred, bool is_singular,
                                           sp_indices position, bool *exists);

typedef enum {
    SP_SINGULARITY_KIND,    /* a rocsparse_singularity */
    SP_SINGULARITY_POSITION /* an int64_t */
} sp_singularity_output;

/* Gives one for each matrix of the latest work's batch, in stream order. */
SP_EXTERN rocsparse_status sp_return_singularities(sp_call *call, const sp_plans *plans,
                                                   sp_singularity_output output, void *results);
