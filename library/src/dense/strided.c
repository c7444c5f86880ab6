#include "dense/strided.h"

#include "dense/pack.h"

sp_strided sp_strided_transposed(sp_strided A)
{
    sp_strided T = A;
    T.rows = A.cols;
    T.cols = A.rows;
    T.row_stride = A.col_stride;
    T.col_stride = A.row_stride;
    return T;
}

sp_strided sp_strided_of(const sp_dense_matrix *A, rocsparse_operation operation)
{
    const bool by_row = A->order == rocsparse_order_row;
    const sp_strided stored = {
        .values = A->values,
        .type = A->value_type,
        .rows = A->rows,
        .cols = A->cols,
        .batch_count = A->batch_count,
        .row_stride = by_row ? A->ld : 1,
        .col_stride = by_row ? 1 : A->ld,
        .batch_stride = A->batch_count > 1 ? A->batch_stride : 0,
        .conjugated =
            operation == rocsparse_operation_conjugate_transpose && sp_is_complex(A->value_type),
    };
    return operation == rocsparse_operation_none ? stored : sp_strided_transposed(stored);
}

sp_strided sp_strided_row(rocsparse_datatype type, int64_t size, const void *values)
{
    const sp_dense_matrix column = sp_column_major(type, size, 1, values, 0);
    return sp_strided_of(&column, rocsparse_operation_transpose);
}

bool sp_is_packed(const sp_strided *A)
{
    const size_t size = sp_value_size(A->type);
    const uint64_t lengths = (uint64_t)(A->cols | A->row_stride | A->batch_stride) * size;
    return A->col_stride == 1 && (uint64_t)A->row_stride <= UINT32_MAX / size &&
           (lengths | (uintptr_t)A->values) % SP_PACK_BYTES == 0;
}

static int64_t padded_cols(const sp_strided *A, rocsparse_datatype type)
{
    const int64_t pack = SP_PACK_BYTES / (int64_t)sp_value_size(type);
    return sp_divide_up(A->cols, pack) * pack;
}

size_t sp_padded_twin_size(const sp_strided *A, rocsparse_datatype type)
{
    return sp_scratch_size(A->batch_count * A->rows * padded_cols(A, type), sp_value_size(type));
}

rocsparse_status sp_padded_twin(sp_call *call, const sp_strided *A, rocsparse_datatype type,
                                sp_strided *twin)
{
    const int64_t ld = padded_cols(A, type);
    *twin = (sp_strided){
        .values = sp_scratch(call, A->batch_count * A->rows * ld, sp_value_size(type)),
        .type = type,
        .rows = A->rows,
        .cols = A->cols,
        .batch_count = A->batch_count,
        .row_stride = ld,
        .col_stride = 1,
        .batch_stride = A->batch_count > 1 ? A->rows * ld : 0,
    };
    return twin->values ? rocsparse_status_success : rocsparse_status_memory_error;
}

static bool needs_copy(const sp_strided *A)
{
    return A->cols > 0 && (A->conjugated || !sp_is_packed(A));
}

size_t sp_pack_size(sp_strided A)
{
    A.values = NULL;
    return needs_copy(&A) ? sp_padded_twin_size(&A, A.type) : 0;
}

rocsparse_status sp_pack(sp_call *call, sp_strided *A)
{
    if (!needs_copy(A)) return rocsparse_status_success;
    const sp_strided original = *A;
    TRY(sp_padded_twin(call, &original, original.type, A));
    A->cols = A->row_stride;
    return sp_fill_packs(call, &original, A);
}
