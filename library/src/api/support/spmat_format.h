/* What the creators, getters and setters of the generic sparse matrix share. */
#pragma once

#include "core/matrix.h"

/* Checks the argument called descr, which is not null. */
rocsparse_status sp_require_spmat_format(sp_call *call, rocsparse_const_spmat_descr descr,
                                         rocsparse_format format);

/* Ends a setter of arrays, and always succeeds. */
rocsparse_status sp_note_new_pattern(rocsparse_spmat_descr descr);

static inline bool sp_has_offsets(const sp_matrix *A)
{
    return sp_is_compressed(A) || A->format == rocsparse_format_bsr ||
           A->format == rocsparse_format_sell;
}

/* Without the product of rows and columns, which may overflow. */
static inline bool sp_has_room(int64_t nnz, int64_t rows, int64_t cols)
{
    return nnz == 0 || (rows > 0 && sp_divide_up(nnz, rows) <= cols);
}
