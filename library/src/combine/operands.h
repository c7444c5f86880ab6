/* The checks that sums and products share. */
#pragma once

#include "core/descriptors.h"

/* One matrix of a typed routine, with the names under which its parts were passed. */
typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_int nnz;
    const rocsparse_int *offsets, *columns;
    const void *values;
    const char *descr_name, *nnz_name, *offsets_name, *columns_name;
    const char *values_name; /* null if the routine takes no values */
} sp_operand;

#define SP_PATTERN(descr, nnz, offsets, columns) \
    ((sp_operand){descr, nnz, offsets, columns, NULL, #descr, #nnz, #offsets, #columns, NULL})

#define SP_OPERAND(descr, nnz, values, offsets, columns) \
    ((sp_operand){descr, nnz, offsets, columns, values, #descr, #nnz, #offsets, #columns, #values})

/* What the matrices of a typed routine have in common, as a view with no arrays. */
sp_matrix sp_csr_shape(rocsparse_datatype type, int64_t rows, int64_t cols);
sp_matrix sp_bsr_shape(rocsparse_datatype type, rocsparse_direction order, int64_t rows,
                       int64_t cols, int64_t block_dim);

/* Checks an input, and completes the shape in *view with it. A matrix with no rows or no columns
 * has no entries, whatever its count says. */
rocsparse_status sp_take_input(sp_call *call, const sp_operand *A, bool wants_sorted,
                               sp_matrix *view);

/* The same for the descriptor and offsets of a result. */
rocsparse_status sp_take_result(sp_call *call, const sp_operand *C, bool wants_sorted,
                                sp_matrix *view);

/* Refuses null columns or values unless the result is empty, and sets *is_writable if there are
 * none. May read the offsets, so make it the last check. */
rocsparse_status sp_require_entries(sp_call *call, const sp_operand *C, sp_matrix *view,
                                    bool *is_writable);

/* Gives the caller the total of a result's offsets. */
rocsparse_status sp_return_total(sp_call *call, const sp_matrix *C, rocsparse_int *total);

/* Refuses a generic matrix unless it is general, compressed, has a floating type, and is stored
 * like `model`. */
rocsparse_status sp_require_like(sp_call *call, const sp_matrix *A, const char *name,
                                 const sp_matrix *model);

rocsparse_status sp_require_shape(sp_call *call, const sp_matrix *A, const char *name, int64_t rows,
                                  int64_t cols);

/* Refuses a generic matrix that has entries, but not the arrays that a stage uses. */
rocsparse_status sp_require_arrays(sp_call *call, const sp_matrix *A, const char *name,
                                   bool needs_values);
