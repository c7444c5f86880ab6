/** \file
 *  \brief The generic product of sparse matrices. */
#ifndef ROCSPARSE_FUNCTIONS_SPGEMM_H
#define ROCSPARSE_FUNCTIONS_SPGEMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** C = alpha A B + beta D, by the rules of csrgemm.h, except that all four descriptors must exist.
 *
 *  The matrices are all CSR, all CSC, or all BSR with the same square blocks. They have the
 *  floating type \p compute_type and one type of index; each may have its own type of offset.
 *
 *  The buffer_size stage gives the size of \p temp_buffer; with a null one, the library allocates.
 *  The nnz stage writes C's offsets and stores their total in C, and blocks. After attaching C's
 *  other arrays, run the compute stage, or the symbolic stage and then the numeric one as often as
 *  the values change. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 const void *alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                 const void *beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                 rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                 rocsparse_spgemm_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
