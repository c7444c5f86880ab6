/* The arguments that the typed products on BSR and GEBSR share. */
#pragma once

#include "core/matrix.h"

/* Checks the arguments named like its parameters, and builds the view. The caller has checked the
 * block columns and the sides of a block, whose names differ between routines. */
rocsparse_status sp_take_blocks(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int block_rows, rocsparse_int block_cols, sp_matrix *A);
