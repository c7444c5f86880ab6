/* The filter that keeps the triangle that C's fill mode and diagonal type name. Both matrices are
 * CSR, and A has entries, in any order. */
#pragma once

#include "core/matrix.h"

/* The first writes the offsets of C, and the second, given those, its entries. */
SP_EXTERN rocsparse_status sp_count_triangle(sp_call *call, const sp_matrix *A, const sp_matrix *C);
SP_EXTERN rocsparse_status sp_fill_triangle(sp_call *call, const sp_matrix *A, const sp_matrix *C);
