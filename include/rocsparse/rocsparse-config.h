/** \file
 *  \brief The features that programs test for with `#ifdef`. */
#ifndef ROCSPARSE_CONFIG_H
#define ROCSPARSE_CONFIG_H

/** The solves with many right-hand sides take CSC. */
#define ROCSPARSE_WITH_CSC_TRSM
/** The solves with one right-hand side take CSC. */
#define ROCSPARSE_WITH_CSC_TRSV
/** rocsparse_sptrsv() and rocsparse_sptrsm() can divide by the diagonal alone. */
#define ROCSPARSE_WITH_DIAGONAL_SOLVE
/** The solves with one right-hand side take ELL. */
#define ROCSPARSE_WITH_ELL_TRSV
/** There are rocsparse_handle_create() and rocsparse_handle_destroy(). */
#define ROCSPARSE_WITH_HANDLE_CREATE
/** There is the incomplete LDL^H factorisation, spildlt0. */
#define ROCSPARSE_WITH_ILDLT0
/** A boosted pivot keeps its sign or phase. */
#define ROCSPARSE_WITH_ILU0_BOOST_SIGN
/** rocsparse_sddmm() takes batches. */
#define ROCSPARSE_WITH_SDDMM_BATCHED
/** There are rocsparse_spmat_scale() and rocsparse_dnvec_descr_create_scalar(). */
#define ROCSPARSE_WITH_SPMAT_SCALE
/** There is the generic sort, spsort. */
#define ROCSPARSE_WITH_SPSORT
/** rocsparse_sptrsm() takes batches, and dense matrices can be copied and transposed. */
#define ROCSPARSE_WITH_TRSM_REFACTORING
/** No routine takes 16-bit indices. Their enumerator remains, for programs that name it. */
#define ROCSPARSE_WITH_U16_REMOVED

#endif
