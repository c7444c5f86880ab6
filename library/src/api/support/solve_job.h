/* The operands of the generic solves. */
#pragma once

#include "api/support/triangular.h"

/* op(A) * X = alpha * op(B), once its operands are checked. */
typedef struct {
    sp_problem problem;
    sp_equation equation;
    const sp_plan *diagonals; /* of a frozen triangle, or null */
} sp_solve_job;

/* What a routine calls those operands. */
typedef struct {
    const char *A, *B, *X;
} sp_operand_names;

/* These two look inside the descriptors, so they come after every other check. The job's plans are
 * the matrix's, its alpha has the compute type, and its batch is that of X. */
rocsparse_status sp_take_vector_job(sp_call *call, sp_operand_names names, sp_plan_kind family,
                                    rocsparse_operation trans, const void *alpha,
                                    rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr B,
                                    rocsparse_const_dnvec_descr X, rocsparse_datatype compute_type,
                                    sp_solve_job *job);

rocsparse_status sp_take_matrix_job(sp_call *call, sp_operand_names names,
                                    rocsparse_operation trans_A, rocsparse_operation trans_B,
                                    const void *alpha, rocsparse_const_spmat_descr A,
                                    rocsparse_const_dnmat_descr B, rocsparse_const_dnmat_descr X,
                                    rocsparse_datatype compute_type, sp_solve_job *job);

size_t sp_job_buffer_size(const sp_solve_job *job);

/* ROCSPARSE_CHECK, for the stages that read the arrays. */
rocsparse_status sp_check_job_input(sp_call *call, const sp_solve_job *job);

/* `holder` names the argument that holds the plans. The check reads them, so any turn is taken
 * before it. */
rocsparse_status sp_solve_job_if_analysed(sp_call *call, const sp_solve_job *job,
                                          const char *holder, void *buffer);

/* Gives the job the copy of its triangle, if A is frozen and has one. An analysis makes it first.
 * The caller has its turn at A's plans. */
rocsparse_status sp_use_frozen_copy(sp_call *call, rocsparse_const_spmat_descr A, bool is_analysis,
                                    sp_solve_job *job);
