/* Conversion between any two formats, by way of CSR. A source without values gives a pattern.
 *
 * Entries may be in any order, whatever the source's storage mode says. An index outside the source
 * raises the alarm or gives SP_BROKEN. A conversion that waits needs sound offsets that span the
 * source's arrays, and an armed alarm. */
#pragma once

#include "core/matrix.h"

static inline bool sp_is_sorted_coo(const sp_matrix *A)
{
    return sp_is_coo(A) && A->properties.storage == rocsparse_storage_mode_sorted;
}

/* Whether the format stores just its nnz entries. */
static inline bool sp_is_unpadded(const sp_matrix *A)
{
    return sp_is_coo(A) || sp_is_compressed(A);
}

/* Whether some of A's values may be no entries of C. */
bool sp_has_padding(const sp_matrix *A, const sp_matrix *C);

/* Whether sp_convert waits for the device. */
bool sp_conversion_waits(const sp_matrix *A, const sp_matrix *B);

/* A CSR matrix with no arrays yet, whose types can hold any count. */
sp_matrix sp_blank_csr(rocsparse_datatype type, int64_t rows, int64_t cols);

/* Gives A offsets for its `rows` from scratch, unless it has some. */
SP_EXTERN rocsparse_status sp_provide_offsets(sp_call *call, sp_matrix *A, int64_t rows);

/* Gives A room for `nnz` entries of `area` values each; 0 is for a pattern. If it has arrays, they
 * must be of that size. */
SP_EXTERN rocsparse_status sp_provide_entries(sp_call *call, sp_matrix *A, int64_t nnz,
                                              int64_t area);

/* The same for as many entries as a filter has counted, up to `bound`. Makes A's offsets. */
rocsparse_status sp_provide_counted(sp_call *call, sp_matrix *A, int64_t bound, int64_t area);

/* Writes A to C, a CSR matrix of A's shape, less any part of the overhang of its blocks. */
rocsparse_status sp_to_csr(sp_call *call, const sp_matrix *A, sp_matrix *C);

/* The same, with sorted rows. */
rocsparse_status sp_to_sorted_csr(sp_call *call, const sp_matrix *A, sp_matrix *C);

/* sp_transpose, or its sparing form where that would bring scratch over twice the matrix. */
rocsparse_status sp_transpose_within_bound(sp_call *call, const sp_matrix *A, const sp_matrix *T,
                                           bool has_temporary);

/* The first sets the sizes that B needs to hold A, and the second fills B's arrays. Values
 * take B's type first, which sp_can_retype must allow. */
rocsparse_status sp_size_conversion(sp_call *call, const sp_matrix *A, sp_matrix *B);
rocsparse_status sp_convert(sp_call *call, const sp_matrix *A, const sp_matrix *B);
