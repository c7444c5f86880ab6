/* The operands of sums and products of sparse matrices, which kernels take by rows. */
#pragma once

#include "core/matrix.h"

/* Sets *operand to op(A) by rows, but for any conjugation. A is CSR, CSC or BSR. A transpose is
 * made in scratch, and its blocks have A's direction. If A is broken, so is every row of it. */
rocsparse_status sp_operand_by_rows(sp_call *call, rocsparse_operation operation,
                                    const sp_matrix *A, bool needs_values, sp_matrix *operand);
