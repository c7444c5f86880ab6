/* The result of a conversion, in any format: made blank, sized, given arrays, and compared. */
#pragma once

#include "common/stored_matrix.h"

typedef struct {
    int64_t offsets, row_indices, col_indices, values;
} array_lengths;

array_lengths lengths_of_arrays(const stored_matrix *A);

/* No entries, and poisoned offsets if the format has any. The shape is in scalars. */
stored_matrix blank_target(arena *memory, int64_t rows, int64_t cols, matrix_layout layout);

/* Gives A poisoned arrays of the sizes that it says. */
void allocate_entries(arena *memory, stored_matrix *A);

/* The same with the sizes that an analysis has left in A's descriptor, which then gets the arrays.
 */
void complete_target(arena *memory, rocsparse_spmat_descr descr, stored_matrix *A);

/* Null if the sizes and all arrays are the same, and else the first difference. */
const char *stored_difference(arena *memory, const stored_matrix *expected,
                              const stored_matrix *found);
