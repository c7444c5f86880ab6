/** \file
 *  \brief Sparse vector descriptors. They point to the caller's arrays and never read them. */
#ifndef ROCSPARSE_AUXILIARY_SPVEC_H
#define ROCSPARSE_AUXILIARY_SPVEC_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes a vector of length \p size with \p nnz stored entries; nnz must not exceed size. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spvec_descr(
    rocsparse_spvec_descr *descr, int64_t size, int64_t nnz, void *indices, void *values,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_spvec_descr(
    rocsparse_const_spvec_descr *descr, int64_t size, int64_t nnz, const void *indices,
    const void *values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
/**@}*/

/** Destroys the descriptor, which must not be null. The arrays remain the caller's. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/** Gets everything that the descriptor was given. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get(const rocsparse_spvec_descr descr,
                                                      int64_t *size, int64_t *nnz, void **indices,
                                                      void **values, rocsparse_indextype *idx_type,
                                                      rocsparse_index_base *idx_base,
                                                      rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t *size, int64_t *nnz,
                          const void **indices, const void **values, rocsparse_indextype *idx_type,
                          rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
/**@}*/

/** Gets the index base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                                 rocsparse_index_base *idx_base);

/** Gets or replaces the array of values. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_values(const rocsparse_spvec_descr descr,
                                                             void **values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr,
                                                             void *values);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
