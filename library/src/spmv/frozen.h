/* SpMV of a matrix that may be frozen. Its analysis then keeps op(A) by diagonals if that is
 * smaller, and else by rows, unless that is how it is stored. */
#pragma once

#include "objects/frozen.h"
#include "spmv/mv.h"

/* For after sp_plan_mv. Refuses a broken pattern. Blocks, if it has anything to do. */
rocsparse_status sp_copy_for_mv(sp_call *call, sp_frozen *frozen, const sp_matrix *A,
                                bool transposed, rocsparse_datatype x_type);

/* sp_multiply_vector, with such a copy if there is one. */
rocsparse_status sp_multiply_frozen(sp_call *call, const sp_frozen *frozen, sp_mv product,
                                    const sp_plan *plan);
