#include "api/support/spmat_format.h"

#include "api/support/require.h"
#include "core/generated/enumerations.h"

rocsparse_status sp_require_spmat_format(sp_call *call, rocsparse_const_spmat_descr descr,
                                         rocsparse_format format)
{
    REQUIRE(call, descr, descr->view.format == format, invalid_value, "its format is %s",
            sp_enumerator_name(&sp_enum_format, (int)descr->view.format));
    return rocsparse_status_success;
}

/* Solves keep their plans, since they check the pattern themselves. Those of products end, but hold
 * their memory until the next analysis: freeing it would wait for the device. */
rocsparse_status sp_note_new_pattern(rocsparse_spmat_descr descr)
{
    sp_thaw(descr);
    descr->plans.of[SP_PLAN_CSR_PRODUCT].exists = false;
    descr->plans.of[SP_PLAN_BSR_PRODUCT].exists = false;
    descr->plans.of[SP_PLAN_SPARSE_PRODUCT].exists = false;
    return rocsparse_status_success;
}
