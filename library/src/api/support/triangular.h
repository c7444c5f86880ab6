/* The checks and stages that triangular solves share, and factorisations with them. A parameter
 * that can be blamed has the public name that all of those routines give it. */
#pragma once

#include "objects/descriptors.h"
#include "solve/pivots.h"
#include "solve/solve.h"

/* These two check a typed routine's matrix and info, and give a problem for one right-hand side. */
rocsparse_status sp_take_csr_problem(sp_call *call, sp_plan_kind family, rocsparse_datatype type,
                                     rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                     rocsparse_mat_descr descr, const void *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     sp_problem *problem);

rocsparse_status sp_take_bsr_problem(sp_call *call, sp_plan_kind family, rocsparse_datatype type,
                                     rocsparse_direction dir, rocsparse_operation trans,
                                     rocsparse_int mb, rocsparse_int nnzb,
                                     rocsparse_mat_descr descr, const void *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                     rocsparse_mat_info info, sp_problem *problem);

/* Gives the equation op(A) * y = alpha * x. */
rocsparse_status sp_take_vector_equation(sp_call *call, const sp_problem *problem,
                                         const void *alpha, const void *x, void *y,
                                         sp_equation *equation);

/* For the dense operand that is the argument `name`, with the leading dimension `ld_name`. */
rocsparse_status sp_require_sides(sp_call *call, const sp_problem *problem, sp_sides sides,
                                  const char *name, const char *ld_name);

/* Blames the argument `name`, which holds the plans. An empty problem needs no analysis. */
rocsparse_status sp_require_analysis(sp_call *call, const sp_problem *problem, const char *name);

/* Reads through the pointer, so it comes after all other checks. */
rocsparse_status sp_require_iteration_count(sp_call *call, const rocsparse_int *host_nmaxiter);

/* Ends a typed analysis: checks the buffer and the matrix's arrays, and analyses. */
rocsparse_status sp_check_and_analyse(sp_call *call, const sp_problem *problem,
                                      rocsparse_analysis_policy analysis, const void *temp_buffer);

/* The last checks of a typed solve: the buffer, the matrix's arrays, and that the info has been
 * through the analysis. */
rocsparse_status sp_require_ready(sp_call *call, const sp_problem *problem,
                                  const void *temp_buffer);

/* These two are all of a query. The pivot is that of a factorisation's own plan if it has one, and
 * else that of the latest work on the info. */
rocsparse_status sp_reply_zero_pivot(sp_call *call, sp_plan_kind family, rocsparse_mat_info info,
                                     rocsparse_int *position);

rocsparse_status sp_reply_singular_pivot(sp_call *call, sp_plan_kind family,
                                         rocsparse_mat_info info, rocsparse_int *position);

/* Ends a generic routine's query for a singularity output, whose size is the argument `size_name`
 * and that of one element. */
rocsparse_status sp_reply_singularity(sp_call *call, const sp_plans *plans,
                                      sp_singularity_output output, void *data, size_t size,
                                      const char *size_name);
