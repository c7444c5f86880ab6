/** \file
 *  \brief Conversion between CSR and COO. Columns and values are the same in both. */
#ifndef ROCSPARSE_FUNCTIONS_COO_H
#define ROCSPARSE_FUNCTIONS_COO_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the row of each entry, from the \p m + 1 offsets. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                                    const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int *coo_row_ind,
                                                    rocsparse_index_base idx_base);

/** Writes the \p m + 1 offsets, from row indices that ascend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                                    const rocsparse_int *coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int *csr_row_ptr,
                                                    rocsparse_index_base idx_base);

#ifdef __cplusplus
}
#endif

#endif
