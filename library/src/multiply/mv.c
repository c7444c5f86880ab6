#include "multiply/mv.h"

sp_mv sp_mv_of(const sp_call *call, rocsparse_operation operation, rocsparse_datatype scalar_type,
               const void *alpha, const sp_matrix *A, const void *x, const void *beta, void *y)
{
    return (sp_mv){
        .A = *A,
        .transposed = operation != rocsparse_operation_none,
        .conjugated = operation == rocsparse_operation_conjugate_transpose,
        .alpha = sp_pointer_scalar(call, scalar_type, alpha),
        .beta = sp_pointer_scalar(call, scalar_type, beta),
        .x = x,
        .y = y,
    };
}

static bool is_compressed(const sp_matrix *A)
{
    return A->format == rocsparse_format_csr || A->format == rocsparse_format_csc;
}

static bool is_coo(const sp_matrix *A)
{
    return A->format == rocsparse_format_coo || A->format == rocsparse_format_coo_aos;
}

rocsparse_status sp_require_multipliable(sp_call *call, const sp_matrix *A, const char *name)
{
    const rocsparse_matrix_type type = A->properties.type;
    if (type != rocsparse_matrix_type_general) {
        if (type == rocsparse_matrix_type_hermitian || !is_compressed(A)) {
            return sp_reject(call, rocsparse_status_not_implemented, name,
                             "its matrix type must be general%s",
                             is_compressed(A) ? ", symmetric or triangular" : "");
        }
        if (A->rows != A->cols) {
            return sp_reject(call, rocsparse_status_invalid_size, name,
                             "a symmetric or triangular matrix must be square");
        }
    }
    if (A->properties.storage == rocsparse_storage_mode_sorted || is_coo(A))
        return rocsparse_status_success;
    return sp_reject(call, rocsparse_status_requires_sorted_storage, name,
                     "its storage mode must be sorted");
}

rocsparse_status sp_plan_mv(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    if (!is_compressed(A)) return sp_clear_plan(call, plan);
    const sp_matrix by_rows = A->format == rocsparse_format_csc ? sp_transposed(A) : *A;
    return sp_plan_tiles(call, &by_rows, plan);
}

static rocsparse_status scale_y(sp_call *call, const sp_mv *product)
{
    const int64_t size = product->transposed ? product->A.cols : product->A.rows;
    return sp_scale_vector(call, product->A.value_type, size, product->beta, product->y);
}

static rocsparse_status multiply_csr(sp_call *call, const sp_mv *product, const sp_plan *plan)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &product->A, plan, &tiles));
    if (product->A.properties.type == rocsparse_matrix_type_symmetric) {
        /* The stored triangle, then its mirror image. Transposing changes nothing. */
        TRY(sp_csr_mv(call, product, &tiles));
        return sp_add_transposed_csr_mv(call, product, &tiles, true);
    }
    if (!product->transposed) return sp_csr_mv(call, product, &tiles);
    TRY(scale_y(call, product));
    return sp_add_transposed_csr_mv(call, product, &tiles, false);
}

rocsparse_status sp_multiply_vector(sp_call *call, sp_mv product, const sp_plan *plan)
{
    const sp_matrix *A = &product.A;
    const bool is_empty = A->nnz == 0 || A->rows == 0 || A->cols == 0;
    const bool changes_nothing =
        sp_known_to_be(product.alpha, 0) && sp_known_to_be(product.beta, 1);
    if (is_empty || changes_nothing) return scale_y(call, &product);

    if (A->format == rocsparse_format_csc || (is_coo(A) && product.transposed)) {
        product.A = sp_transposed(A);
        product.transposed = !product.transposed;
    }
    if (A->format == rocsparse_format_csr) return multiply_csr(call, &product, plan);
    if (A->format == rocsparse_format_ell && !product.transposed) return sp_ell_mv(call, &product);

    TRY(scale_y(call, &product));
    return is_coo(A) ? sp_add_coo_mv(call, &product) : sp_add_transposed_ell_mv(call, &product);
}
