#pragma once

#include "core/matrix.h"

/* C = alpha * A * B^T + beta * C, for a CSR matrix B, and column-major A and C of its type. */
SP_EXTERN rocsparse_status sp_dense_times_csr(sp_call *call, sp_scalar alpha,
                                              const sp_dense_matrix *A, const sp_matrix *B,
                                              sp_scalar beta, const sp_dense_matrix *C);
