#include "api/generated/copy.h"

#include "api/support/require.h"
#include "dense/copy.h"

static bool have_same_sizes(const sp_matrix *A, const sp_matrix *B)
{
    return A->rows == B->rows && A->cols == B->cols && A->nnz == B->nnz &&
           A->block_rows == B->block_rows && A->width == B->width &&
           A->slice_height == B->slice_height && A->slots == B->slots;
}

rocsparse_status sp_spmat_scale(sp_call *call, rocsparse_const_dnvec_descr alpha,
                                rocsparse_const_spmat_descr source, rocsparse_spmat_descr target)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    const sp_matrix *A = &source->view, *C = &target->view;
    const rocsparse_datatype type = A->value_type;
    REQUIRE(call, alpha, alpha->view.size == 1 && alpha->view.batch_count == 1, not_implemented,
            "it must be a single number");
    REQUIRE(call, source, A->batch_count == 1, not_implemented, "it must not be a batch");
    REQUIRE(call, target, C->batch_count == 1, not_implemented, "it must not be a batch");
    REQUIRE(call, target, C->format == A->format, not_implemented,
            "it must have the format of source");
    REQUIRE(call, target, have_same_sizes(A, C), invalid_size,
            "it must have the shape, entry count, blocks, width and slices of source");
    REQUIRE(call, target, C->value_type == type, type_mismatch,
            "its type is %s, and that of source is %s", sp_type_name(C->value_type),
            sp_type_name(type));
    REQUIRE(call, alpha, alpha->view.value_type == type, type_mismatch,
            "its type is %s, and that of source is %s", sp_type_name(alpha->view.value_type),
            sp_type_name(type));
    TRY(sp_require_floating(call, "source", type));
    const bool is_empty = sp_value_count(A) == 0;
    REQUIRE(call, source, A->values || is_empty, invalid_pointer, "it has entries, but no values");
    REQUIRE(call, target, C->values || is_empty, invalid_pointer, "it has entries, but no values");
    sp_thaw(target);
    return sp_copy_values(call, &alpha->view, A, C);
}

static rocsparse_status check_batch(sp_call *call, const char *name, int64_t count, int64_t stride,
                                    const sp_dense_matrix *Y)
{
    REQUIRE_NAMED(call, name, count == Y->batch_count || (count == 1 && stride == 0), invalid_value,
                  "its batch count must be %lld like that of Y, or 1 with stride 0",
                  (long long)Y->batch_count);
    return rocsparse_status_success;
}

static rocsparse_status check_factor(sp_call *call, const sp_dense_vector *alpha,
                                     const sp_dense_matrix *Y)
{
    REQUIRE(call, alpha, alpha->value_type == Y->value_type, not_implemented,
            "its type is %s, and that of Y is %s", sp_type_name(alpha->value_type),
            sp_type_name(Y->value_type));
    TRY(sp_require_floating(call, "alpha", alpha->value_type));
    REQUIRE(call, alpha, alpha->size == 1, invalid_value, "its length must be 1");
    return check_batch(call, "alpha", alpha->batch_count, alpha->batch_stride, Y);
}

/* The matrices of a batch may lie side by side, so a stride need only clear one row or column. */
static bool has_members_apart(const sp_dense_matrix *Y)
{
    const int64_t line = Y->order == rocsparse_order_row ? Y->cols : Y->rows;
    return Y->batch_count == 1 || Y->rows == 0 || Y->cols == 0 || Y->batch_stride >= line;
}

static rocsparse_status copy_dense(sp_call *call, rocsparse_operation operation,
                                   rocsparse_const_dnvec_descr alpha, rocsparse_const_dnmat_descr X,
                                   rocsparse_dnmat_descr Y)
{
    REQUIRE_POINTER(call, X);
    REQUIRE_POINTER(call, Y);
    const sp_strided from = sp_strided_of(&X->view, operation);
    const sp_strided to = sp_strided_of(&Y->view, rocsparse_operation_none);
    REQUIRE(call, Y, to.type == from.type, not_implemented, "its type is %s, and that of X is %s",
            sp_type_name(to.type), sp_type_name(from.type));
    REQUIRE(call, Y, to.rows == from.rows && to.cols == from.cols, invalid_value,
            "it is %lld x %lld, and must be %lld x %lld", (long long)to.rows, (long long)to.cols,
            (long long)from.rows, (long long)from.cols);
    TRY(check_batch(call, "X", X->view.batch_count, X->view.batch_stride, &Y->view));
    if (alpha) TRY(check_factor(call, &alpha->view, &Y->view));
    REQUIRE(call, Y, has_members_apart(&Y->view), invalid_value,
            "with a batch stride of %lld, its matrices overlap", (long long)to.batch_stride);
    return sp_copy_strided(call, alpha ? &alpha->view : NULL, from, to);
}

rocsparse_status sp_dnmat_copy_data(sp_call *call, rocsparse_const_dnvec_descr alpha,
                                    rocsparse_const_dnmat_descr X, rocsparse_dnmat_descr Y)
{
    return copy_dense(call, rocsparse_operation_none, alpha, X, Y);
}

rocsparse_status sp_dnmat_transpose(sp_call *call, rocsparse_const_dnvec_descr alpha,
                                    rocsparse_const_dnmat_descr X, rocsparse_dnmat_descr Y)
{
    return copy_dense(call, rocsparse_operation_transpose, alpha, X, Y);
}
