#include "bench/peers/cusparse/peer.h"

static void must_peer(cusparseStatus_t status)
{
    if (status != CUSPARSE_STATUS_SUCCESS) give_up("cuSPARSE: %s", cusparseGetErrorString(status));
}

cusparseHandle_t peer_handle(void)
{
    static cusparseHandle_t handle;
    if (!handle) must_peer(cusparseCreate(&handle));
    return handle;
}

bool peer_ok(bench *b, cusparseStatus_t status)
{
    if (status == CUSPARSE_STATUS_SUCCESS) return true;
    b->peer_fault = cusparseGetErrorString(status);
    (void)hipGetLastError();
    return false;
}

cudaDataType peer_type(rocsparse_datatype type)
{
    switch (type) {
    case rocsparse_datatype_f16_r: return CUDA_R_16F;
    case rocsparse_datatype_bf16_r: return CUDA_R_16BF;
    case rocsparse_datatype_f32_r: return CUDA_R_32F;
    case rocsparse_datatype_f64_r: return CUDA_R_64F;
    case rocsparse_datatype_f32_c: return CUDA_C_32F;
    case rocsparse_datatype_f64_c: return CUDA_C_64F;
    case rocsparse_datatype_i8_r: return CUDA_R_8I;
    case rocsparse_datatype_u8_r: return CUDA_R_8U;
    case rocsparse_datatype_i32_r: return CUDA_R_32I;
    default: return CUDA_R_32U;
    }
}

cusparseIndexType_t peer_index_type(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
}

/* cuSPARSE refuses to conjugate real values. */
cusparseOperation_t peer_operation(rocsparse_operation operation, rocsparse_datatype type)
{
    if (operation == rocsparse_operation_none) return CUSPARSE_OPERATION_NON_TRANSPOSE;
    const bool conjugates =
        operation == rocsparse_operation_conjugate_transpose && is_complex_type(type);
    return conjugates ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE;
}

static void destroy_mat_descr(void *descr)
{
    must_peer(cusparseDestroyMatDescr(descr));
}

cusparseMatDescr_t peer_mat_descr(bench *b, rocsparse_index_base base)
{
    cusparseMatDescr_t descr = NULL;
    must_peer(cusparseCreateMatDescr(&descr));
    arena_adopt(b->memory, descr, destroy_mat_descr);
    must_peer(cusparseSetMatIndexBase(descr, (cusparseIndexBase_t)base));
    return descr;
}

static void destroy_vector(void *descr)
{
    must_peer(cusparseDestroyDnVec(descr));
}

cusparseDnVecDescr_t peer_vector(bench *b, rocsparse_datatype type, int64_t size, void *values)
{
    cusparseDnVecDescr_t descr = NULL;
    must_peer(cusparseCreateDnVec(&descr, size, values, peer_type(type)));
    arena_adopt(b->memory, descr, destroy_vector);
    return descr;
}

static void destroy_dense(void *descr)
{
    must_peer(cusparseDestroyDnMat(descr));
}

cusparseDnMatDescr_t peer_dense(bench *b, rocsparse_datatype type, int64_t rows, int64_t cols,
                                int64_t ld, rocsparse_order order, void *values)
{
    cusparseDnMatDescr_t descr = NULL;
    must_peer(cusparseCreateDnMat(&descr, rows, cols, ld, values, peer_type(type),
                                  order == rocsparse_order_row ? CUSPARSE_ORDER_ROW
                                                               : CUSPARSE_ORDER_COL));
    arena_adopt(b->memory, descr, destroy_dense);
    return descr;
}

static cusparseStatus_t create_matrix(cusparseSpMatDescr_t *descr, const stored_matrix *A)
{
    const cusparseIndexType_t offset = peer_index_type(A->layout.offset_type);
    const cusparseIndexType_t index = peer_index_type(A->layout.index_type);
    const cusparseIndexBase_t base = (cusparseIndexBase_t)A->layout.base;
    const cudaDataType type = peer_type(A->layout.value_type);
    switch (A->layout.format) {
    case rocsparse_format_csr:
        return cusparseCreateCsr(descr, A->rows, A->cols, A->nnz, A->offsets, A->col_indices,
                                 A->values, offset, index, base, type);
    case rocsparse_format_csc:
        return cusparseCreateCsc(descr, A->rows, A->cols, A->nnz, A->offsets, A->row_indices,
                                 A->values, offset, index, base, type);
    case rocsparse_format_coo:
        return cusparseCreateCoo(descr, A->rows, A->cols, A->nnz, A->row_indices, A->col_indices,
                                 A->values, index, base, type);
    case rocsparse_format_bsr:
        return cusparseCreateBsr(
            descr, A->rows, A->cols, A->nnz, A->layout.block_rows, A->layout.block_cols, A->offsets,
            A->col_indices, A->values, offset, index, base, type,
            A->layout.block_order == rocsparse_direction_row ? CUSPARSE_ORDER_ROW
                                                             : CUSPARSE_ORDER_COL);
    case rocsparse_format_bell:
        return cusparseCreateBlockedEll(descr, A->rows, A->cols, A->layout.block_rows, A->width,
                                        A->col_indices, A->values, index, base, type);
    case rocsparse_format_sell:
        return cusparseCreateSlicedEll(descr, A->rows, A->cols, A->nnz, A->slots,
                                       A->layout.slice_height, A->offsets, A->col_indices,
                                       A->values, offset, index, base, type);
    default: return CUSPARSE_STATUS_NOT_SUPPORTED;
    }
}

static void destroy_matrix(void *descr)
{
    must_peer(cusparseDestroySpMat(descr));
}

cusparseSpMatDescr_t peer_matrix(bench *b, const stored_matrix *A)
{
    cusparseSpMatDescr_t descr = NULL;
    if (!peer_ok(b, create_matrix(&descr, A))) return NULL;
    arena_adopt(b->memory, descr, destroy_matrix);
    return descr;
}
