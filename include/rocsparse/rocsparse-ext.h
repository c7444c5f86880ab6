/** \file
 *  \brief What rookSPARSE adds to the interface of rocSPARSE. */
#ifndef ROCSPARSE_EXT_H
#define ROCSPARSE_EXT_H

#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The message of the calling thread's last failed call, or "" if none has failed. For example:
 *  "rocsparse_dcsrmv: nnz (argument 4) is -1; it must not be negative". Arguments count from 0.
 *  The text stays valid until this thread's next failure. */
ROCSPARSE_EXPORT const char *rocsparse_ext_last_error(void);

/** The most device memory that any one call on \p handle has allocated for itself, beyond the
 *  caller's buffer, since the handle was created or this function was last called. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_get_peak_scratch(rocsparse_handle handle,
                                                                 size_t *bytes);

/** With \p on other than 0, every routine on \p handle gives the same bits for the same input on
 *  the same device, at some cost in time and memory. A handle starts with it on if the environment
 *  variable ROCSPARSE_DETERMINISTIC is 1 when the handle is created. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_set_deterministic(rocsparse_handle handle, int on);

/** Attaches arrays to a blocked ELL matrix, as after the analysis of a conversion. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_bell_set_pointers(rocsparse_spmat_descr descr,
                                                                  void *ell_col_ind, void *ell_val);

/** Attaches arrays to a sliced ELL matrix, as after the analysis of a conversion. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_sell_set_pointers(rocsparse_spmat_descr descr,
                                                                  void *sell_slice_offsets,
                                                                  void *sell_col_ind,
                                                                  void *sell_val);

#ifdef __cplusplus
}
#endif

#endif
