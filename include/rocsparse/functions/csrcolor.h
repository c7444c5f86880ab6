/** \file
 *  \brief Colouring the graph of a CSR matrix. */
#ifndef ROCSPARSE_FUNCTIONS_CSRCOLOR_H
#define ROCSPARSE_FUNCTIONS_CSRCOLOR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a colouring's info. It holds nothing, and exists for programs that expect one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);

/** Copies \p src to \p dest, which must be another info. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest,
                                                            const rocsparse_color_info src);

/** Destroys the info, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

/** Colours the rows of an m x m matrix with a symmetric pattern, so that no entry off the diagonal
 *  joins two rows of one colour. Values are not read. The descriptor must be general and sorted.
 *
 *  Colours run from 0 to *ncolors - 1 under either base, with none unused. Once the share
 *  *fraction_to_color of the rows is done, each remaining row gets a colour of its own. Both
 *  scalars are in host memory. Unless null, \p reordering lists the rows from 0, ordered by colour
 *  and then by row. The result is the same on every run and platform.
 *
 *  If m or nnz is 0, any pointer may be null. Blocks. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const float *fraction_to_color, rocsparse_int *ncolors, rocsparse_int *coloring,
    rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const double *fraction_to_color, rocsparse_int *ncolors, rocsparse_int *coloring,
    rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const float *fraction_to_color, rocsparse_int *ncolors,
    rocsparse_int *coloring, rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *fraction_to_color, rocsparse_int *ncolors,
    rocsparse_int *coloring, rocsparse_int *reordering, rocsparse_mat_info info);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
