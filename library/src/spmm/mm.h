/* C = alpha * op(A) * B + beta * C, where every product with a dense matrix meets. */
#pragma once

#include "dense/strided.h"
#include "parallel/tiles.h"

typedef struct {
    sp_matrix A;
    bool transposed, conjugated;
    sp_scalar alpha, beta;
    sp_strided B, C;
    bool prefers_atomics; /* to a copy of B */
} sp_mm;

/* The scalars are left for the caller to set. */
SP_EXTERN sp_mm sp_mm_of(rocsparse_operation operation, const sp_matrix *A, sp_strided B,
                         sp_strided C);

/* Reads no array and no scalar. */
SP_EXTERN size_t sp_mm_scratch_size(sp_mm product);

/* The plan is that of sp_plan_mv. It may be null, or another matrix's. */
SP_EXTERN rocsparse_status sp_multiply_matrix(sp_call *call, sp_mm product, const sp_plan *plan);

/* C = alpha * A * B^T + beta * C, for a CSR matrix B, and column-major A and C of its type. */
SP_EXTERN rocsparse_status sp_dense_times_csr(sp_call *call, sp_scalar alpha,
                                              const sp_dense_matrix *A, const sp_matrix *B,
                                              sp_scalar beta, const sp_dense_matrix *C);

/* The launchers. A has entries and is not CSC, B is not conjugated, and C has its own sum type.
 * B and C are packed, except that C need not count its padding among its columns. */

/* For all formats but COO. Not transposed. It leaves to the next what tiles do not suit. */
SP_EXTERN rocsparse_status sp_mm_by_tiles(sp_call *call, const sp_mm *product, const sp_plan *plan);
SP_EXTERN rocsparse_status sp_mm_by_rows(sp_call *call, const sp_mm *product);

/* C += alpha * op(A) * B for any format, with atomics. Here B and C may have any strides. */
SP_EXTERN rocsparse_status sp_add_mm_by_entries(sp_call *call, const sp_mm *product);

/* Whether a CPU's own kernels take a product with these types and this batch. */
static inline bool sp_is_plain_mm(const sp_mm *product)
{
    return product->A.value_type == product->B.type && product->C.batch_count == 1;
}

static inline bool sp_suits_cpu_mm(const sp_mm *product)
{
    const rocsparse_format format = product->A.format;
    return (format == rocsparse_format_csr || format == rocsparse_format_bsr) &&
           sp_is_plain_mm(product);
}

/* What sp_mm_by_tiles calls there if that holds, and what sp_add_mm_by_entries calls for COO and
 * transposed CSR, if the rows of B and C are contiguous. */
SP_EXTERN rocsparse_status sp_mm_on_cpu(sp_call *call, const sp_mm *product);
SP_EXTERN rocsparse_status sp_add_mm_on_cpu(sp_call *call, const sp_mm *product);
