#include "api/support/sound_input.h"

rocsparse_status sp_name_fault(sp_call *call, rocsparse_status status, const sp_matrix *A,
                               int needs)
{
    if (status != SP_BROKEN || call->has_message) return status;
    call->alarm = NULL;
    TRY(sp_refuse_broken(call, A, needs));
    return sp_fail(call, SP_BROKEN, "the matrix's pattern is broken");
}

rocsparse_status sp_conclude(sp_call *call, rocsparse_status status, const sp_matrix *A, int needs)
{
    TRY(sp_name_fault(call, status, A, needs));
    return sp_answer_alarm(call, A, needs);
}

rocsparse_status sp_conclude_fill(sp_call *call, rocsparse_status status, const sp_matrix *A)
{
    bool is_raised = false;
    TRY(status);
    TRY(sp_hear_alarm(call, &is_raised));
    if (is_raised && A) TRY(sp_refuse_broken(call, A, SP_ANY_ORDER));
    ENSURE(call, !is_raised, invalid_value,
           "a row has another number of entries than the count found; count again");
    return rocsparse_status_success;
}

rocsparse_status sp_take_offsets(sp_call *call, sp_matrix *A, int needs)
{
    const sp_matrix by_rows = sp_by_rows(A);
    const bool is_empty = by_rows.rows == 0 || (A->nnz == 0 && !(needs & SP_UNKNOWN_NNZ));
    if (!A->offsets || is_empty) return rocsparse_status_success;
    sp_offset_survey survey;
    TRY(sp_name_fault(call, sp_read_survey(call, &by_rows, &survey), A, needs | SP_OFFSETS_ONLY));
    if (A->format == rocsparse_format_sell) {
        A->slots = survey.last;
    } else {
        A->nnz = survey.last;
    }
    return rocsparse_status_success;
}

rocsparse_status sp_listen_if_free(sp_call *call, const sp_matrix *A)
{
    if (!sp_waits_for_free(call)) return rocsparse_status_success;
    const sp_matrix by_rows = sp_by_rows(A);
    const sp_extent extent = sp_extent_of(&by_rows);
    if (A->offsets && extent.lines > 0) {
        /* Such a stage takes offsets that start above the base, and an alarm would not. */
        int64_t first = 0;
        int64_t last = 0;
        TRY(sp_read_index(call, extent.offsets, 0, &first));
        TRY(sp_read_index(call, extent.offsets, extent.lines, &last));
        if (first > 0 && first <= last && last <= extent.room) return rocsparse_status_success;
    }
    return sp_arm_alarm(call);
}
