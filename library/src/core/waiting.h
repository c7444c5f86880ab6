/* Results for the host, in calls that may be captured. */
#pragma once

#include "core/scratch.h"

/* Whether the call can wait for the device, which it cannot while its stream is being captured. */
static inline bool sp_may_wait(const sp_call *call)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    return hipStreamIsCapturing(call->stream, &capture) == hipSuccess &&
           capture == hipStreamCaptureStatusNone;
}

/* Copies to the caller's memory on the host. A captured result arrives when its graph runs. */
static inline rocsparse_status sp_return_to_host(sp_call *call, void *to, const void *from,
                                                 size_t bytes)
{
    if (sp_may_wait(call)) return sp_read_back(call, to, from, bytes);
    return sp_hip(call, hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, call->stream));
}
