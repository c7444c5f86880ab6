/* The checks that the generic solves share. */
#pragma once

#include "core/descriptors.h"
#include "solve/solve.h"

/* The names of the arguments that hold the matrix, the right-hand side and the result. */
typedef struct {
    const char *A, *B, *X;
} sp_operand_names;

/* Each completes a problem that has its operation, and an equation that has its scalar. */

rocsparse_status sp_take_generic_vectors(sp_call *call, sp_operand_names names,
                                         rocsparse_datatype compute_type,
                                         rocsparse_const_spmat_descr A,
                                         rocsparse_const_dnvec_descr b,
                                         rocsparse_const_dnvec_descr x, sp_problem *problem,
                                         sp_equation *equation);

rocsparse_status sp_take_generic_matrices(
    sp_call *call, sp_operand_names names, rocsparse_datatype compute_type,
    rocsparse_const_spmat_descr A, rocsparse_operation trans_B, rocsparse_const_dnmat_descr B,
    rocsparse_const_dnmat_descr X, sp_problem *problem, sp_equation *equation);

static inline size_t sp_generic_buffer_size(const sp_problem *problem, const sp_equation *equation)
{
    return sp_solve_buffer_size(problem, equation->B.is_row_major && equation->X.is_row_major);
}
