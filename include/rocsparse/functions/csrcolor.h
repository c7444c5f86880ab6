/** \file
 *  \brief Colouring the graph of a CSR matrix. */
#ifndef ROCSPARSE_FUNCTIONS_CSRCOLOR_H
#define ROCSPARSE_FUNCTIONS_CSRCOLOR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a colouring's info.
 *
 *  It holds nothing, and exists for programs that expect one.
 *
 *  Does not use the stream.
 *
 *  \param[out] info The new info, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);

/** Copies a colouring's info.
 *
 *  Does not use the stream.
 *
 *  \param[out] dest An info that has been created.
 *  \param[in] src The info to copy.
 *  \retval rocsparse_status_invalid_pointer \p src is \p dest. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest,
                                                            const rocsparse_color_info src);

/** Destroys a colouring's info.
 *
 *  Does not use the stream.
 *
 *  \param[in] info The info, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

/** Colours the rows of a matrix, so that no entry off the diagonal joins two rows of one colour.
 *
 *  The pattern may be unsymmetric. Colours run from 0 to ncolors - 1 under either base, with none
 *  unused. The result is the same on every run and platform. If \p m or \p nnz is 0, any pointer
 *  may be null. Scratch comes from the handle's workspace.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] descr The matrix's base. It must say general and sorted.
 *  \param[in] csr_val nnz values, on the device. They are not read.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind nnz columns, on the device.
 *  \param[in] fraction_to_color Once this share of the rows is done, each remaining row gets a
 *      colour of its own. A real number, on the host in either pointer mode.
 *  \param[out] ncolors Number of colours, on the host in either pointer mode.
 *  \param[out] coloring m colours, one for each row, on the device.
 *  \param[out] reordering Null, or m rows on the device: counted from 0, and ordered by colour and
 *      then by row.
 *  \param[in] info Not used, but it must not be null.
 *  \retval rocsparse_status_invalid_value \p fraction_to_color points to a negative number or a
 *      NaN, or the matrix has an index out of range or broken offsets.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const double *fraction_to_color, rocsparse_int *ncolors, rocsparse_int *coloring,
    rocsparse_int *reordering, rocsparse_mat_info info);

/** rocsparse_dcsrcolor() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const float *fraction_to_color, rocsparse_int *ncolors, rocsparse_int *coloring,
    rocsparse_int *reordering, rocsparse_mat_info info);

/** rocsparse_dcsrcolor() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const float *fraction_to_color, rocsparse_int *ncolors,
    rocsparse_int *coloring, rocsparse_int *reordering, rocsparse_mat_info info);

/** rocsparse_dcsrcolor() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *fraction_to_color, rocsparse_int *ncolors,
    rocsparse_int *coloring, rocsparse_int *reordering, rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
