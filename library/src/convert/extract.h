/* One triangle of a CSR matrix. */
#pragma once

#include "parallel/counts.h"

/* The filter that keeps the triangle that C's fill mode and diagonal type name. Both matrices are
 * CSR, and A has entries, in any order. */
SP_EXTERN rocsparse_status sp_filter_triangle(sp_call *call, sp_filter_stage stage,
                                              const sp_matrix *A, const sp_matrix *C);

/* Its stages, for any A. The first writes C's offsets, and their total to *nnz on the device. */
rocsparse_status sp_triangle_count(sp_call *call, const sp_matrix *A, const sp_matrix *C,
                                   int64_t *nnz);
rocsparse_status sp_triangle_fill(sp_call *call, const sp_matrix *A, const sp_matrix *C);

/* The buffer that either can use. */
size_t sp_triangle_size(const sp_call *call, const sp_matrix *A);

/* What sp_filter_triangle calls where there are no lanes. */
SP_EXTERN rocsparse_status sp_filter_triangle_on_cpu(sp_call *call, sp_filter_stage stage,
                                                     const sp_matrix *A, const sp_matrix *C);
