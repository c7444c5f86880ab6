/* What the factorisations share beyond triangular.h, whose rule for the names of parameters holds
 * here. */
#pragma once

#include "api/support/triangular.h"

/* A factorisation's rows wait as those of a forward solve do, whatever the descriptor says. */
void sp_use_lower_triangle(sp_problem *problem);

rocsparse_status sp_take_csr_factorisation(sp_call *call, sp_plan_kind family,
                                           rocsparse_datatype type, rocsparse_int m,
                                           rocsparse_int nnz, rocsparse_mat_descr descr,
                                           const void *csr_val, const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info, sp_problem *problem);

rocsparse_status sp_take_bsr_factorisation(
    sp_call *call, sp_plan_kind family, rocsparse_datatype type, rocsparse_direction dir,
    rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr, const void *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, sp_problem *problem);

/* Ends a factorisation: checks the matrix's arrays, the buffer and the analysis, and factorises. */
rocsparse_status sp_check_and_factorise(sp_call *call, const sp_problem *problem,
                                        const sp_pivot_rules *rules, void *temp_buffer);

/* An info has one tolerance for all factorisations. */
rocsparse_status sp_set_singular_tolerance(sp_call *call, rocsparse_mat_info info,
                                           double tolerance);
