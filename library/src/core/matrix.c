#include "core/matrix.h"

static sp_matrix typed_view(rocsparse_format format, rocsparse_datatype type, int64_t rows,
                            int64_t cols, sp_properties properties, const void *values,
                            const void *columns)
{
    return (sp_matrix){
        .format = format,
        .properties = properties,
        .rows = rows,
        .cols = cols,
        .col_indices = (void *)columns,
        .values = (void *)values,
        .offset_type = SP_INT_TYPE,
        .index_type = SP_INT_TYPE,
        .value_type = type,
        .batch_count = 1,
    };
}

sp_matrix sp_csr(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t nnz,
                 sp_properties properties, const void *values, const void *offsets,
                 const void *columns)
{
    sp_matrix A = typed_view(rocsparse_format_csr, type, rows, cols, properties, values, columns);
    A.nnz = nnz;
    A.offsets = (void *)offsets;
    return A;
}

sp_matrix sp_coo(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t nnz,
                 sp_properties properties, const void *values, const void *row_indices,
                 const void *columns)
{
    sp_matrix A = typed_view(rocsparse_format_coo, type, rows, cols, properties, values, columns);
    A.nnz = nnz;
    A.row_indices = (void *)row_indices;
    return A;
}

sp_matrix sp_ell(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t width,
                 sp_properties properties, const void *values, const void *columns)
{
    sp_matrix A = typed_view(rocsparse_format_ell, type, rows, cols, properties, values, columns);
    A.nnz = rows * width;
    A.width = width;
    return A;
}

sp_matrix sp_with_blocks(sp_matrix A, rocsparse_direction order, int64_t rows, int64_t cols)
{
    A.format = A.format == rocsparse_format_ell ? rocsparse_format_bell : rocsparse_format_bsr;
    A.block_order = order;
    A.block_rows = rows;
    A.block_cols = cols;
    return A;
}

sp_dense_matrix sp_column_major(rocsparse_datatype type, int64_t rows, int64_t cols,
                                const void *values, int64_t ld)
{
    return (sp_dense_matrix){
        .rows = rows,
        .cols = cols,
        .ld = ld,
        .values = (void *)values,
        .value_type = type,
        .order = rocsparse_order_column,
        .batch_count = 1,
    };
}

sp_matrix sp_row_structure(int64_t rows, int64_t nnz, sp_indices offsets)
{
    const sp_properties properties = {.base = (rocsparse_index_base)offsets.base};
    sp_matrix A = sp_csr(SP_NO_VALUES, rows, 0, nnz, properties, NULL, NULL, NULL);
    A.offsets = offsets.data;
    A.offset_type = offsets.type;
    return A;
}

sp_matrix sp_transposed(const sp_matrix *A)
{
    sp_matrix T = *A;
    if (A->format == rocsparse_format_csr) T.format = rocsparse_format_csc;
    if (A->format == rocsparse_format_csc) T.format = rocsparse_format_csr;
    T.rows = A->cols;
    T.cols = A->rows;
    T.row_indices = A->col_indices;
    T.col_indices = A->row_indices;
    T.properties.fill = A->properties.fill == rocsparse_fill_mode_lower ? rocsparse_fill_mode_upper
                                                                        : rocsparse_fill_mode_lower;
    return T;
}

static void *skip(void *array, int64_t count, size_t item_size)
{
    return array ? (char *)array + (size_t)count * item_size : NULL;
}

sp_matrix sp_batch_member(const sp_matrix *A, int64_t member)
{
    const int64_t slots = member * A->entries_stride;
    const int64_t area = A->block_rows > 0 ? A->block_rows * A->block_cols : 1;
    const size_t index_size = sp_index_size(A->index_type) * (size_t)sp_index_stride(A);
    sp_matrix M = *A;
    M.offsets = skip(A->offsets, member * A->offsets_stride, sp_index_size(A->offset_type));
    M.row_indices = skip(A->row_indices, slots, index_size);
    M.col_indices = skip(A->col_indices, slots, index_size);
    M.values = skip(A->values, slots * area, sp_value_size(A->value_type));
    return M;
}

sp_matrix sp_pattern_of_blocks(const sp_matrix *A)
{
    sp_matrix P = *A;
    P.values = NULL;
    if (A->format == rocsparse_format_bsr) {
        P.format = rocsparse_format_csr;
        return P;
    }
    P.rows = sp_divide_up(A->rows, A->block_rows);
    P.cols = sp_divide_up(A->cols, A->block_cols);
    P.width = A->width / A->block_cols;
    P.nnz = P.rows * P.width;
    P.block_rows = P.block_cols = 1;
    return P;
}

void sp_set_index_pairs(sp_matrix *A, void *pairs)
{
    A->row_indices = pairs;
    A->col_indices = pairs ? (char *)pairs + sp_index_size(A->index_type) : NULL;
}

rocsparse_status sp_read_nnz(sp_call *call, sp_matrix *A)
{
    A->nnz = 0;
    if (A->rows == 0) return rocsparse_status_success;
    TRY(sp_read_index(call, sp_offsets(A), A->rows, &A->nnz));
    if (A->nnz >= 0) return rocsparse_status_success;
    return sp_fail(call, rocsparse_status_invalid_value, "the last offset is below the index base");
}
