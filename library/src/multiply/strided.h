/* Dense operands as the products see them: order and transposition are only strides. */
#pragma once

#include "core/matrix.h"

enum {
    SP_PACK_BYTES = 16 /* the widest load of one lane */
};

typedef struct {
    void *values;
    rocsparse_datatype type;
    int64_t rows, cols, batch_count;
    int64_t row_stride, col_stride, batch_stride;
    bool conjugated;
} sp_strided;

/* op(A) */
SP_EXTERN sp_strided sp_strided_of(const sp_dense_matrix *A, rocsparse_operation operation);

/* A vector, as one row. */
SP_EXTERN sp_strided sp_strided_row(rocsparse_datatype type, int64_t size, const void *values);

SP_EXTERN sp_strided sp_strided_transposed(sp_strided A);

/* Whether each row is contiguous, and starts at a multiple of SP_PACK_BYTES. */
SP_EXTERN bool sp_has_aligned_rows(const sp_strided *A);

/* Sets *twin to scratch of A's shape and that type, with rows that are aligned and padded. */
SP_EXTERN rocsparse_status sp_aligned_twin(sp_call *call, const sp_strided *A,
                                           rocsparse_datatype type, sp_strided *twin);
SP_EXTERN size_t sp_aligned_twin_size(const sp_strided *A, rocsparse_datatype type);

/* Replaces A by a copy with aligned rows, if that pays for `row_reads` reads of a row or if A is
 * conjugated. The size takes the first value to be aligned; if it is not, the pool steps in. */
SP_EXTERN rocsparse_status sp_align_rows(sp_call *call, sp_strided *A, int64_t row_reads);
SP_EXTERN size_t sp_align_rows_size(sp_strided A, int64_t row_reads);

/* to = from + beta * to. `from` has the sum type of `to`; or its very type, if beta is 0. */
SP_EXTERN rocsparse_status sp_add_strided(sp_call *call, const sp_strided *from, sp_scalar beta,
                                          const sp_strided *to);

/* A = beta * A */
SP_EXTERN rocsparse_status sp_scale_strided(sp_call *call, sp_scalar beta, const sp_strided *A);
