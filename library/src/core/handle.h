#pragma once

#include "core/call.h"

struct _rocsparse_handle {
    hipStream_t stream;
    rocsparse_pointer_mode pointer_mode;
    hipMemPool_t pool; /* null on a device that has none */
    size_t peak_scratch;
};
