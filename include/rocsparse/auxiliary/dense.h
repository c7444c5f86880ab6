/** \file
 *  \brief Dense vector and matrix descriptors. They point to the caller's arrays. */
#ifndef ROCSPARSE_AUXILIARY_DENSE_H
#define ROCSPARSE_AUXILIARY_DENSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes \p size consecutive values. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr,
                                                               int64_t size, void *values,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                   const void *values, rocsparse_datatype data_type);
/**@}*/

/** Destroys the descriptor, which must not be null. The array remains the caller's. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/** Gets everything that the descriptor was given. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(const rocsparse_dnvec_descr descr,
                                                      int64_t *size, void **values,
                                                      rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr,
                                                            int64_t *size, const void **values,
                                                            rocsparse_datatype *data_type);
/**@}*/

/** Gets or replaces the array of values. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(const rocsparse_dnvec_descr descr,
                                                             void **values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr,
                                                             void *values);
/**@}*/

/** Describes a matrix whose columns (column order) or rows (row order) start \p ld values apart.
 *  \p ld must be at least their length. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr,
                                                               int64_t rows, int64_t cols,
                                                               int64_t ld, void *values,
                                                               rocsparse_datatype data_type,
                                                               rocsparse_order order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(
    rocsparse_const_dnmat_descr *descr, int64_t rows, int64_t cols, int64_t ld, const void *values,
    rocsparse_datatype data_type, rocsparse_order order);
/**@}*/

/** Destroys the descriptor, which must not be null. The array remains the caller's. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/** Gets everything that the descriptor was given. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(const rocsparse_dnmat_descr descr,
                                                      int64_t *rows, int64_t *cols, int64_t *ld,
                                                      void **values, rocsparse_datatype *data_type,
                                                      rocsparse_order *order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr,
                                                            int64_t *rows, int64_t *cols,
                                                            int64_t *ld, const void **values,
                                                            rocsparse_datatype *data_type,
                                                            rocsparse_order *order);
/**@}*/

/** Gets or replaces the array of values. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(const rocsparse_dnmat_descr descr,
                                                             void **values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr,
                                                             void *values);
/**@}*/

/** Gets or sets a batch of \p batch_count matrices that start \p batch_stride values apart. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(
    rocsparse_const_dnmat_descr descr, rocsparse_int *batch_count, int64_t *batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count,
                                                                    int64_t batch_stride);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
