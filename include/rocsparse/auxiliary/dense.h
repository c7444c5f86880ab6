/** \file
 *  \brief Dense vector and matrix descriptors. They point to the caller's arrays. */
#ifndef ROCSPARSE_AUXILIARY_DENSE_H
#define ROCSPARSE_AUXILIARY_DENSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes a dense vector. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] size The length of the vector.
 *  \param[in] values \p size consecutive values, on the device.
 *  \param[in] data_type Their type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr,
                                                               int64_t size, void *values,
                                                               rocsparse_datatype data_type);

/** rocsparse_create_dnvec_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                   const void *values, rocsparse_datatype data_type);

/** Describes one number as a vector of length 1 that knows whether it is on the host.
 *
 *  The number is read by the routines that take the descriptor, not here. One on the host can only
 *  be a scale factor. rocsparse_destroy_dnvec_descr() destroys the descriptor. Does not use the
 *  stream.
 *
 *  \param[in] handle The handle, whose pointer mode plays no part.
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] pointer_mode Whether the number is in host or device memory.
 *  \param[in] data_type Its type.
 *  \param[in] const_values Its address.
 *  \param[in] values The same address, or null if the number is only to be read.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_invalid_pointer \p values is some other address. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_descr_create_scalar(
    rocsparse_handle handle, rocsparse_dnvec_descr *descr, rocsparse_pointer_mode pointer_mode,
    rocsparse_datatype data_type, const void *const_values, void *values, rocsparse_error *p_error);

/** Destroys the descriptor. The array remains the caller's. Does not use the stream.
 *
 *  \param[in] descr The descriptor, which must not be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/** Gets everything that the descriptor was given.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] size The length of the vector.
 *  \param[out] values The device address of the values.
 *  \param[out] data_type Their type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(const rocsparse_dnvec_descr descr,
                                                      int64_t *size, void **values,
                                                      rocsparse_datatype *data_type);

/** rocsparse_dnvec_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr,
                                                            int64_t *size, const void **values,
                                                            rocsparse_datatype *data_type);

/** Gets the array of values. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] values Its device address, written on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(const rocsparse_dnvec_descr descr,
                                                             void **values);

/** rocsparse_dnvec_get_values() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values);

/** Replaces the array of values. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] values As many values as the vector is long, on the device. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr,
                                                             void *values);

/** Gets the size and the stride of the batch. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] batch_count The number of vectors, on the host. It is 1 until it is set.
 *  \param[out] batch_stride The distance, in values, between their starts, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_strided_batch(
    rocsparse_const_dnvec_descr descr, rocsparse_int *batch_count, int64_t *batch_stride);

/** Makes the descriptor a batch of vectors of one length. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of vectors.
 *  \param[in] batch_stride The distance, in values, between their starts.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, or the stride is
 *      negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_strided_batch(rocsparse_dnvec_descr descr,
                                                                    rocsparse_int batch_count,
                                                                    int64_t batch_stride);

/** Describes a dense matrix. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] ld The distance, in values, between the starts of its columns (column order) or rows
 *      (row order).
 *  \param[in] values ld * cols values in column order, or ld * rows in row order, on the device.
 *  \param[in] data_type Their type.
 *  \param[in] order Whether columns or rows are consecutive.
 *  \retval rocsparse_status_invalid_size \p ld is less than \p rows in column order, or \p cols in
 *      row order. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr,
                                                               int64_t rows, int64_t cols,
                                                               int64_t ld, void *values,
                                                               rocsparse_datatype data_type,
                                                               rocsparse_order order);

/** rocsparse_create_dnmat_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(
    rocsparse_const_dnmat_descr *descr, int64_t rows, int64_t cols, int64_t ld, const void *values,
    rocsparse_datatype data_type, rocsparse_order order);

/** Destroys the descriptor. The array remains the caller's. Does not use the stream.
 *
 *  \param[in] descr The descriptor, which must not be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/** Gets everything that the descriptor was given.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] ld The distance between the starts of its columns or rows.
 *  \param[out] values The device address of the values.
 *  \param[out] data_type Their type.
 *  \param[out] order Whether columns or rows are consecutive. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(const rocsparse_dnmat_descr descr,
                                                      int64_t *rows, int64_t *cols, int64_t *ld,
                                                      void **values, rocsparse_datatype *data_type,
                                                      rocsparse_order *order);

/** rocsparse_dnmat_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr,
                                                            int64_t *rows, int64_t *cols,
                                                            int64_t *ld, const void **values,
                                                            rocsparse_datatype *data_type,
                                                            rocsparse_order *order);

/** Gets the array of values. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] values Its device address, written on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(const rocsparse_dnmat_descr descr,
                                                             void **values);

/** rocsparse_dnmat_get_values() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values);

/** Replaces the array of values. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] values An array with the layout of the old one, on the device. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr,
                                                             void *values);

/** Gets the size and the stride of the batch. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] batch_count The number of matrices, on the host. It is 1 until it is set.
 *  \param[out] batch_stride The distance, in values, between their starts, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(
    rocsparse_const_dnmat_descr descr, rocsparse_int *batch_count, int64_t *batch_stride);

/** Makes the descriptor a batch of matrices of one shape. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \param[in] batch_stride The distance, in values, between their starts.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, or the stride is
 *      negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count,
                                                                    int64_t batch_stride);

#ifdef __cplusplus
}
#endif

#endif
