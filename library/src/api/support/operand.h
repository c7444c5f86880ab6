/* The matrices of the typed sparse sums and products. Each comes as five arguments, whose names
 * differ with its letter and between CSR and BSR. */
#pragma once

#include "objects/descriptors.h"
#include "validate/count.h"

typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_int nnz;
    const void *values, *offsets, *columns;
    const char *descr_name, *nnz_name, *values_name, *offsets_name, *columns_name;
} sp_operand;

/* Captures the arguments' names. Give 0 or NULL for a part that the routine does not take. */
#define SP_OPERAND(descr, nnz, values, offsets, columns) \
    ((sp_operand){descr, nnz, values, offsets, columns, #descr, #nnz, #values, #offsets, #columns})

/* What a stage reads or writes of a matrix. */
typedef enum {
    SP_PATTERN_ALONE,
    SP_PATTERN_AND_VALUES
} sp_operand_use;

/* Refuses a negative count or a null descriptor, and reads through no pointer. The functions below
 * take only an operand that has passed. */
rocsparse_status sp_require_operand(sp_call *call, const sp_operand *A);

/* These check a general matrix with those further demands, and fill in *view, which already has its
 * shape. One with no rows or no columns has no entries, whatever its count says. The result's
 * columns and values are left for sp_require_result_entries. */
rocsparse_status sp_take_input_operand(sp_call *call, const sp_operand *A, sp_operand_use use,
                                       int demands, sp_matrix *view);
rocsparse_status sp_take_result_operand(sp_call *call, const sp_operand *C, int demands,
                                        sp_matrix *view);

/* Sets *has_arrays if the result has those that the stage uses, and else refuses it unless it is
 * empty. May read the offsets, so make it the last check. */
rocsparse_status sp_require_result_entries(sp_call *call, const sp_operand *C, sp_operand_use use,
                                           sp_matrix *view, bool *has_arrays);

/* Gives the caller the total of a result's offsets, where the pointer mode says. */
rocsparse_status sp_return_result_count(sp_call *call, sp_inputs inputs, const sp_matrix *C,
                                        rocsparse_int *count, bool has_waited);
