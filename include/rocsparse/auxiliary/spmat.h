/** \file
 *  \brief Sparse matrix descriptors: the sizes, values and attributes of any format. */
#ifndef ROCSPARSE_AUXILIARY_SPMAT_H
#define ROCSPARSE_AUXILIARY_SPMAT_H

#include "spmat_create.h"
#include "spmat_get.h"
#include "spmat_set.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gets the shape and the entry count. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape, on the host. BSR counts blocks.
 *  \param[out] nnz The entry count, on the host. BSR counts blocks; ELL and blocked ELL count
 *      padding. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                                           int64_t *rows, int64_t *cols,
                                                           int64_t *nnz);

/** Gets the entry count. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] nnz The count, on the host. BSR counts blocks; ELL and blocked ELL count padding. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr,
                                                          int64_t *nnz);

/** Sets the entry count. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] nnz The number of stored entries, or for BSR of blocks.
 *  \retval rocsparse_status_invalid_value The format is ELL or blocked ELL, whose count follows
 *      from the width.
 *  \retval rocsparse_status_invalid_size The format's creator would refuse \p nnz. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/** Gets the format. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] format The format, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format *format);

/** Gets the index base. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] idx_base The base, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base *idx_base);

/** Gets the array of values. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] values Its device address, written on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr,
                                                             void **values);

/** rocsparse_spmat_get_values() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values);

/** Replaces the array of values. Analyses are kept. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] values As many values as the format stores, on the device. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr,
                                                             void *values);

/** Gets one attribute. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[in] attribute The fill mode, diagonal type, matrix type or storage mode.
 *  \param[out] data A value of the attribute's enumeration, on the host.
 *  \param[in] data_size The size of that enumeration, in bytes.
 *  \retval rocsparse_status_invalid_size \p data_size is another size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                void *data, size_t data_size);

/** Sets one attribute. A new descriptor is lower, non-unit, general and sorted.
 *
 *  Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] attribute The fill mode, diagonal type, matrix type or storage mode.
 *  \param[in] data A value of the attribute's enumeration, on the host.
 *  \param[in] data_size The size of that enumeration, in bytes.
 *  \retval rocsparse_status_invalid_size \p data_size is another size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                const void *data, size_t data_size);

#ifdef __cplusplus
}
#endif

#endif
