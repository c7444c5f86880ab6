/* For work in rounds, whose scratch should not add up. */
#pragma once

#include "core/scratch.h"

/* Releases all that the call has allocated since its allocation_count was `held`. */
static inline rocsparse_status sp_release_since(sp_call *call, int held)
{
    while (call->allocation_count > held) {
        TRY(sp_release(call, call->allocations[held].memory));
    }
    return rocsparse_status_success;
}
