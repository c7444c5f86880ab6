/** \file
 *  \brief The objects that the typed routines take beside a matrix's arrays. */
#ifndef ROCSPARSE_AUXILIARY_MATRIX_OBJECTS_H
#define ROCSPARSE_AUXILIARY_MATRIX_OBJECTS_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates a matrix descriptor: general, lower, non-unit, base zero, sorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/** Copies every property of \p src to \p dest, which must be another descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest,
                                                           const rocsparse_mat_descr src);

/** Destroys a matrix descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/** Sets one property of a matrix descriptor. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr,
                                                               rocsparse_index_base base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr,
                                                         rocsparse_matrix_type type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr,
                                                              rocsparse_fill_mode fill_mode);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr,
                                                              rocsparse_diag_type diag_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);
/**@}*/

/** Gets one property of a matrix descriptor, or the default if \p descr is null. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_storage_mode
rocsparse_get_mat_storage_mode(const rocsparse_mat_descr descr);
/**@}*/

/** Creates an info that holds no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/** Replaces the analyses of \p dest by independent copies of those of \p src. Blocks. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest,
                                                          const rocsparse_mat_info src);

/** Destroys an info, which may be null, after waiting for work that may be using it. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/** Creates an empty HYB matrix, to be filled by rocsparse_scsr2hyb() or its like. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/** Replaces \p dest by an independent copy of \p src. Blocks. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest,
                                                         const rocsparse_hyb_mat src);

/** Destroys a HYB matrix, which may be null, after waiting for work that may be using it. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

#ifdef __cplusplus
}
#endif

#endif
