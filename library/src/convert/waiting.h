#pragma once

#include "core/call.h"

/* Whether the call can wait for the device, which it cannot while its stream is being captured. */
static inline bool sp_may_wait(const sp_call *call)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    return hipStreamIsCapturing(call->stream, &capture) == hipSuccess &&
           capture == hipStreamCaptureStatusNone;
}
