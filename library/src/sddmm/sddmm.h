/* C(i, j) = alpha * (row i of `left`) . (row j of `right`) + beta * C(i, j), for C's entries.
 * C may be a batch, whose factors are batches too, or are shared. */
#pragma once

#include "dense/strided.h"

typedef struct {
    sp_matrix C; /* not CSC */
    sp_strided left, right;
    sp_scalar alpha, beta; /* on the device, they may be f16_r */
} sp_sampled_product;

/* The product A B, sampled by a C of any format. The scalars are left for the caller to set. */
SP_EXTERN sp_sampled_product sp_sampled_product_of(sp_strided A, sp_strided B, const sp_matrix *C);

/* Reads no array and no scalar. */
SP_EXTERN size_t sp_sampled_scratch_size(const sp_call *call, const sp_sampled_product *product);

/* C has entries. The buffer may be null. */
SP_EXTERN rocsparse_status sp_multiply_sampled(sp_call *call, sp_sampled_product product,
                                               void *buffer);

/* The launcher. C has entries, and the factors are packed. */
SP_EXTERN rocsparse_status sp_sample_product(sp_call *call, const sp_sampled_product *product);

/* What it leaves patterns with full rows to. */
SP_EXTERN bool sp_suits_sampled_rows(const sp_matrix *C);
SP_EXTERN rocsparse_status sp_sample_rows(sp_call *call, const sp_sampled_product *product);

/* What it leaves CSR that is no batch to, where there are no lanes. */
SP_EXTERN rocsparse_status sp_sample_on_cpu(sp_call *call, const sp_sampled_product *product);
