/* From every format to CSR. */
#include "convert/blocks.h"
#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/ell.h"
#include "convert/formats.h"
#include "convert/region.h"
#include "convert/transpose.h"
#include "core/scratch.h"
#include "parallel/counts.h"
#include "parallel/sort.h"
#include "sort/sort.h"

sp_matrix sp_blank_csr(rocsparse_datatype type, int64_t rows, int64_t cols)
{
    sp_matrix C = sp_csr(type, rows, cols, 0, (sp_properties){0}, NULL, NULL, NULL);
    C.offset_type = rocsparse_indextype_i64;
    C.index_type = sp_type_for(cols);
    return C;
}

rocsparse_status sp_provide_offsets(sp_call *call, sp_matrix *A, int64_t rows)
{
    if (!A->offsets) A->offsets = sp_scratch(call, rows + 1, sp_index_size(A->offset_type));
    return A->offsets ? rocsparse_status_success : rocsparse_status_memory_error;
}

rocsparse_status sp_require_room(sp_call *call, const sp_matrix *A, int64_t count)
{
    if (sp_is_coo(A) || count <= sp_index_limit(A->offset_type) - (int)A->properties.base) {
        return rocsparse_status_success;
    }
    return sp_fail(call, rocsparse_status_invalid_size,
                   "the result has %lld entries, too many for 32-bit offsets", (long long)count);
}

rocsparse_status sp_provide_entries(sp_call *call, sp_matrix *A, int64_t nnz, int64_t area)
{
    TRY(sp_require_room(call, A, nnz));
    if (A->col_indices) {
        if (nnz == A->nnz) return rocsparse_status_success;
        return sp_fail(call, rocsparse_status_invalid_size,
                       "the result has %lld entries, but the target has room for %lld",
                       (long long)nnz, (long long)A->nnz);
    }
    A->nnz = nnz;
    A->col_indices = sp_scratch(call, nnz, sp_index_size(A->index_type));
    A->values = area > 0 ? sp_scratch(call, nnz * area, sp_value_size(A->value_type)) : NULL;
    const bool has_all = A->col_indices && (A->values || area == 0);
    return has_all ? rocsparse_status_success : rocsparse_status_memory_error;
}

static rocsparse_status provide_like(sp_call *call, const sp_matrix *A, sp_matrix *C, int64_t nnz)
{
    return sp_provide_entries(call, C, nnz, A->values ? 1 : 0);
}

static rocsparse_status from_coo(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    sp_matrix S = *A;
    if (A->format == rocsparse_format_coo_aos) {
        sp_matrix apart = *A;
        apart.format = rocsparse_format_coo;
        apart.row_indices = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
        apart.col_indices = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
        if (!apart.row_indices || !apart.col_indices) return rocsparse_status_memory_error;
        S.values = NULL;
        TRY(sp_copy_entries(call, &S, &apart));
        S = apart;
    }
    if (A->properties.storage == rocsparse_storage_mode_unsorted) {
        const sp_matrix T = sp_transposed(&S);
        return sp_transpose(call, &T, C);
    }
    TRY(sp_rows_to_offsets(call, S.rows, S.nnz, sp_row_indices(&S), sp_offsets(C)));
    return sp_copy_entries(call, &S, C);
}

static rocsparse_status from_ell(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    const bool is_sliced = A->format == rocsparse_format_sell;
    const sp_indices counts = sp_indices_of(C->offsets, C->offset_type, 0);
    int64_t nnz = 0;
    TRY((is_sliced ? sp_count_sell : sp_count_ell)(call, A, counts));
    TRY(sp_checked_prefix_sum(call, A->rows, counts, sp_offsets(C), is_sliced ? A->slots : A->nnz));
    TRY(sp_read_index(call, sp_offsets(C), A->rows, &nnz));
    TRY(provide_like(call, A, C, nnz));
    return (is_sliced ? sp_gather_sell : sp_gather_ell)(call, A, C);
}

static rocsparse_status expand(sp_call *call, const sp_matrix *B, sp_matrix *C)
{
    TRY(sp_provide_offsets(call, C, C->rows));
    TRY(provide_like(call, B, C, B->nnz * B->block_rows * B->block_cols));
    return sp_expand_blocks(call, B, C);
}

