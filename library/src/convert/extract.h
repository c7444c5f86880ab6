#pragma once

#include "parallel/counts.h"

/* The filter that keeps the triangle that C's fill mode and diagonal type name. Both matrices are
 * CSR, and A has entries, in any order. */
SP_EXTERN rocsparse_status sp_filter_triangle(sp_call *call, sp_filter_stage stage,
                                              const sp_matrix *A, const sp_matrix *C);
