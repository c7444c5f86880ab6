/* What compress and the prunes share: keeping the entries whose magnitude is above a cutoff. */
#pragma once

#include "parallel/counts.h"
#include "parallel/pieces.h"

/* Magnitudes must be above both. */
typedef struct {
    sp_scalar threshold;
    double floor;
} sp_cutoff;

/* The filters. A is not empty. */
SP_EXTERN rocsparse_status sp_filter_csr_above(sp_call *call, sp_filter_stage stage,
                                               const sp_matrix *A, sp_cutoff cutoff,
                                               const sp_matrix *C);
SP_EXTERN rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                                 const sp_dense_matrix *A, const sp_pieces *pieces,
                                                 sp_cutoff cutoff, const sp_matrix *C);

/* Of the prunes. A dense A has no descriptor, and a routine has a threshold or a percentage. */
typedef struct {
    rocsparse_datatype type;
    rocsparse_int m, n, nnz_A, lda;
    rocsparse_mat_descr csr_descr_A;
    const void *A; /* or csr_val_A */
    const void *csr_row_ptr_A, *csr_col_ind_A, *threshold, *percentage;
    rocsparse_mat_descr descr; /* or csr_descr_C */
    const void *val;           /* or csr_val_C */
    const void *row_ptr;       /* or csr_row_ptr_C */
    const void *col_ind;       /* or csr_col_ind_C */
    rocsparse_int *nnz_total_dev_host_ptr;
    rocsparse_mat_info info;
    size_t *buffer_size;
    void *temp_buffer;
} sp_prune_arguments;
