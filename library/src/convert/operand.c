#include "convert/operand.h"

#include "convert/transpose.h"
#include "convert/transpose_blocks.h"
#include "dense/copy.h"

static rocsparse_status transpose(sp_call *call, const sp_matrix *A, const sp_matrix *T)
{
    const int64_t area = sp_value_count(A) / A->nnz;
    sp_matrix pattern = *A;
    sp_matrix moved = *T;
    pattern.format = moved.format = rocsparse_format_csr;
    if (area == 1 || !T->values) return sp_transpose_blocks(call, &pattern, &moved, area);

    /* A block that is only moved is its transpose in the other direction. */
    moved.values = sp_allocate(call, sp_value_count(A), sp_value_size(A->value_type));
    if (!moved.values) return rocsparse_status_memory_error;
    TRY(sp_transpose_blocks(call, &pattern, &moved, area));
    moved.format = rocsparse_format_bsr;
    moved.block_order = A->block_order == rocsparse_direction_row ? rocsparse_direction_column
                                                                  : rocsparse_direction_row;
    return sp_copy_values(call, NULL, &moved, T);
}

rocsparse_status sp_operand_by_rows(sp_call *call, rocsparse_operation operation,
                                    const sp_matrix *A, bool needs_values, sp_matrix *operand)
{
    sp_matrix from = sp_by_rows(A);
    if (!needs_values) from.values = NULL;
    *operand = from;
    if (operation == rocsparse_operation_none) return rocsparse_status_success;
    operand->rows = from.cols;
    operand->cols = from.rows;
    operand->block_rows = from.block_cols;
    operand->block_cols = from.block_rows;
    operand->offsets = NULL;
    if (A->nnz == 0) return rocsparse_status_success;
    operand->offsets = sp_scratch(call, operand->rows + 1, sp_index_size(A->offset_type));
    operand->col_indices = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
    if (needs_values)
        operand->values = sp_scratch(call, sp_value_count(A), sp_value_size(A->value_type));
    if (!operand->offsets || !operand->col_indices || (needs_values && !operand->values))
        return rocsparse_status_memory_error;
    const int held = call->allocation_count;
    TRY(transpose(call, &from, operand));
    TRY(sp_break_transpose_if_due(call, &from, operand));
    return sp_release_since(call, held);
}
