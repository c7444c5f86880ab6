/* Scaled copies. A factor of 1 keeps every bit, and one of 0 writes zeros. */
#pragma once

#include "dense/strided.h"

/* to = alpha * from, all of one type, which is a floating one unless alpha is null and so 1. Alpha
 * and `from` have one member, or as many as `to`. All three may overlap. */
SP_EXTERN rocsparse_status sp_copy_strided(sp_call *call, const sp_dense_vector *alpha,
                                           sp_strided from, sp_strided to);

/* The same for the values of two sparse matrices of one format and pattern. */
SP_EXTERN rocsparse_status sp_copy_values(sp_call *call, const sp_dense_vector *alpha,
                                          const sp_matrix *from, const sp_matrix *to);

/* What those call once no element is written that another needs. Member i of the batch finds a
 * device alpha i * alpha_stride values further on. */
SP_EXTERN rocsparse_status sp_copy_apart(sp_call *call, sp_scalar alpha, int64_t alpha_stride,
                                         sp_strided from, sp_strided to);
