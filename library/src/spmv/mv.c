#include "spmv/mv.h"

#include "core/context.h"
#include "core/shape.h"
#include "dense/strided.h"
#include "spmv/by_rows.h"
#include "spmv/planned_coo.h"
#include "spmv/strips.h"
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
    const sp_matrix by_rows = sp_by_rows(A);
    const bool has_offsets = sp_is_compressed(A) || sp_has_unit_blocks(A);
    bool is_broken = false;
    if (sp_is_coo(A)) {
        TRY(sp_plan_coo(call, A, plan, &is_broken));
    } else if (has_offsets && A->nnz > 0 && by_rows.rows > 0) {
        void *memory = sp_allocate(call, 1, sp_product_plan_size(call, &by_rows));
        TRY(sp_plan_product(call, &by_rows, plan, memory, &is_broken));
    } else {
        TRY(sp_clear_plan(call, plan));
    }
    if (!is_broken) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, A, sp_is_coo(A) ? SP_ANY_ORDER : SP_OFFSETS_ONLY));
    return sp_fail(call, rocsparse_status_invalid_value, "the matrix's pattern is broken");
}

static int64_t y_size(const sp_mv *product)
{
    return product->transposed ? sp_scalar_cols(&product->A) : sp_scalar_rows(&product->A);
}

rocsparse_status sp_start_y(sp_call *call, const sp_mv *product)
{
    return sp_scale_with_extras(call, product->y_type, y_size(product), product->beta,
                                product->extras, product->y);
}

/* Stands in for atomics, whose order varies. */
static rocsparse_status multiply_copy(sp_call *call, sp_mv product, const sp_mirroring *mirroring)
{
    const sp_matrix A = product.A;
    TRY(sp_copy_by_rows(call, &A, product.transposed, mirroring, &product.A));
    return sp_csr_mv(call, &product, NULL);
}

static rocsparse_status multiply_symmetric(sp_call *call, sp_mv product, const sp_plan *plan)
{
    sp_mirroring mirroring;
    TRY(sp_find_mirroring(call, &product.A, plan, &mirroring));
    product.transposed = true;
    if (!call->context->is_deterministic)
        return sp_scattering_csr_mv(call, &product, plan, mirroring);

    TRY(sp_unmirrored_mv(call, &product, mirroring));
    product.beta = sp_constant(1);
    product.extras = (sp_extras){0};
    return multiply_copy(call, product, &mirroring);
}

static rocsparse_status multiply_csr(sp_call *call, sp_mv product, const sp_plan *plan)
{
    if (product.A.properties.type == rocsparse_matrix_type_symmetric)
        return multiply_symmetric(call, product, plan);
    if (!product.transposed) return sp_csr_mv(call, &product, plan);
    if (call->context->is_deterministic) return multiply_copy(call, product, NULL);
    return sp_scattering_csr_mv(call, &product, plan, (sp_mirroring){0});
}

static rocsparse_status multiply_by_format(sp_call *call, sp_mv product, const sp_plan *plan)
{
    const sp_matrix *A = &product.A;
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

    if (call->context->is_deterministic) return multiply_copy(call, product, NULL);
    TRY(sp_start_y(call, &product));
    if (is_ell) return sp_add_transposed_ell_mv(call, &product);
    return sp_is_coo(A) ? sp_add_coo_mv(call, &product) : sp_add_mv_by_entries(call, &product);
}

static rocsparse_status multiply_in_place(sp_call *call, sp_mv product, const sp_plan *plan)
{
    const sp_matrix A = product.A;
    const bool copies = product.transposed && call->context->is_deterministic;
    if (!sp_is_coo(&A) || copies || (!call->context->is_deterministic && sp_suits_entries(&A)))
        return multiply_by_format(call, product, plan);

    const sp_matrix op_A = product.transposed ? sp_transposed(&A) : A;
    const sp_coo_product by_entries = {
        .A = op_A,
        .conjugated = product.conjugated,
        .alpha = product.alpha,
        .B = sp_strided_transposed(sp_strided_row(product.x_type, op_A.cols, product.x)),
        .C = sp_strided_transposed(sp_strided_row(product.y_type, op_A.rows, product.y)),
    };
    product.A = sp_planned_view(&A, plan);
    if (!product.transposed && !call->context->is_deterministic && sp_multiplies_in_strips() &&
        !sp_is_coo(&product.A) && sp_plan_fits(plan, &product.A)) {
        sp_strays strays;
        TRY(sp_checked_csr_mv(call, &product, plan, sp_row_indices(&A), &strays));
        return sp_add_strays(call, &strays, &by_entries);
    }
    TRY(sp_take_planned_view(call, &A, plan, &product.A));
    TRY(multiply_by_format(call, product, plan));
    return sp_add_if_withdrawn(call, &product.A, &by_entries);
}

/* Whether sp_csr_mv alone computes the product. */
static bool sums_csr_rows(const sp_mv *product)
{
    const sp_matrix *A = &product->A;
    return A->format == (product->transposed ? rocsparse_format_csc : rocsparse_format_csr) &&
           A->properties.type != rocsparse_matrix_type_symmetric;
}

rocsparse_status sp_multiply_vector(sp_call *call, sp_mv product, const sp_plan *plan)
{
    if (sp_has_no_entries(&product.A) || sp_changes_nothing(&product))
        return sp_start_y(call, &product);
    if (!sp_is_16_bit(product.y_type) || (sums_csr_rows(&product) && sp_multiplies_in_strips()))
        return multiply_in_place(call, product, plan);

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
