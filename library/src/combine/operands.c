#include "combine/operands.h"

#include "core/require.h"
#include "entry/enumerations.h"
#include "parallel/counts.h"

sp_matrix sp_csr_shape(rocsparse_datatype type, int64_t rows, int64_t cols)
{
    return sp_csr(type, rows, cols, 0, (sp_properties){0}, NULL, NULL, NULL);
}

sp_matrix sp_bsr_shape(rocsparse_datatype type, rocsparse_direction order, int64_t rows,
                       int64_t cols, int64_t block_dim)
{
    return sp_with_blocks(sp_csr_shape(type, rows, cols), order, block_dim, block_dim);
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
    TRY(sp_require_properties(call, view->properties, A->descr_name,
                              SP_MUST_BE_GENERAL | (wants_sorted ? SP_MUST_BE_SORTED : 0)));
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
    REQUIRE_NAMED(call, name, has_blocks || sp_is_compressed(A), not_implemented,
                  "%s is not supported", sp_enumerator_name(&sp_enum_format, (int)A->format));
    REQUIRE_NAMED(call, name, A->format == model->format, not_implemented,
                  "the matrices must have one format");
    TRY(sp_require_properties(call, A->properties, name, SP_MUST_BE_GENERAL));
    REQUIRE_NAMED(call, name, A->batch_count <= 1, not_implemented, "it must not be a batch");
    REQUIRE_NAMED(call, name, sp_is_floating(A->value_type) && A->value_type == model->value_type,
                  not_implemented, "it holds %s, and must have the compute type, a floating one",
                  sp_type_name(A->value_type));
    TRY(sp_require_index_types(call, A, name));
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
