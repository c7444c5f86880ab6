/** \file
 *  \brief The objects that the typed routines take beside a matrix's arrays. */
#ifndef ROCSPARSE_AUXILIARY_MATRIX_OBJECTS_H
#define ROCSPARSE_AUXILIARY_MATRIX_OBJECTS_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a matrix descriptor: general, lower, non-unit, base zero, sorted. Does not use the
 *  stream.
 *
 *  \param[out] descr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/** Copies every property of a matrix descriptor. Does not use the stream.
 *
 *  \param[out] dest An existing descriptor, whose properties are replaced.
 *  \param[in] src The descriptor to copy.
 *  \retval rocsparse_status_invalid_pointer \p src is \p dest. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest,
                                                           const rocsparse_mat_descr src);

/** Destroys a matrix descriptor. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/** Sets the index base. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] base Whether offsets and indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr,
                                                               rocsparse_index_base base);

/** Returns the index base. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null for the default, which is zero. */
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(const rocsparse_mat_descr descr);

/** Sets the matrix type. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] type What the stored entries stand for. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr,
                                                         rocsparse_matrix_type type);

/** Returns the matrix type. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null for the default, which is general. */
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(const rocsparse_mat_descr descr);

/** Sets the fill mode. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] fill_mode The triangle that a routine reads. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr,
                                                              rocsparse_fill_mode fill_mode);

/** Returns the fill mode. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null for the default, which is lower. */
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(const rocsparse_mat_descr descr);

/** Sets the diagonal type. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] diag_type Whether the diagonal is read, or taken as ones. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr,
                                                              rocsparse_diag_type diag_type);

/** Returns the diagonal type. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null for the default, which is non-unit. */
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(const rocsparse_mat_descr descr);

/** Sets the storage mode. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] storage_mode Whether the indices of each row ascend. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);

/** Returns the storage mode. Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null for the default, which is sorted. */
ROCSPARSE_EXPORT rocsparse_storage_mode
rocsparse_get_mat_storage_mode(const rocsparse_mat_descr descr);

/** Creates an info that holds no analysis. One thread at a time may use it. Does not use the
 *  stream.
 *
 *  \param[out] info The new info, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/** Replaces the analyses of one info by independent copies of another's. Waits for the device.
 *
 *  \param[out] dest An existing info. It also takes the pivot tolerance and boost of \p src.
 *  \param[in] src The info to copy.
 *  \retval rocsparse_status_invalid_pointer \p src is \p dest, or the two hold the same kind of
 *      analysis for matrices of different sizes. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest,
                                                          const rocsparse_mat_info src);

/** Destroys an info and its analyses. Waits for the device if they hold memory, since queued work
 *  may be using it.
 *
 *  \param[in] info The info, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/** Creates an empty HYB matrix, to be filled by rocsparse_dcsr2hyb() or its like. Does not use the
 *  stream.
 *
 *  \param[out] hyb The new matrix, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/** Replaces one HYB matrix by an independent copy of another. Waits for the device.
 *
 *  \param[out] dest A new matrix, or one with the sizes of \p src.
 *  \param[in] src The matrix to copy.
 *  \retval rocsparse_status_invalid_pointer \p src is \p dest, or \p dest has other sizes. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest,
                                                         const rocsparse_hyb_mat src);

/** Destroys a HYB matrix and its arrays. Waits for the device if it has any, since queued work may
 *  be using them.
 *
 *  \param[in] hyb The matrix, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

#ifdef __cplusplus
}
#endif

#endif
