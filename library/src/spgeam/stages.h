/* What a sum of op(A) and op(B) needs around its kernels, when one call finds C's offsets and a
 * later one gets its arrays. */
#pragma once

#include "objects/plan.h"
#include "spgeam/sum.h"
#include "validate/count.h"

/* Keeps the offsets of the sum in the plan, whose nnz is then their total. C gives only its shape.
 * Blocks, and refuses a broken one of the inputs from which the terms come. */
rocsparse_status sp_plan_sum(sp_call *call, sp_sum S, sp_inputs inputs, sp_plan *plan);

/* Copies the plan's offsets to C, which is by rows, and has the plan's rows. */
rocsparse_status sp_write_planned_offsets(sp_call *call, const sp_plan *plan, const sp_matrix *C);
