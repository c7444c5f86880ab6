/** \file
 *  \brief Conversion between CSR and ELL. Both descriptors must say general and sorted. */
#ifndef ROCSPARSE_FUNCTIONS_ELL_H
#define ROCSPARSE_FUNCTIONS_ELL_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Finds the length of the longest row, before rocsparse_dcsr2ell().
 *
 *  Waits for the stream in host pointer mode, but can be captured in a graph in either mode.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] ell_descr The ELL matrix's base. It must say general and sorted.
 *  \param[out] ell_width That length, by pointer mode. Broken offsets make it -1 in a call that
 *      does not wait.
 *  \retval rocsparse_status_invalid_value The offsets are broken.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int *csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int *ell_width);

/** Converts CSR to ELL.
 *
 *  Call rocsparse_csr2ell_width() first, and allocate the slots. Entry p of row i goes to slot
 *  p * m + i. Unused slots get the column -1 and the value 0. A row that is longer than \p
 * ell_width gives rocsparse_status_invalid_value on a CPU, and starts with a NaN on a GPU or in a
 * graph.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] ell_descr The ELL matrix's base. It must say general and sorted.
 *  \param[in] ell_width Slots in each row.
 *  \param[out] ell_val m * ell_width values, on the device.
 *  \param[out] ell_col_ind m * ell_width columns, on the device.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const double *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, double *ell_val, rocsparse_int *ell_col_ind);

/** rocsparse_dcsr2ell() in single precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const float *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, float *ell_val, rocsparse_int *ell_col_ind);

/** rocsparse_dcsr2ell() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_float_complex *ell_val, rocsparse_int *ell_col_ind);

/** rocsparse_dcsr2ell() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_double_complex *ell_val, rocsparse_int *ell_col_ind);

/** Counts the entries of an ELL matrix, before rocsparse_dell2csr().
 *
 *  An entry is a slot whose column is inside the matrix. The offsets of the CSR matrix are written
 *  too.
 *
 *  Waits for the stream in host pointer mode, and in either mode if m * ell_width might not fit the
 *  offsets.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] ell_descr The ELL matrix's base. It must say general and sorted.
 *  \param[in] ell_width Slots in each row. Slot p of row i is at p * m + i.
 *  \param[in] ell_col_ind m * ell_width columns, on the device.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[out] csr_row_ptr m + 1 offsets, on the device.
 *  \param[out] csr_nnz Number of entries, by pointer mode.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size The number of entries does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_nnz);

/** Converts ELL to CSR.
 *
 *  Call rocsparse_ell2csr_nnz() first, and allocate the nnz entries that it counts.
 *
 *  Does not wait, and can be captured in a graph. But if \p csr_val and \p csr_col_ind are null, it
 *  waits for the stream, to see that the result is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] ell_descr The ELL matrix's base. It must say general and sorted.
 *  \param[in] ell_width Slots in each row. Slot p of row i is at p * m + i.
 *  \param[in] ell_val m * ell_width values, on the device.
 *  \param[in] ell_col_ind m * ell_width columns, on the device.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[out] csr_val nnz values, on the device.
 *  \param[in] csr_row_ptr The m + 1 offsets that the count wrote, on the device.
 *  \param[out] csr_col_ind nnz columns, on the device.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const double *ell_val, const rocsparse_int *ell_col_ind,
    const rocsparse_mat_descr csr_descr, double *csr_val, const rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);

/** rocsparse_dell2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const float *ell_val, const rocsparse_int *ell_col_ind,
    const rocsparse_mat_descr csr_descr, float *csr_val, const rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);

/** rocsparse_dell2csr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_float_complex *ell_val,
    const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_dell2csr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                   const rocsparse_double_complex *ell_val, const rocsparse_int *ell_col_ind,
                   const rocsparse_mat_descr csr_descr, rocsparse_double_complex *csr_val,
                   const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

#ifdef __cplusplus
}
#endif

#endif
