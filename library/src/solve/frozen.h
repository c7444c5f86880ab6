/* A solve with a frozen matrix takes a copy of the triangle alone, by the rows of op(A). So it
 * moves neither the other triangle nor, if it is transposed, a permutation. A CPU keeps
 * that of a regular mesh by diagonals too. */
#pragma once

#include "objects/frozen.h"
#include "solve/solve.h"
#include "spmv/diagonals.h"

/* For before the analysis. Refuses a broken pattern. Blocks, if it has anything to do. */
rocsparse_status sp_copy_for_solve(sp_call *call, sp_frozen *frozen, const sp_problem *problem);

/* Replaces the problem's matrix by that copy, if there is one, and then sets *diagonals. */
rocsparse_status sp_take_frozen_triangle(sp_call *call, const sp_frozen *frozen,
                                         sp_problem *problem, const sp_plan **diagonals);

/* sp_solve, by those diagonals if they serve. They may be null. */
SP_EXTERN rocsparse_status sp_solve_frozen(sp_call *call, const sp_problem *problem,
                                           sp_equation equation, const sp_plan *diagonals,
                                           void *buffer);

/* What these call. The triangle is sorted. */
SP_EXTERN rocsparse_status sp_keep_diagonals_for_solve(sp_call *call, const sp_matrix *triangle,
                                                       sp_plan *plan);
SP_EXTERN rocsparse_status sp_solve_by_diagonals_on_cpu(sp_call *call, const sp_system *system,
                                                        const sp_equation *equation,
                                                        const sp_diagonals *copy);
