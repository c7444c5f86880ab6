#include "api/generated/ext.h"

#include "api/support/require.h"
#include "api/support/spmat_format.h"
#include "validate/digest.h"

/* These two return no status, so they need no call record and no forwarder. */

const char *rocsparse_ext_get_revision(void)
{
    return SP_REVISION;
}

const char *rocsparse_ext_last_error(void)
{
    return sp_last_failure()->message;
}

rocsparse_status sp_ext_get_peak_scratch(sp_call *call, size_t *bytes)
{
    REQUIRE_POINTER(call, bytes);
    *bytes = call->context->peak_scratch;
    call->context->peak_scratch = 0;
    return rocsparse_status_success;
}

rocsparse_status sp_ext_set_deterministic(sp_call *call, int on)
{
    call->context->is_deterministic = on != 0;
    return rocsparse_status_success;
}

static rocsparse_status set_promise(sp_call *call, rocsparse_spmat_descr spmat, bool is_on)
{
    TRY(sp_clear_frozen(call, &spmat->frozen));
    sp_frozen frozen = {.is_on = is_on};
    if (sp_keeps_copies(&frozen, &spmat->view))
        TRY(sp_read_digest(call, &spmat->view, &frozen.digest));
    spmat->frozen = frozen;
    return rocsparse_status_success;
}

rocsparse_status sp_ext_freeze(sp_call *call, rocsparse_spmat_descr spmat, int on)
{
    REQUIRE_POINTER(call, spmat);
    if (on) REQUIRE_COMPLETE(call, spmat);
    ENSURE(call, sp_may_wait(call), not_implemented, "it cannot be captured in a graph");
    TRY(sp_begin_turn(call, &spmat->plans, SP_REPLACE_PLANS));
    return sp_end_turn(&spmat->plans, set_promise(call, spmat, on != 0));
}

rocsparse_status sp_ext_sell_set_pointers(sp_call *call, rocsparse_spmat_descr descr,
                                          void *sell_slice_offsets, void *sell_col_ind,
                                          void *sell_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_sell));
    REQUIRE_ARRAY(call, sell_slice_offsets, descr->view.rows);
    REQUIRE_ARRAY(call, sell_col_ind, descr->view.slots);
    REQUIRE_ARRAY(call, sell_val, descr->view.slots);
    descr->view.offsets = sell_slice_offsets;
    descr->view.col_indices = sell_col_ind;
    descr->view.values = sell_val;
    return sp_note_new_pattern(descr);
}
