/** \file
 *  \brief The handle, versions, statuses and errors. */
#ifndef ROCSPARSE_AUXILIARY_HANDLE_H
#define ROCSPARSE_AUXILIARY_HANDLE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a handle for the current device, with the default stream and host pointer mode.
 *  Handles are cheap. One thread at a time may use a handle. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/** Destroys a handle. Work that it has queued still completes. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/** Sets or gets the stream on which the handle's work is queued. Analyses survive a change. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle,
                                                       hipStream_t *stream);
/**@}*/

/** Sets or gets whether scalar arguments and results are in host or device memory. A host scalar
 *  is read during the call; a device scalar is read in stream order. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode *pointer_mode);
/**@}*/

/** The interface's version, as major * 100000 + minor * 100 + patch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/** Copies the build's revision to \p rev, which must hold 64 bytes. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/** The enumerator's name, such as "rocsparse_status_invalid_size". */
ROCSPARSE_EXPORT const char *rocsparse_get_status_name(rocsparse_status status);

/** What the status means, in a few words. */
ROCSPARSE_EXPORT const char *rocsparse_get_status_description(rocsparse_status status);

/** The cause of the failure, valid until \p error is destroyed; "" for a null error.
 *  A routine with a `rocsparse_error *` argument stores a new error there when it fails, and
 *  leaves it alone when it succeeds. That argument may be null. */
ROCSPARSE_EXPORT const char *rocsparse_error_get_message(rocsparse_error error);

/** Destroys an error, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_error(rocsparse_error error);

#ifdef __cplusplus
}
#endif

#endif
