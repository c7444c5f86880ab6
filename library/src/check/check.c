/* Each step relies on what the steps before it have found sound: offsets, then indices and values,
 * then, in unsorted rows, duplicates. */
#include "check/check.h"

#include "check/faults.h"
#include "convert/formats.h"
#include "core/scratch.h"

/* Blocks count as entries, and CSC is judged as the CSR matrix that its arrays would be. */
static sp_matrix pattern_of(const sp_matrix *A)
{
    sp_matrix P = sp_has_blocks(A) ? sp_pattern_of_blocks(A) : *A;
    if (A->format == rocsparse_format_csc) P = sp_transposed(A);
    P.properties = A->properties;
    P.values = NULL;
    return P;
}

/* The rows or slices that have offsets. */
static int64_t lines_of(const sp_matrix *P)
{
    if (P->format == rocsparse_format_sell) return sp_divide_up(P->rows, P->slice_height);
    return P->format == rocsparse_format_csr ? P->rows : 0;
}

static int64_t slots_of(const sp_matrix *P)
{
    return P->format == rocsparse_format_sell ? P->slots : P->nnz;
}

size_t sp_check_size(const sp_matrix *A)
{
    const sp_matrix P = pattern_of(A);
    return sp_scratch_size(1, sizeof(int64_t)) + sp_scratch_size(lines_of(&P) + 1, sizeof(int64_t));
}

/* Replaces P's offsets by a copy that starts at its base. */
static rocsparse_status check_offsets(sp_call *call, sp_matrix *P, int64_t *worst, int64_t *fault)
{
    const int64_t lines = lines_of(P);
    const int64_t unit = P->format == rocsparse_format_sell ? P->slice_height : 1;
    const sp_indices offsets = sp_offsets(P);
    int64_t span = 0;
    if (offsets.data && lines > 0) {
        P->offsets = NULL;
        P->offset_type = rocsparse_indextype_i64;
        TRY(sp_provide_offsets(call, P, lines));
        TRY(sp_find_offset_faults(call, lines, offsets, unit, sp_offsets(P), worst));
        TRY(sp_read_back(call, fault, worst, sizeof *fault));
        if (*fault == SP_BAD_OFFSET) return rocsparse_status_success;
        TRY(sp_read_index(call, sp_offsets(P), lines, &span));
    }
    if (span == slots_of(P)) return rocsparse_status_success;
    *fault = SP_BAD_OFFSET;
    return sp_fail(call, rocsparse_status_invalid_value,
                   "the offsets span %lld entries, but there are %lld", (long long)span,
                   (long long)slots_of(P));
}

static rocsparse_status check_part(sp_call *call, const sp_matrix *A, int64_t *worst,
                                   int64_t *fault)
{
    sp_matrix P = pattern_of(A);
    if (P.format == rocsparse_format_csr || P.format == rocsparse_format_sell) {
        TRY(check_offsets(call, &P, worst, fault));
    }
    if (*fault == SP_BAD_OFFSET || slots_of(&P) == 0) return rocsparse_status_success;

    sp_matrix with_values = P;
    with_values.values = A->values;
    const int64_t area = sp_has_blocks(A) ? A->block_rows * A->block_cols : 1;
    TRY(sp_find_index_faults(call, &P, worst));
    TRY(sp_find_value_faults(call, &with_values, slots_of(&P), area, worst));
    TRY(sp_read_back(call, fault, worst, sizeof *fault));
    if (*fault >= SP_DUPLICATE || P.properties.storage == rocsparse_storage_mode_sorted) {
        return rocsparse_status_success;
    }
    sp_matrix sorted = sp_blank_csr(P.value_type, P.rows, P.cols);
    TRY(sp_to_sorted_csr(call, &P, &sorted));
    TRY(sp_find_index_faults(call, &sorted, worst));
    return sp_read_back(call, fault, worst, sizeof *fault);
}

rocsparse_status sp_check(sp_call *call, const sp_matrix *parts, int count, void *buffer,
                          rocsparse_data_status *data_status)
{
    static const rocsparse_data_status findings[] = {
        [SP_NO_FAULT] = rocsparse_data_status_success,
        [SP_OUT_OF_ORDER] = rocsparse_data_status_invalid_sorting,
        [SP_OUTSIDE_TRIANGLE] = rocsparse_data_status_invalid_fill,
        [SP_DUPLICATE] = rocsparse_data_status_duplicate_entry,
        [SP_NOT_A_NUMBER] = rocsparse_data_status_nan,
        [SP_INFINITE] = rocsparse_data_status_inf,
        [SP_BAD_INDEX] = rocsparse_data_status_invalid_index,
        [SP_BAD_OFFSET] = rocsparse_data_status_invalid_offset_ptr,
    };
    sp_lend(call, buffer, sp_check_size(parts));
    int64_t *worst = sp_scratch(call, 1, sizeof *worst);
    if (!worst) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(worst, 0, sizeof *worst, call->stream));
    int64_t fault = SP_NO_FAULT;
    rocsparse_status status = rocsparse_status_success;
    for (int i = 0; i < count && status == rocsparse_status_success; ++i) {
        status = check_part(call, &parts[i], worst, &fault);
    }
    *data_status = findings[fault];
    return status;
}
