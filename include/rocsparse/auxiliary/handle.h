/** \file
 *  \brief The handle, versions, statuses and errors. */
#ifndef ROCSPARSE_AUXILIARY_HANDLE_H
#define ROCSPARSE_AUXILIARY_HANDLE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a handle for the current device, with the default stream and host pointer mode.
 *
 *  Handles are cheap. One thread at a time may use a handle. Its workspace, from which calls take
 *  their scratch, starts empty. Does not use the stream.
 *
 *  \param[out] handle The new handle, on the host.
 *  \retval rocsparse_status_invalid_handle \p handle is null.
 *  \retval rocsparse_status_not_initialized There is no device, or its driver is too old. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/** Destroys a handle and frees its workspace. Work that it has queued still completes.
 *
 *  A graph that was captured with the handle keeps its own scratch, and may outlive the handle.
 *  Before ROCm 6.2 that scratch is freed here, so the handle must outlive the graph.
 *
 *  Waits for the device if there is memory to free.
 *
 *  \param[in] handle The handle, which must not be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/** rocsparse_create_handle() and rocsparse_set_stream() in one. Does not use the stream.
 *
 *  \param[out] handle The new handle, on the host.
 *  \param[in] stream Its stream, or null for the default one. It remains the caller's.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_invalid_pointer \p handle is null.
 *  \retval rocsparse_status_not_initialized There is no device, or its driver is too old. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_handle_create(rocsparse_handle *handle,
                                                          hipStream_t stream,
                                                          rocsparse_error *p_error);

/** Like rocsparse_destroy_handle(), but a null handle is no error.
 *
 *  \param[in] handle A handle from either creator, or null.
 *  \param[out] p_error Null, or the place for an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_handle_destroy(rocsparse_handle handle,
                                                           rocsparse_error *p_error);

/** Sets the stream on which the handle's work is queued. Analyses survive a change.
 *
 *  Does not use the stream.
 *
 *  \param[in,out] handle The handle.
 *  \param[in] stream The stream, or null for the default one. It remains the caller's. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/** Gets the stream on which the handle's work is queued. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] stream The stream, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle,
                                                       hipStream_t *stream);

/** Sets whether scalar arguments and results are in host or device memory.
 *
 *  A host scalar is read during the call; a device scalar is read in stream order. Does not use the
 *  stream.
 *
 *  \param[in,out] handle The handle.
 *  \param[in] pointer_mode Where every parameter that is described as "by pointer mode" lives. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);

/** Gets whether scalar arguments and results are in host or device memory. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] pointer_mode The mode, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode *pointer_mode);

/** Gets the version of the interface. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] version major * 100000 + minor * 100 + patch, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/** Gets "rooksparse", where rocSPARSE gives its revision. Does not use the stream.
 *
 *  rocsparse_ext_get_revision() gives the commit.
 *
 *  \param[in] handle The handle.
 *  \param[out] rev 12 bytes on the host, which receive the string. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/** The enumerator's name, such as "rocsparse_status_invalid_size".
 *
 *  \param[in] status Any value. One outside the enumeration gives "Unrecognized status code". */
ROCSPARSE_EXPORT const char *rocsparse_get_status_name(rocsparse_status status);

/** What the status means, in a few words.
 *
 *  \param[in] status Any value. One outside the enumeration gives "Unrecognized status code". */
ROCSPARSE_EXPORT const char *rocsparse_get_status_description(rocsparse_status status);

/** The cause of the failure, valid until the error is destroyed.
 *
 *  A routine with a `rocsparse_error *` argument stores a new error there when it fails, and leaves
 *  it alone when it succeeds. That argument may be null.
 *
 *  \param[in] error The error, or null, which gives "". */
ROCSPARSE_EXPORT const char *rocsparse_error_get_message(rocsparse_error error);

/** Destroys an error. Does not use the stream.
 *
 *  \param[in] error The error, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_error(rocsparse_error error);

#ifdef __cplusplus
}
#endif

#endif
