/* HIP's events on a CPU: time stamps. Work is never pending, so there is nothing to wait for. */
#include "runtime.h"
#include "runtime/backend.h"

#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

struct ihipEvent_t {
    struct timespec time;
    bool is_timed, is_recorded;
};

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags)
{
    if (!event) return runtime_report(hipErrorInvalidValue);
    *event = calloc(1, sizeof **event);
    if (!*event) return runtime_report(hipErrorOutOfMemory);
    (*event)->is_timed = !(flags & hipEventDisableTiming);
    return hipSuccess;
}

hipError_t hipEventDestroy(hipEvent_t event)
{
    if (!event) return runtime_report(hipErrorInvalidHandle);
    free(event);
    return hipSuccess;
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    if (!event) return runtime_report(hipErrorInvalidHandle);
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    hipStreamIsCapturing(stream, &capture);
    /* A captured event would let other streams join the capture, which they cannot here. */
    if (capture != hipStreamCaptureStatusNone)
        return runtime_report(hipErrorStreamCaptureUnsupported);
    clock_gettime(CLOCK_MONOTONIC, &event->time);
    event->is_recorded = true;
    return hipSuccess;
}

hipError_t hipEventSynchronize(hipEvent_t event)
{
    return runtime_report(event ? hipSuccess : hipErrorInvalidHandle);
}

hipError_t hipEventQuery(hipEvent_t event)
{
    return hipEventSynchronize(event);
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags)
{
    (void)stream;
    (void)flags;
    return hipEventSynchronize(event);
}

static bool has_time(hipEvent_t event)
{
    return event && event->is_timed && event->is_recorded;
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop)
{
    if (!milliseconds) return runtime_report(hipErrorInvalidValue);
    if (!has_time(start) || !has_time(stop)) return runtime_report(hipErrorInvalidHandle);
    *milliseconds = (float)((double)(stop->time.tv_sec - start->time.tv_sec) * 1e3 +
                            (double)(stop->time.tv_nsec - start->time.tv_nsec) * 1e-6);
    return hipSuccess;
}
