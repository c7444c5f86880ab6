#include "spmv/mv.h"

#include "core/context.h"
#include "core/shape.h"
#include "dense/strided.h"
#include "spmv/by_rows.h"
#include "validate/input.h"

sp_mv sp_mv_of(rocsparse_operation operation, sp_scalar alpha, const sp_matrix *A, const void *x,
               sp_scalar beta, void *y)
{
    return (sp_mv){
        .A = *A,
        .transposed = operation != rocsparse_operation_none,
        .conjugated = operation == rocsparse_operation_conjugate_transpose,
        .alpha = alpha,
        .beta = beta,
        .x = x,
        .y = y,
        .x_type = A->value_type,
        .y_type = A->value_type,
    };
}

rocsparse_status sp_plan_mv(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    if (A->format == rocsparse_format_coo) return sp_plan_coo_rows(call, A, plan);
    if (!sp_is_compressed(A) && !sp_has_unit_blocks(A)) return sp_clear_plan(call, plan);
    const sp_matrix by_rows = sp_by_rows(A);
    bool is_broken = false;
    TRY(sp_plan_tiles(call, &by_rows, plan, &is_broken));
    if (!is_broken) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, A, SP_OFFSETS_ONLY));
    return sp_fail(call, rocsparse_status_invalid_value, "the matrix's offsets are broken");
}

static int64_t y_size(const sp_mv *product)
{
    return product->transposed ? sp_scalar_cols(&product->A) : sp_scalar_rows(&product->A);
}

static rocsparse_status scale_y(sp_call *call, const sp_mv *product)
{
    return sp_scale_vector(call, product->y_type, y_size(product), product->beta, product->y);
}

/* Stands in for atomics, whose order varies. */
static rocsparse_status multiply_copy(sp_call *call, sp_mv product, bool skips_diagonal)
{
    const sp_matrix A = product.A;
    TRY(sp_copy_by_rows(call, &A, product.transposed, skips_diagonal, &product.A));
    return sp_csr_mv(call, &product, NULL);
}

static rocsparse_status multiply_csr(sp_call *call, sp_mv product, const sp_plan *plan)
{
    /* A symmetric product is that of the stored triangle, and then of its mirror image. */
    const bool mirrors = product.A.properties.type == rocsparse_matrix_type_symmetric;
    if (mirrors) {
        TRY(sp_csr_mv(call, &product, plan));
        product.transposed = true;
        product.beta = sp_constant(1);
    }
    if (!product.transposed) return sp_csr_mv(call, &product, plan);
    if (call->context->is_deterministic) return multiply_copy(call, product, mirrors);
    return sp_transposed_csr_mv(call, &product, plan, mirrors);
}

static rocsparse_status multiply_in_place(sp_call *call, sp_mv product, const sp_plan *plan)
{
    const sp_matrix *A = &product.A;
    product.A = sp_planned_view(A, plan);
    if (A->format == rocsparse_format_csc || (sp_is_coo(A) && product.transposed)) {
        product.A = sp_transposed(A);
        product.transposed = !product.transposed;
    }
    if (A->format == rocsparse_format_csr || sp_has_unit_blocks(A))
        return multiply_csr(call, product, plan);
    const bool is_ell = A->format == rocsparse_format_ell || A->format == rocsparse_format_sell;
    if (is_ell && !product.transposed) return sp_ell_mv(call, &product);
    if (A->format == rocsparse_format_bsr && !product.transposed) {
        sp_block_rows all = {.count = A->rows, .ends = sp_offsets(A)};
        all.ends.data = sp_index_at(all.ends, 1);
        return sp_bsr_mv(call, &product, &all);
    }

    if (call->context->is_deterministic) return multiply_copy(call, product, false);
    TRY(scale_y(call, &product));
    if (is_ell) return sp_add_transposed_ell_mv(call, &product);
    return sp_is_coo(A) ? sp_add_coo_mv(call, &product) : sp_add_mv_by_entries(call, &product);
}

rocsparse_status sp_multiply_vector(sp_call *call, sp_mv product, const sp_plan *plan)
{
    if (sp_has_no_entries(&product.A) || sp_changes_nothing(&product))
        return scale_y(call, &product);
    if (!sp_is_16_bit(product.y_type)) return multiply_in_place(call, product, plan);

    /* The sums stay floats until they are complete. */
    const sp_strided y = sp_strided_row(product.y_type, y_size(&product), product.y);
    const sp_scalar beta = product.beta;
    sp_strided sums;
    TRY(sp_padded_twin(call, &y, sp_sum_type(y.type), &sums));
    product.y = sums.values;
    product.y_type = sums.type;
    product.beta = sp_constant(0);
    TRY(multiply_in_place(call, product, plan));
    return sp_add_strided(call, &sums, beta, &y);
}
