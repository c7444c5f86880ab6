/* C = alpha * op(A) * op(B) + beta * C, at the entries of the sparse matrix C alone. */
#include "api/generated/sddmm.h"

#include "api/support/products.h"
#include "api/support/require.h"
#include "core/shape.h"
#include "sddmm/sddmm.h"
#include "validate/input.h"

static rocsparse_status check_types(sp_call *call, const sp_strided *mat_A, const sp_strided *mat_B,
                                    const sp_matrix *C, rocsparse_datatype compute_type)
{
    REQUIRE(call, mat_A, sp_is_floating(sp_sum_type(mat_A->type)), not_implemented,
            "its type, %s, is not a floating one", sp_type_name(mat_A->type));
    REQUIRE(call, mat_B, mat_B->type == mat_A->type, not_implemented,
            "its type is %s, and that of mat_A is %s", sp_type_name(mat_B->type),
            sp_type_name(mat_A->type));
    const bool is_all_half = compute_type == rocsparse_datatype_f16_r &&
                             mat_A->type == compute_type && C->value_type == compute_type;
    if (is_all_half) return rocsparse_status_success;
    return sp_require_precisions(call, mat_A->type, mat_B->type, C->value_type, compute_type);
}

static rocsparse_status check_batches(sp_call *call, const sp_strided *A, const sp_strided *B,
                                      const sp_matrix *C)
{
    const long long count = C->batch_count;
    REQUIRE(call, mat_A, A->batch_count == 1 || A->batch_count == count, invalid_value,
            "its batch count is %lld, and that of mat_C is %lld", (long long)A->batch_count, count);
    REQUIRE(call, mat_B, B->batch_count == 1 || B->batch_count == count, invalid_value,
            "its batch count is %lld, and that of mat_C is %lld", (long long)B->batch_count, count);
    const int64_t area = sp_has_blocks(C) ? C->block_rows * C->block_cols : 1;
    const long long least = sp_divide_up(sp_value_count(C), area);
    REQUIRE(call, mat_C, count == 1 || C->entries_stride >= least, invalid_value,
            "its matrices would overlap: the stride of their values must be at least %lld", least);
    return rocsparse_status_success;
}

static rocsparse_status check_shapes(sp_call *call, const sp_strided *A, const sp_strided *B,
                                     const sp_matrix *C)
{
    const long long rows = sp_scalar_rows(C);
    const long long cols = sp_scalar_cols(C);
    ENSURE(call, sp_has_no_entries(C) || (A->rows == rows && B->cols == cols && A->cols == B->rows),
           invalid_size, "op(A) is %lld x %lld and op(B) is %lld x %lld, but C is %lld x %lld",
           (long long)A->rows, (long long)A->cols, (long long)B->rows, (long long)B->cols, rows,
           cols);
    REQUIRE(call, mat_C, rows < UINT32_MAX && cols < UINT32_MAX, not_implemented,
            "it must have fewer than 2^32 - 1 rows and columns");
    REQUIRE(call, mat_A, A->cols <= SP_MOST_PACKED_COLS, not_implemented,
            "op(A) must have fewer than 2^28 columns");
    return rocsparse_status_success;
}

/* Leaves the scalars unset. */
static rocsparse_status take_product(sp_call *call, rocsparse_operation opA,
                                     rocsparse_operation opB, const void *alpha,
                                     rocsparse_const_dnmat_descr mat_A,
                                     rocsparse_const_dnmat_descr mat_B, const void *beta,
                                     rocsparse_const_spmat_descr mat_C,
                                     rocsparse_datatype compute_type, sp_sampled_product *product)
{
    const rocsparse_operation refused = rocsparse_operation_conjugate_transpose;
    REQUIRE_POINTER(call, mat_A);
    REQUIRE_POINTER(call, mat_B);
    REQUIRE_POINTER(call, mat_C);
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    REQUIRE(call, opA, opA != refused, not_implemented, "A cannot be conjugated");
    REQUIRE(call, opB, opB != refused, not_implemented, "B cannot be conjugated");
    REQUIRE_COMPLETE(call, mat_C);
    const sp_matrix *C = &mat_C->view;
    const sp_strided A = sp_strided_of(&mat_A->view, opA);
    const sp_strided B = sp_strided_of(&mat_B->view, opB);
    TRY(check_types(call, &A, &B, C, compute_type));
    TRY(check_batches(call, &A, &B, C));
    TRY(check_shapes(call, &A, &B, C));
    *product = sp_sampled_product_of(A, B, C);
    return rocsparse_status_success;
}

rocsparse_status sp_sddmm_buffer_size(sp_call *call, rocsparse_operation opA,
                                      rocsparse_operation opB, const void *alpha,
                                      rocsparse_const_dnmat_descr mat_A,
                                      rocsparse_const_dnmat_descr mat_B, const void *beta,
                                      rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                                      rocsparse_sddmm_alg alg, size_t *buffer_size)
{
    sp_sampled_product product;
    REQUIRE_POINTER(call, buffer_size);
    TRY(take_product(call, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, &product));
    *buffer_size = sp_sampled_scratch_size(call, &product);
    return rocsparse_status_success;
}

/* There is nothing to prepare, so it only checks. */
rocsparse_status sp_sddmm_preprocess(sp_call *call, rocsparse_operation opA,
                                     rocsparse_operation opB, const void *alpha,
                                     rocsparse_const_dnmat_descr mat_A,
                                     rocsparse_const_dnmat_descr mat_B, const void *beta,
                                     rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                                     rocsparse_sddmm_alg alg, void *temp_buffer)
{
    sp_sampled_product product;
    TRY(take_product(call, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, &product));
    return sp_check_input(call, &mat_C->view, SP_ANY_ORDER);
}

rocsparse_status sp_sddmm(sp_call *call, rocsparse_operation opA, rocsparse_operation opB,
                          const void *alpha, rocsparse_const_dnmat_descr mat_A,
                          rocsparse_const_dnmat_descr mat_B, const void *beta,
                          rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                          rocsparse_sddmm_alg alg, void *temp_buffer)
{
    sp_sampled_product product;
    REQUIRE_POINTER(call, mat_C);
    REQUIRE(call, temp_buffer,
            temp_buffer || alg == rocsparse_sddmm_alg_default || mat_C->view.nnz == 0,
            invalid_pointer, "it may be null only with the default algorithm");
    TRY(take_product(call, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, &product));
    if (sp_has_no_entries(&product.C)) return rocsparse_status_success;
    TRY(sp_check_input(call, &mat_C->view, SP_ANY_ORDER));

    sp_thaw(mat_C);
    product.alpha = sp_pointer_scalar(call, compute_type, alpha);
    product.beta = sp_pointer_scalar(call, compute_type, beta);
    return sp_multiply_sampled(call, product, temp_buffer);
}
