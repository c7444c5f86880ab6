#include "spmm/mm.h"

#include "core/context.h"
#include "core/shape.h"
#include "spmm/blocks/blocks.h"
#include "spmm/csr_mm.h"
#include "spmv/by_rows.h"
#include "spmv/mv.h"
#include "spmv/planned_coo.h"

sp_mm sp_mm_of(rocsparse_operation operation, const sp_matrix *A, sp_strided B, sp_strided C)
{
    sp_mm product = {
        .A = *A,
        .transposed = operation != rocsparse_operation_none,
        .conjugated = operation == rocsparse_operation_conjugate_transpose,
        .B = B,
        .C = C,
    };
    if (A->format == rocsparse_format_csc) {
        product.A = sp_transposed(A);
        product.transposed = !product.transposed;
    }
    return product;
}

static bool is_empty(const sp_mm *product)
{
    return sp_has_no_entries(&product->A) || product->C.cols == 0;
}

static bool is_vector(const sp_strided *A)
{
    return A->cols == 1 && A->row_stride == 1 && A->batch_count == 1 && !A->conjugated;
}

static bool is_vector_product(const sp_mm *product)
{
    return is_vector(&product->B) && is_vector(&product->C);
}

static bool is_huge(const sp_mm *product)
{
    return product->B.rows > INT32_MAX || product->C.cols > SP_MOST_PACKED_COLS;
}

static bool lacks_rows(const sp_mm *product)
{
    return product->transposed || sp_is_coo(&product->A);
}

static bool needs_atomics(const sp_mm *product)
{
    return lacks_rows(product) || is_huge(product) ||
           (product->prefers_atomics && !sp_is_packed(&product->B));
}

/* With atomics, B is copied only to spare many strided reads. */
static bool packs_b(const sp_mm *product)
{
    const sp_strided *B = &product->B;
    if (B->conjugated) return true;
    if (!needs_atomics(product)) return !sp_mm_spares_copy_of_b(product);
    return B->col_stride != 1 && sp_value_count(&product->A) >= B->rows / 2;
}

static bool writes_in_place(const sp_mm *product)
{
    const sp_strided *C = &product->C;
    if (sp_is_16_bit(C->type)) return false;
    if (needs_atomics(product)) return C->col_stride == 1;
    return sp_is_packed(C) || sp_mm_spares_copy_of_c(product);
}

size_t sp_mm_scratch_size(sp_mm product)
{
    if (is_empty(&product) || is_vector_product(&product)) return 0;
    if (sp_suits_block_mm(&product)) return sp_block_mm_scratch_size(product);
    product.C.values = NULL;
    const rocsparse_datatype sum_type = sp_sum_type(product.C.type);
    return sp_spread_size(&product) + (packs_b(&product) ? sp_pack_size(product.B) : 0) +
           (writes_in_place(&product) ? 0 : sp_padded_twin_size(&product.C, sum_type));
}

static rocsparse_status multiply_with_atomics(sp_call *call, const sp_mm *product,
                                              const sp_plan *plan)
{
    TRY(sp_scale_strided(call, product->beta, &product->C));
    if (sp_suits_transposed_mm(product)) return sp_add_transposed_mm(call, product, plan);
    return sp_add_mm_by_entries(call, product);
}

static rocsparse_status multiply_row_by_row(sp_call *call, const sp_mm *product,
                                            const sp_plan *plan)
{
    if (sp_suits_full_rows_mm(call, product)) return sp_full_rows_mm(call, product);
    if (sp_suits_any_width_mm(product)) return sp_any_width_mm(call, product, plan);
    return sp_mm_by_tiles(call, product, plan);
}

/* `stored` is the caller's matrix, of which the product's may be a planned view. */
static rocsparse_status multiply_in_place(sp_call *call, const sp_mm *product,
                                          const sp_matrix *stored, const sp_plan *plan)
{
    TRY(needs_atomics(product) ? multiply_with_atomics(call, product, plan)
                               : multiply_row_by_row(call, product, plan));
    const sp_coo_product by_entries = {*stored, product->conjugated, product->alpha, product->B,
                                       product->C};
    return sp_add_if_withdrawn(call, &product->A, &by_entries);
}

static sp_mv as_vector_product(const sp_mm *product)
{
    return (sp_mv){
        .A = product->A,
        .transposed = product->transposed,
        .conjugated = product->conjugated,
        .alpha = product->alpha,
        .beta = product->beta,
        .x = product->B.values,
        .y = product->C.values,
        .x_type = product->B.type,
        .y_type = product->C.type,
    };
}

static rocsparse_status multiply(sp_call *call, sp_mm product, const sp_matrix *stored,
                                 const sp_plan *plan)
{
    const sp_strided C = product.C;
    const sp_scalar beta = product.beta;
    if (packs_b(&product)) TRY(sp_pack(call, &product.B));
    if (writes_in_place(&product)) return multiply_in_place(call, &product, stored, plan);
    TRY(sp_padded_twin(call, &C, sp_sum_type(C.type), &product.C));
    product.beta = sp_constant(0);
    TRY(multiply_in_place(call, &product, stored, plan));
    return sp_add_strided(call, &product.C, beta, &C);
}

static sp_mm member_of_batch(sp_mm product, int64_t member)
{
    product.A = sp_batch_member(&product.A, member);
    sp_strided *dense[] = {&product.B, &product.C};
    for (int i = 0; i < 2; ++i) {
        const int64_t values = dense[i]->batch_count > 1 ? member * dense[i]->batch_stride : 0;
        dense[i]->values =
            (char *)dense[i]->values + (size_t)values * sp_value_size(dense[i]->type);
        dense[i]->batch_count = 1;
    }
    return product;
}

/* Stands in for atomics, whose order varies. */
static rocsparse_status multiply_copies(sp_call *call, const sp_mm *product)
{
    const int64_t copies = product->A.batch_count > 1 ? product->A.batch_count : 1;
    const int held = call->allocation_count;
    for (int64_t i = 0; i < copies; ++i) {
        sp_mm member = copies > 1 ? member_of_batch(*product, i) : *product;
        const sp_matrix A = member.A;
        TRY(sp_copy_by_rows(call, &A, member.transposed, NULL, &member.A));
        member.transposed = false;
        TRY(multiply(call, member, &member.A, NULL));
        TRY(sp_release_since(call, held));
    }
    return rocsparse_status_success;
}

rocsparse_status sp_multiply_matrix(sp_call *call, sp_mm product, const sp_plan *plan)
{
    if (is_empty(&product) || sp_known_to_be(product.alpha, 0))
        return sp_scale_strided(call, product.beta, &product.C);
    if (is_vector_product(&product))
        return sp_multiply_vector(call, as_vector_product(&product), plan);
    if (sp_suits_block_mm(&product)) return sp_block_mm(call, product);
    if (sp_suits_spread_mm(call, &product)) return sp_spread_mm(call, product);
    const sp_matrix stored = product.A;
    if (!product.transposed) TRY(sp_take_planned_view(call, &stored, plan, &product.A));
    if (!call->context->is_deterministic) return multiply(call, product, &stored, plan);

    ENSURE(call, !is_huge(&product), not_implemented,
           "the deterministic mode takes an op(B) of under 2^31 rows and 2^28 columns");
    product.prefers_atomics = false;
    return lacks_rows(&product) ? multiply_copies(call, &product)
                                : multiply(call, product, &stored, plan);
}
