/** \file
 *  \brief Conversion between CSR and COO. Columns and values are the same in both. */
#ifndef ROCSPARSE_FUNCTIONS_COO_H
#define ROCSPARSE_FUNCTIONS_COO_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Converts CSR to COO: writes the row of each entry.
 *
 *  Columns and values are the same in both formats.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] nnz Number of entries.
 *  \param[in] m Rows of the matrix.
 *  \param[out] coo_row_ind nnz rows, on the device.
 *  \param[in] idx_base The base of both arrays. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                                    const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int *coo_row_ind,
                                                    rocsparse_index_base idx_base);

/** Converts COO to CSR: writes the offset of each row.
 *
 *  Columns and values are the same in both formats, so it cannot put rows in order: sort them with
 *  rocsparse_spsort(), or use rocsparse_sparse_to_sparse(). Rows that descend or lie outside the
 *  matrix give rocsparse_status_invalid_value on a CPU. On a GPU or in a graph, they make the last
 *  offset -1. But a GPU does not read every index if rows have 64 entries or more on average.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] coo_row_ind nnz rows in ascending order, on the device.
 *  \param[in] nnz Number of entries.
 *  \param[in] m Rows of the matrix.
 *  \param[out] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] idx_base The base of both arrays. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                                    const rocsparse_int *coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int *csr_row_ptr,
                                                    rocsparse_index_base idx_base);

#ifdef __cplusplus
}
#endif

#endif