static rocsparse_status make_empty(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    TRY(provide_like(call, A, C, 0));
    return sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0);
}

static rocsparse_status from_blocks(sp_call *call, const sp_matrix *B, sp_matrix *C)
{
    sp_matrix whole = sp_blank_csr(B->value_type, sp_scalar_rows(B), sp_scalar_cols(B));
    if (whole.rows == C->rows && whole.cols == C->cols) return expand(call, B, C);
    TRY(expand(call, B, &whole));
    whole.rows = C->rows;
    TRY(sp_read_nnz(call, &whole));
    if (whole.nnz == 0) return make_empty(call, B, C);

    sp_region_filter filter;
    int64_t nnz = 0;
    TRY(sp_begin_region(call, &whole, (sp_region){C->cols, INT64_MIN, INT64_MAX}, &filter));
    TRY(sp_count_region(call, &filter, C));
    TRY(sp_read_index(call, sp_offsets(C), C->rows, &nnz));
    TRY(provide_like(call, B, C, nnz));
    return sp_fill_region(call, &filter, C);
}

/* The pattern of the blocks is converted with the number of each slot for its value. */
static rocsparse_status from_blocked_ell(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    sp_matrix E = sp_pattern_of_blocks(A);
    sp_matrix B = sp_blank_csr(rocsparse_datatype_f64_r, E.rows, E.cols);
    sp_indices slots;
    TRY(sp_scratch_indices(call, E.nnz, rocsparse_indextype_i64, &slots));
    TRY(sp_fill_identity(call, E.nnz, slots));
    E.values = slots.data;
    E.value_type = B.value_type;
    TRY(sp_provide_offsets(call, &B, B.rows));
    TRY(from_ell(call, &E, &B));

    const int64_t area = A->block_rows * A->block_cols;
    const sp_indices order = sp_int64s(B.values);
    B.format = rocsparse_format_bsr;
    B.value_type = A->value_type;
    B.block_order = A->block_order;
    B.block_rows = A->block_rows;
    B.block_cols = A->block_cols;
    B.values = NULL;
    if (A->values) {
        B.values = sp_scratch(call, B.nnz * area, sp_value_size(A->value_type));
        if (!B.values) return rocsparse_status_memory_error;
        TRY(sp_gather_runs(call, A->value_type, B.nnz, area, order, A->values, B.values));
    }
    return from_blocks(call, &B, C);
}

rocsparse_status sp_to_csr(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    TRY(sp_provide_offsets(call, C, C->rows));
    if (A->nnz == 0 || C->rows == 0) return make_empty(call, A, C);
    switch (A->format) {
    case rocsparse_format_ell:
    case rocsparse_format_sell: return from_ell(call, A, C);
    case rocsparse_format_bsr: return from_blocks(call, A, C);
    case rocsparse_format_bell: return from_blocked_ell(call, A, C);
    default: break;
    }
    TRY(provide_like(call, A, C, A->nnz));
    if (sp_is_coo(A)) return from_coo(call, A, C);
    if (A->format == rocsparse_format_csc) {
        const sp_matrix T = sp_transposed(A);
        return sp_transpose(call, &T, C);
    }
    TRY(sp_copy_indices(call, A->rows + 1, sp_offsets(A), 1, sp_offsets(C), 1));
    return sp_copy_entries(call, A, C);
}

rocsparse_status sp_to_sorted_csr(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    sp_indices order = sp_int32s(NULL, 0);
    TRY(sp_to_csr(call, A, C));
    if (!C->values) return sp_sort_rows(call, C, order);
    const void *unsorted = C->values;
    C->values = sp_scratch(call, C->nnz, sp_value_size(C->value_type));
    if (!C->values) return rocsparse_status_memory_error;
    TRY(sp_scratch_indices(call, C->nnz, sp_type_for(C->nnz), &order));
    TRY(sp_fill_identity(call, C->nnz, order));
    TRY(sp_sort_rows(call, C, order));
    return sp_gather_runs(call, C->value_type, C->nnz, 1, order, unsorted, C->values);
}
