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

#ifdef __cplusplus
}
#endif

#endif
