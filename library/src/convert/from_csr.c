/* From CSR to every format, and so from any format to any other. */
#include "convert/blocks.h"
#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/ell.h"
#include "convert/formats.h"
#include "convert/values.h"
#include "parallel/counts.h"

static bool must_sort(const sp_matrix *A, const sp_matrix *B)
{
    if (A->format == rocsparse_format_csc || B->format == rocsparse_format_csc) return false;
    return A->properties.storage == rocsparse_storage_mode_unsorted &&
           (B->properties.storage == rocsparse_storage_mode_sorted || sp_has_blocks(B));
}

bool sp_conversion_waits(const sp_matrix *A, const sp_matrix *B)
{
    return sp_has_padding(A, B) || !sp_is_unpadded(B) || must_sort(A, B);
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Sets C to A itself if that will do, and else to a CSR matrix in scratch. */
static rocsparse_status meet_at_csr(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                    sp_matrix *C)
{
    *C = sp_blank_csr(A->value_type, least(sp_scalar_rows(A), sp_scalar_rows(B)),
                      least(sp_scalar_cols(A), sp_scalar_cols(B)));
    if (A->format == rocsparse_format_csr && A->nnz > 0 && !must_sort(A, B)) {
        *C = *A;
        return rocsparse_status_success;
    }
    TRY((must_sort(A, B) ? sp_to_sorted_csr : sp_to_csr)(call, A, C));
    /* A bad index breaks the offsets of a transpose, and padded formats rely on theirs. */
    const bool is_transposed =
        A->format == rocsparse_format_csc || (sp_is_coo(A) && !sp_is_sorted_coo(A));
    return is_transposed && !sp_is_unpadded(B) ? sp_stop_at_alarm(call) : rocsparse_status_success;
}

/* Writes the offsets of S, to scratch if it has none, and sets its sizes. */
static rocsparse_status cut_slices(sp_call *call, const sp_matrix *C, sp_matrix *S)
{
    const int64_t slices = sp_divide_up(S->rows, S->slice_height);
    int64_t *slots = sp_scratch(call, slices, sizeof *slots);
    if (!slots) return rocsparse_status_memory_error;
    TRY(sp_provide_offsets(call, S, slices));
    TRY(sp_count_slots(call, C, S->slice_height, slots));
    TRY(sp_checked_prefix_sum(call, slices, sp_int64s(slots), sp_offsets(S), INT64_MAX));
    S->nnz = C->nnz;
    return sp_read_index(call, sp_offsets(S), slices, &S->slots);
}

/* Sets *blocks to B if that is BSR, and else to a blank one like it. Writes its offsets. */
static rocsparse_status cut_blocks(sp_call *call, const sp_matrix *C, const sp_matrix *B,
                                   sp_matrix *blocks, int64_t *count)
{
    *blocks = *B;
    if (B->format == rocsparse_format_bell) {
        *blocks = sp_pattern_of_blocks(B);
        blocks->format = rocsparse_format_bsr;
        blocks->block_rows = B->block_rows;
        blocks->block_cols = B->block_cols;
        blocks->offset_type = rocsparse_indextype_i64;
        blocks->index_type = sp_type_for(blocks->cols + 1);
        blocks->col_indices = NULL;
    }
    TRY(sp_provide_offsets(call, blocks, blocks->rows));
    TRY(sp_count_blocks(call, C, blocks));
    return sp_read_index(call, sp_offsets(blocks), blocks->rows, count);
}

static rocsparse_status set_width(sp_call *call, const sp_matrix *C, int64_t unit, sp_matrix *E)
{
    int64_t longest = 0;
    TRY(sp_read_ell_width(call, C, &longest));
    return sp_set_ell_width(call, E, longest * unit);
}

/* Sets the sizes of B. Its offsets, if it has any, may be written too. */
static rocsparse_status size_from_csr(sp_call *call, const sp_matrix *C, sp_matrix *B,
                                      sp_matrix *blocks)
{
    int64_t count = 0;
    switch (B->format) {
    case rocsparse_format_ell: return set_width(call, C, 1, B);
    case rocsparse_format_sell: return cut_slices(call, C, B);
    case rocsparse_format_bsr: return cut_blocks(call, C, B, blocks, &B->nnz);
    case rocsparse_format_bell:
        TRY(cut_blocks(call, C, B, blocks, &count));
        blocks->nnz = count;
        return set_width(call, blocks, B->block_cols, B);
    default: B->nnz = C->nnz; return sp_require_room(call, B, B->nnz);
    }
}

/* Each value of a whole block becomes an entry, so the blocks need only be checked. */
static rocsparse_status size_from_blocks(sp_call *call, const sp_matrix *A, sp_matrix *B)
{
    sp_indices checked;
    TRY(sp_require_room(call, B, sp_value_count(A)));
    TRY(sp_scratch_indices(call, A->nnz, A->index_type, &checked));
    checked.base = (int)A->properties.base;
    TRY(sp_copy_indices_below(call, A->cols, A->nnz, sp_col_indices(A), 1, checked, 1));
    if (B->format == rocsparse_format_csr && B->offsets) TRY(sp_expand_offsets(call, A, B));
    B->nnz = sp_value_count(A);
    return rocsparse_status_success;
}

rocsparse_status sp_size_conversion(sp_call *call, const sp_matrix *A, sp_matrix *B)
{
    if (A->format == rocsparse_format_bsr && A->nnz > 0 && sp_is_unpadded(B) &&
        !sp_has_padding(A, B))
        return size_from_blocks(call, A, B);
    sp_matrix pattern = *A;
    sp_matrix C = *A;
    sp_matrix sized = *B;
    sp_matrix blocks;
    pattern.values = NULL;
    if (!sp_is_unpadded(A) || !sp_is_unpadded(B)) {
        TRY(meet_at_csr(call, &pattern, B, &C));
    }
    TRY(size_from_csr(call, &C, &sized, &blocks));
    if (B->format == rocsparse_format_csr && !sp_is_unpadded(A)) {
        TRY(sp_copy_indices(call, C.rows + 1, sp_offsets(&C), 1, sp_offsets(B), 1));
    }
    sized.offsets = B->offsets;
    *B = sized;
    return rocsparse_status_success;
}

/* An ELL matrix, blocked or not, may be wider than it needs to be. */
static rocsparse_status require_sizes(sp_call *call, const sp_matrix *needed, const sp_matrix *B)
{
    const bool has_width = B->format == rocsparse_format_ell || B->format == rocsparse_format_bell;
    const bool fits =
        has_width ? B->width >= needed->width : B->nnz == needed->nnz && B->slots == needed->slots;
    ENSURE(call, fits, invalid_size,
           "the target's sizes are not those that the analysis sets for this source");
    return rocsparse_status_success;
}

static rocsparse_status to_coo_aos(sp_call *call, const sp_matrix *C, const sp_matrix *B)
{
    sp_indices rows;
    TRY(sp_scratch_indices(call, C->nnz, B->index_type, &rows));
    TRY(sp_offsets_to_rows(call, C->rows, C->nnz, sp_offsets(C), rows));
    TRY(sp_copy_indices(call, C->nnz, rows, 1, sp_row_indices(B), 2));
    TRY(sp_copy_entries(call, C, B));
    return sp_blank_spare_entries(call, C, B);
}

static rocsparse_status from_csr(sp_call *call, const sp_matrix *C, const sp_matrix *B)
{
    sp_matrix sized = *B;
    sp_matrix blocks = {0};
    TRY(size_from_csr(call, C, &sized, &blocks));
    TRY(require_sizes(call, &sized, B));
    switch (B->format) {
    case rocsparse_format_ell: return sp_fill_ell(call, C, B, SP_WHOLE_ROWS);
    case rocsparse_format_sell: return sp_fill_sell(call, C, &sized);
    case rocsparse_format_bsr: return sp_fill_blocks(call, C, &blocks, B);
    case rocsparse_format_bell:
        TRY(sp_provide_entries(call, &blocks, blocks.nnz, 0));
        return sp_fill_blocks(call, C, &blocks, B);
    default: return to_coo_aos(call, C, B);
    }
}

static rocsparse_status to_csc(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    const bool goes_directly = A->format == rocsparse_format_csr || sp_is_sorted_coo(A);
    const sp_matrix T = sp_transposed(B);
    sp_matrix C = *A;
    if (!goes_directly) TRY(meet_at_csr(call, A, B, &C));
    TRY(require_sizes(call, &C, B));
    return sp_transpose_within_bound(call, &C, &T, !goes_directly);
}

/* For CSR, and for COO, whose columns and values are those of CSR. */
static rocsparse_status build_in_target(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    sp_matrix C = *B;
    C.format = rocsparse_format_csr;
    C.row_indices = NULL;
    TRY((must_sort(A, B) ? sp_to_sorted_csr : sp_to_csr)(call, A, &C));
    TRY(require_sizes(call, &C, B));
    if (!sp_is_coo(B)) return rocsparse_status_success;
    TRY(sp_offsets_to_rows(call, C.rows, C.nnz, sp_offsets(&C), sp_row_indices(B)));
    return sp_blank_spare_entries(call, &C, B);
}

static rocsparse_status convert_format(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    if (A->format == rocsparse_format_csc && B->format == rocsparse_format_csc) {
        const sp_matrix source = sp_transposed(A);
        const sp_matrix target = sp_transposed(B);
        return build_in_target(call, &source, &target);
    }
    sp_matrix C = *B;
    if (sp_is_coo(A) && sp_is_coo(B) && !must_sort(A, B)) {
        C.nnz = A->nnz;
        TRY(require_sizes(call, &C, B));
        return sp_copy_entries(call, A, B);
    }
    if (B->format == rocsparse_format_csr || B->format == rocsparse_format_coo)
        return build_in_target(call, A, B);
    if (B->format == rocsparse_format_csc) return to_csc(call, A, B);
    TRY(meet_at_csr(call, A, B, &C));
    return from_csr(call, &C, B);
}

/* Whether each value stays at its position. */
static bool keeps_places(const sp_matrix *A, const sp_matrix *B)
{
    const bool has_same_order =
        sp_is_coo(A) ? sp_is_coo(B) : sp_is_compressed(A) && A->format == B->format;
    const sp_matrix source = sp_by_rows(A), target = sp_by_rows(B);
    return has_same_order && !must_sort(&source, &target);
}

rocsparse_status sp_convert(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    sp_matrix retyped = *A;
    retyped.value_type = B->value_type;
    const int64_t count = sp_value_count(A);
    if (A->value_type == B->value_type || !A->values || count == 0)
        return convert_format(call, &retyped, B);
    if (keeps_places(A, B) && A->values != B->values) {
        retyped.values = NULL;
        TRY(convert_format(call, &retyped, B));
        return sp_retype_values(call, count, A->value_type, A->values, B->value_type, B->values);
    }
    retyped.values = sp_scratch(call, count, sp_value_size(B->value_type));
    if (!retyped.values) return rocsparse_status_memory_error;
    TRY(sp_retype_values(call, count, A->value_type, A->values, B->value_type, retyped.values));
    return convert_format(call, &retyped, B);
}
