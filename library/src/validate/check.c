/* Each step relies on what the steps before it have found sound: offsets, then indices and values,
 * then, in unsorted rows, duplicates. */
#include "validate/check.h"

#include "convert/formats.h"
#include "validate/faults.h"

size_t sp_check_size(const sp_matrix *A)
{
    const sp_matrix P = sp_judged_pattern(A);
    return sp_scratch_size(1, sizeof(int64_t)) +
           sp_scratch_size(sp_line_count(&P) + 1, sizeof(int64_t));
}

/* Replaces P's offsets by a copy that starts at its base. */
static rocsparse_status check_offsets(sp_call *call, sp_matrix *P, sp_search search,
                                      sp_finding *found)
{
    const int64_t lines = sp_line_count(P);
    int64_t span = 0;
    if (P->offsets && lines > 0) {
        const sp_matrix given = *P;
        P->offsets = NULL;
        P->offset_type = rocsparse_indextype_i64;
        TRY(sp_provide_offsets(call, P, lines));
        TRY(sp_find_offset_faults(call, &given, P->offsets, search));
        TRY(sp_read_finding(call, search, found));
        if (found->fault == SP_BAD_OFFSET) return rocsparse_status_success;
        TRY(sp_read_index(call, sp_offsets(P), lines, &span));
    }
    if (span == sp_value_count(P)) return rocsparse_status_success;
    found->fault = SP_BAD_OFFSET;
    return sp_fail(call, rocsparse_status_invalid_value,
                   "the offsets span %lld entries, but there are %lld", (long long)span,
                   (long long)sp_value_count(P));
}

static rocsparse_status check_part(sp_call *call, const sp_matrix *A, sp_search search,
                                   sp_finding *found)
{
    sp_matrix P = sp_judged_pattern(A);
    if (P.format == rocsparse_format_csr || P.format == rocsparse_format_sell) {
        TRY(check_offsets(call, &P, search, found));
    }
    if (found->fault == SP_BAD_OFFSET || sp_value_count(&P) == 0) return rocsparse_status_success;

    const sp_matrix with_values = sp_by_rows(A);
    TRY(sp_find_index_faults(call, &P, search));
    TRY(sp_find_value_faults(call, &with_values, search));
    TRY(sp_read_finding(call, search, found));
    if (found->fault >= SP_DUPLICATE || P.properties.storage == rocsparse_storage_mode_sorted) {
        return rocsparse_status_success;
    }
    sp_matrix sorted = sp_blank_csr(P.value_type, P.rows, P.cols);
    TRY(sp_to_sorted_csr(call, &P, &sorted));
    TRY(sp_find_index_faults(call, &sorted, search));
    return sp_read_finding(call, search, found);
}

rocsparse_status sp_check(sp_call *call, const sp_matrix *parts, int count, void *buffer,
                          rocsparse_data_status *data_status)
{
    static const rocsparse_data_status findings[] = {
        [SP_NO_FAULT] = rocsparse_data_status_success,
        [SP_OUT_OF_ORDER] = rocsparse_data_status_invalid_sorting,
        [SP_ROW_OUT_OF_ORDER] = rocsparse_data_status_invalid_sorting,
        [SP_OUTSIDE_TRIANGLE] = rocsparse_data_status_invalid_fill,
        [SP_DUPLICATE] = rocsparse_data_status_duplicate_entry,
        [SP_NOT_A_NUMBER] = rocsparse_data_status_nan,
        [SP_INFINITE] = rocsparse_data_status_inf,
        [SP_BAD_INDEX] = rocsparse_data_status_invalid_index,
        [SP_BAD_ROW] = rocsparse_data_status_invalid_index,
        [SP_BAD_OFFSET] = rocsparse_data_status_invalid_offset_ptr,
    };
    sp_lend(call, buffer, sp_check_size(parts));
    int64_t *worst = sp_scratch(call, 1, sizeof *worst);
    if (!worst) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(worst, 0, sizeof *worst, call->stream));
    sp_finding found = {SP_NO_FAULT, 0};
    rocsparse_status status = rocsparse_status_success;
    for (int i = 0; i < count && status == rocsparse_status_success; ++i) {
        status = check_part(call, &parts[i], (sp_search){worst, 0}, &found);
    }
    *data_status = findings[found.fault];
    return status;
}
