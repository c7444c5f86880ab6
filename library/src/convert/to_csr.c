/* From every format to CSR. */
#include "convert/blocks.h"
#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/ell.h"
#include "convert/formats.h"
#include "convert/transpose.h"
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

rocsparse_status sp_provide_counted(sp_call *call, sp_matrix *A, int64_t bound, int64_t area)
{
    int64_t nnz = 0;
    TRY(sp_counts_to_offsets(call, A, bound));
    TRY(sp_read_index(call, sp_offsets(A), A->rows, &nnz));
    return sp_provide_entries(call, A, nnz, area);
}

rocsparse_status sp_transpose_within_bound(sp_call *call, const sp_matrix *A, const sp_matrix *T,
                                           bool has_temporary)
{
    const bool is_sparing = has_temporary || sp_value_size(A->value_type) < sizeof(float);
    const int held = call->allocation_count;
    TRY((is_sparing ? sp_transpose_sparingly : sp_transpose)(call, A, T));
    return sp_release_since(call, held);
}

bool sp_has_padding(const sp_matrix *A, const sp_matrix *C)
{
    if (A->format != rocsparse_format_bsr) return !sp_is_coo(A) && !sp_is_compressed(A);
    return sp_scalar_rows(A) > sp_scalar_rows(C) || sp_scalar_cols(A) > sp_scalar_cols(C);
}

rocsparse_status sp_to_csr(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    const bool is_temporary = !C->col_indices;
    const int64_t area = A->values ? 1 : 0;
    if (!C->offsets) C->offset_type = sp_type_for(sp_value_count(A) + 1);
    TRY(sp_provide_offsets(call, C, C->rows));
    if (A->nnz == 0 || C->rows == 0 || C->cols == 0) {
        TRY(sp_provide_entries(call, C, 0, area));
        return sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0);
    }
    if (sp_has_padding(A, C)) {
        TRY(sp_filter_padded(call, SP_COUNT, A, C));
        TRY(sp_provide_counted(call, C, sp_value_count(A), area));
        return sp_filter_padded(call, SP_FILL, A, C);
    }
    TRY(sp_provide_entries(call, C, sp_value_count(A), area));
    if (A->format == rocsparse_format_bsr) return sp_expand_blocks(call, A, C);
    if (A->format == rocsparse_format_csr) {
        TRY(sp_copy_indices(call, A->rows + 1, sp_offsets(A), 1, sp_offsets(C), 1));
        return sp_copy_entries(call, A, C);
    }
    if (sp_is_sorted_coo(A)) return sp_coo_to_csr(call, A, C);
    const sp_matrix T = sp_transposed(A);
    return sp_transpose_within_bound(call, &T, C, is_temporary);
}

rocsparse_status sp_to_sorted_csr(sp_call *call, const sp_matrix *A, sp_matrix *C)
{
    TRY(sp_to_csr(call, A, C));
    const sp_payload values = {C->values, C->values, sp_value_size(C->value_type)};
    return sp_sort_rows(call, C, C->col_indices, values);
}
