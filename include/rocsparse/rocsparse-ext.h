/** \file
 *  \brief What rookSPARSE adds to the interface of rocSPARSE. */
#ifndef ROCSPARSE_EXT_H
#define ROCSPARSE_EXT_H

#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The message of the calling thread's last failed call, or "" if none has failed.
 *
 *  For example: "rocsparse_dcsrmv: nnz (argument 4) is -1; it must not be negative". Arguments
 *  count from 0. The text stays valid until this thread's next failure. */
ROCSPARSE_EXPORT const char *rocsparse_ext_last_error(void);

/** The start of the hash of the commit from which the library was built, or "" if it is unknown. */
ROCSPARSE_EXPORT const char *rocsparse_ext_get_revision(void);

/** Gets the most device memory that any one call has taken for itself, beyond the caller's buffer.
 *
 *  It covers the calls since the handle was created or this function was last called. Does not use
 *  the stream.
 *
 *  \param[in,out] handle The handle, whose count starts again.
 *  \param[out] bytes The peak, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_get_peak_scratch(rocsparse_handle handle,
                                                                 size_t *bytes);

/** Makes every routine on a handle give the same bits for the same input on the same device, at
 *  some cost in time and memory.
 *
 *  A handle starts with the mode on if the environment variable ROCSPARSE_DETERMINISTIC is 1 when
 *  the handle is created. Does not use the stream.
 *
 *  \param[in,out] handle The handle.
 *  \param[in] on 0 turns the mode off, and anything else on. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_set_deterministic(rocsparse_handle handle, int on);

/** Promises that a matrix's arrays will not change, so that analyses may keep copies of it.
 *
 *  That pays where one matrix is applied many times. Freeze it before the analysis of
 *  rocsparse_spmv, v2_spmv, spsv, spsm, sptrsv or sptrsm. Only CSR, CSC and COO that are no batch
 *  gain, and in products only those of the general type. The last bits of a result may change, and
 *  those of a transposed product then repeat.
 *
 *  The promise ends when it is switched off, when the descriptor gets other arrays, sizes or
 *  strides, and when it is passed as the result of a routine. Under ROCSPARSE_CHECK, a product or
 *  solve refuses a frozen matrix that has changed. Each call frees all earlier copies, so graphs
 *  that use them must be captured again. Blocks, and cannot be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spmat The matrix, which has its arrays.
 *  \param[in] on 0 ends the promise, and anything else makes it anew. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_freeze(rocsparse_handle handle,
                                                       rocsparse_spmat_descr spmat, int on);

/** Attaches arrays to a sliced ELL matrix, as after the analysis of a conversion.
 *
 *  Products forget their analysis of the old ones. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] sell_slice_offsets An offset for each slice and one more, on the device.
 *  \param[in] sell_col_ind,sell_val sell_colval_size columns and as many values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_sell_set_pointers(rocsparse_spmat_descr descr,
                                                                  void *sell_slice_offsets,
                                                                  void *sell_col_ind,
                                                                  void *sell_val);

#ifdef __cplusplus
}
#endif

#endif
