#pragma once

#include "core/call.h"

struct _rocsparse_handle {
    hipStream_t stream;
    rocsparse_pointer_mode pointer_mode;
    hipMemPool_t pool; /* null on a device that has none */
    size_t peak_scratch;
    bool is_deterministic; /* no result may depend on the order of atomic operations */
    bool checks_inputs;    /* routines check the contents of their arrays first */
};
