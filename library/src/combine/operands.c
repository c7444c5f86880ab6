#include "combine/operands.h"

#include "core/enumerations.h"
#include "parallel/counts.h"

/* REQUIRE, for an argument whose name is in a variable. */
#define REQUIRE_NAMED(call, name, ok, status, ...)                         \
    do {                                                                   \
        if (!(ok)) {                                                       \
            sp_reject(call, rocsparse_status_##status, name, __VA_ARGS__); \
            return rocsparse_status_##status;                              \
        }                                                                  \
    } while (0)

sp_matrix sp_csr_shape(rocsparse_datatype type, int64_t rows, int64_t cols)
{
    return sp_csr(type, rows, cols, 0, (sp_properties){0}, NULL, NULL, NULL);
}

sp_matrix sp_bsr_shape(rocsparse_datatype type, rocsparse_direction order, int64_t rows,
                       int64_t cols, int64_t block_dim)
{
    sp_matrix A = sp_csr_shape(type, rows, cols);
    A.format = rocsparse_format_bsr;
    A.block_order = order;
    A.block_rows = A.block_cols = block_dim;
    return A;
}

static rocsparse_status require_array(sp_call *call, const char *name, const void *array,
                                      int64_t length)
{
    REQUIRE_NAMED(call, name, array || length == 0, invalid_pointer,
                  "only an empty array may be null");
    return rocsparse_status_success;
}

static rocsparse_status take_operand(sp_call *call, const sp_operand *A, bool wants_sorted,
                                     sp_matrix *view)
{
    REQUIRE_NAMED(call, A->nnz_name, A->nnz >= 0, invalid_size, "it must not be negative");
    REQUIRE_NAMED(call, A->descr_name, A->descr, invalid_pointer, "it must not be null");
    view->properties = A->descr->properties;
    REQUIRE_NAMED(call, A->descr_name, view->properties.type == rocsparse_matrix_type_general,
                  not_implemented, "its matrix type must be general");
    REQUIRE_NAMED(call, A->descr_name,
                  !wants_sorted || view->properties.storage == rocsparse_storage_mode_sorted,
                  requires_sorted_storage, "its storage mode must be sorted");
    view->nnz = view->rows > 0 && view->cols > 0 ? A->nnz : 0;
    view->offsets = (void *)A->offsets;
    view->col_indices = (void *)A->columns;
    view->values = (void *)A->values;
    return rocsparse_status_success;
}

static rocsparse_status require_entry_arrays(sp_call *call, const sp_operand *A, int64_t nnz)
{
    if (A->values_name) TRY(require_array(call, A->values_name, A->values, nnz));
    return require_array(call, A->columns_name, A->columns, nnz);
}

rocsparse_status sp_take_input(sp_call *call, const sp_operand *A, bool wants_sorted,
                               sp_matrix *view)
{
    TRY(take_operand(call, A, wants_sorted, view));
    TRY(require_array(call, A->offsets_name, A->offsets, view->nnz));
    return require_entry_arrays(call, A, view->nnz);
}

rocsparse_status sp_take_result(sp_call *call, const sp_operand *C, bool wants_sorted,
                                sp_matrix *view)
{
    TRY(take_operand(call, C, wants_sorted, view));
    return require_array(call, C->offsets_name, C->offsets, view->cols > 0 ? view->rows : 0);
}

rocsparse_status sp_require_entries(sp_call *call, const sp_operand *C, sp_matrix *view,
                                    bool *is_writable)
{
    *is_writable = C->columns && (C->values || !C->values_name);
    if (*is_writable || view->cols == 0) return rocsparse_status_success;
    if (view->nnz == 0) TRY(sp_read_nnz(call, view));
    return require_entry_arrays(call, C, view->nnz);
}

rocsparse_status sp_return_total(sp_call *call, const sp_matrix *C, rocsparse_int *total)
{
    if (!C->offsets) return sp_return_value(call, sp_int32s(total, 0), 0);
    return sp_return_index(call, sp_int32s(total, 0), sp_offsets(C), C->rows);
}

rocsparse_status sp_require_like(sp_call *call, const sp_matrix *A, const char *name,
                                 const sp_matrix *model)
{
    const bool has_blocks = A->format == rocsparse_format_bsr;
    REQUIRE_NAMED(call, name,
                  has_blocks || A->format == rocsparse_format_csr ||
                      A->format == rocsparse_format_csc,
                  not_implemented, "%s is not supported",
                  sp_enumerator_name(&sp_enum_format, (int)A->format));
    REQUIRE_NAMED(call, name, A->format == model->format, not_implemented,
                  "the matrices must have one format");
    REQUIRE_NAMED(call, name, A->properties.type == rocsparse_matrix_type_general, not_implemented,
                  "its matrix type must be general");
    REQUIRE_NAMED(call, name, A->batch_count <= 1, not_implemented, "it must not be a batch");
    REQUIRE_NAMED(call, name, sp_is_floating(A->value_type) && A->value_type == model->value_type,
                  not_implemented, "it holds %s, and must have the compute type, a floating one",
                  sp_type_name(A->value_type));
    REQUIRE_NAMED(call, name,
                  A->offset_type != rocsparse_indextype_u16 &&
                      A->index_type != rocsparse_indextype_u16,
                  not_implemented, "its indices must have 32 or 64 bits");
    REQUIRE_NAMED(call, name, A->index_type == model->index_type, type_mismatch,
                  "the matrices must have one type of index");
    if (!has_blocks) return rocsparse_status_success;
    REQUIRE_NAMED(call, name,
                  A->block_rows == model->block_rows && A->block_cols == model->block_cols,
                  invalid_size, "the matrices must have one size of block");
    REQUIRE_NAMED(call, name, A->block_order == model->block_order, not_implemented,
                  "the matrices must have one direction");
    return rocsparse_status_success;
}

rocsparse_status sp_require_shape(sp_call *call, const sp_matrix *A, const char *name, int64_t rows,
                                  int64_t cols)
{
    REQUIRE_NAMED(call, name, A->rows == rows && A->cols == cols, invalid_size,
                  "it is %lld by %lld, and must be %lld by %lld", (long long)A->rows,
                  (long long)A->cols, (long long)rows, (long long)cols);
    return rocsparse_status_success;
}

rocsparse_status sp_require_arrays(sp_call *call, const sp_matrix *A, const char *name,
                                   bool needs_values)
{
    const bool has_arrays = A->offsets && sp_by_rows(A).col_indices && (A->values || !needs_values);
    REQUIRE_NAMED(call, name, has_arrays || A->nnz == 0, invalid_pointer,
                  "it has entries, but one of its arrays is null");
    return rocsparse_status_success;
}

sp_matrix sp_by_rows(const sp_matrix *A)
{
    return A->format == rocsparse_format_csc ? sp_transposed(A) : *A;
}
