/* The checks that the typed solves and factorisations share. */
#pragma once

#include "core/descriptors.h"
#include "solve/solve.h"

/* Each checks the arguments of these names, and describes a problem with one right-hand side. */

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

/* The rest of a body, after the matrix. */

rocsparse_status sp_typed_analysis(sp_call *call, const sp_problem *problem,
                                   rocsparse_analysis_policy analysis, const void *temp_buffer);
rocsparse_status sp_typed_clear(sp_call *call, rocsparse_mat_info info, sp_plan_kind family);
rocsparse_status sp_typed_clear_triangle(sp_call *call, rocsparse_mat_descr descr,
                                         rocsparse_mat_info info, sp_plan_kind family);

/* The first zero or singular pivot of a factorisation's own plan if it has one, and else of the
 * latest work on `info`. */
rocsparse_status sp_typed_pivot(sp_call *call, rocsparse_mat_info info, sp_plan_kind family,
                                bool is_singular, rocsparse_int *position);

/* Checks a solve's scalar, vectors and buffer. */
rocsparse_status sp_take_vectors(sp_call *call, const sp_problem *problem, const void *alpha,
                                 const void *x, void *y, const void *temp_buffer,
                                 sp_equation *equation);

/* Checks a column-major operand, which is the argument `name`, and has the leading dimension
 * `ld_name`. */
rocsparse_status sp_take_sides(sp_call *call, const sp_problem *problem, rocsparse_operation trans,
                               const void *values, const char *name, rocsparse_int ld,
                               const char *ld_name, sp_sides *sides);
