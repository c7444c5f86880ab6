#include "api/support/operand.h"

#include "api/support/require.h"
#include "parallel/counts.h"

rocsparse_status sp_require_operand(sp_call *call, const sp_operand *A)
{
    REQUIRE_NAMED(call, A->nnz_name, A->nnz >= 0, invalid_size, "it must not be negative");
    REQUIRE_NAMED(call, A->descr_name, A->descr, invalid_pointer, "it must not be null");
    return rocsparse_status_success;
}

static rocsparse_status fill_view(sp_call *call, const sp_operand *A, int demands, sp_matrix *view)
{
    view->properties = A->descr->properties;
    view->nnz = view->rows > 0 && view->cols > 0 ? A->nnz : 0;
    view->offsets = (void *)A->offsets;
    view->col_indices = (void *)A->columns;
    view->values = (void *)A->values;
    return sp_require_properties(call, view->properties, A->descr_name,
                                 SP_MUST_BE_GENERAL | demands);
}

rocsparse_status sp_take_input_operand(sp_call *call, const sp_operand *A, sp_operand_use use,
                                       int demands, sp_matrix *view)
{
    TRY(fill_view(call, A, demands, view));
    REQUIRE_NAMED_ARRAY(call, A->offsets_name, A->offsets, view->nnz);
    if (use == SP_PATTERN_AND_VALUES)
        REQUIRE_NAMED_ARRAY(call, A->values_name, A->values, view->nnz);
    REQUIRE_NAMED_ARRAY(call, A->columns_name, A->columns, view->nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_take_result_operand(sp_call *call, const sp_operand *C, int demands,
                                        sp_matrix *view)
{
    TRY(fill_view(call, C, demands, view));
    REQUIRE_NAMED_ARRAY(call, C->offsets_name, C->offsets, view->rows && view->cols);
    return rocsparse_status_success;
}

rocsparse_status sp_require_result_entries(sp_call *call, const sp_operand *C, sp_operand_use use,
                                           sp_matrix *view, bool *has_arrays)
{
    const bool needs_values = use == SP_PATTERN_AND_VALUES;
    *has_arrays = C->columns && (C->values || !needs_values);
    if (*has_arrays || view->cols == 0) return rocsparse_status_success;
    if (view->nnz == 0) TRY(sp_read_nnz(call, view));
    if (needs_values) REQUIRE_NAMED_ARRAY(call, C->values_name, C->values, view->nnz);
    REQUIRE_NAMED_ARRAY(call, C->columns_name, C->columns, view->nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_return_result_count(sp_call *call, sp_inputs inputs, const sp_matrix *C,
                                        rocsparse_int *count, bool has_waited)
{
    if (!C->offsets) return sp_return_value(call, sp_ints(count, 0), 0);
    return sp_return_count(call, inputs, sp_ints(count, 0), sp_offsets(C), C->rows, has_waited);
}
