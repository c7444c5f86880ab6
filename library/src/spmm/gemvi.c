/* Transposed, this product is a sparse matrix of one row times a dense one. */
#include "spmm/gemvi.h"

#include "parallel/counts.h"
#include "spmm/mm.h"

rocsparse_status sp_dense_times_sparse_vector(sp_call *call, sp_scalar alpha,
                                              const sp_dense_matrix *A, const sp_sparse_vector *x,
                                              sp_scalar beta, void *y)
{
    rocsparse_int *offsets = sp_scratch(call, 2, sizeof *offsets);
    if (!offsets) return rocsparse_status_memory_error;
    TRY(sp_fill_indices(call, 1, sp_ints(offsets, (int)x->base), 0));
    TRY(sp_fill_indices(call, 1, sp_ints(offsets + 1, (int)x->base), x->nnz));
    const sp_matrix row = sp_csr(x->value_type, 1, x->size, x->nnz,
                                 (sp_properties){.base = x->base}, x->values, offsets, x->indices);

    sp_mm product =
        sp_mm_of(rocsparse_operation_none, &row, sp_strided_of(A, rocsparse_operation_transpose),
                 sp_strided_row(A->value_type, A->rows, y));
    product.prefers_atomics = true; /* x may pick only a few of the columns */
    product.alpha = alpha;
    product.beta = beta;
    return sp_multiply_matrix(call, product, NULL);
}
