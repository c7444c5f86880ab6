/* The parts of our HIP runtime that are the same on every platform. */
#include <hip/hip_runtime_api.h>

typedef struct {
    hipError_t error;
    const char *name, *meaning;
} error_text;

#define TEXT(error, meaning)   \
    {                          \
        error, #error, meaning \
    }

static const error_text texts[] = {
    TEXT(hipErrorUnknown, "unknown error"),
    TEXT(hipSuccess, "no error"),
    TEXT(hipErrorInvalidValue, "invalid argument"),
    TEXT(hipErrorOutOfMemory, "out of memory"),
    TEXT(hipErrorNotInitialized, "the runtime could not be initialised"),
    TEXT(hipErrorInvalidConfiguration, "invalid launch configuration"),
    TEXT(hipErrorInvalidPitchValue, "invalid pitch"),
    TEXT(hipErrorInvalidDevicePointer, "invalid device pointer"),
    TEXT(hipErrorInvalidMemcpyDirection, "invalid copy direction"),
    TEXT(hipErrorInsufficientDriver, "the GPU driver is missing or too old"),
    TEXT(hipErrorInvalidDeviceFunction, "invalid device function"),
    TEXT(hipErrorNoDevice, "no device was found"),
    TEXT(hipErrorInvalidDevice, "no such device"),
    TEXT(hipErrorNoBinaryForGpu, "the program was not built for this GPU"),
    TEXT(hipErrorInvalidHandle, "invalid stream, event or graph"),
    TEXT(hipErrorIllegalState, "not allowed in the present state"),
    TEXT(hipErrorNotReady, "work is still running"),
    TEXT(hipErrorIllegalAddress, "a kernel used an illegal address"),
    TEXT(hipErrorLaunchOutOfResources, "a launch needs too many resources"),
    TEXT(hipErrorLaunchFailure, "a kernel failed"),
    TEXT(hipErrorNotSupported, "not supported"),
    TEXT(hipErrorStreamCaptureUnsupported, "not allowed while the stream is capturing"),
    TEXT(hipErrorStreamCaptureInvalidated, "an earlier error has spoilt the capture"),
    TEXT(hipErrorStreamCaptureImplicit, "the default stream would depend on a capturing one"),
};

static const error_text *text_of(hipError_t error)
{
    for (size_t i = 0; i < sizeof texts / sizeof *texts; ++i) {
        if (texts[i].error == error) return &texts[i];
    }
    return &texts[0];
}

const char *hipGetErrorName(hipError_t error)
{
    return text_of(error)->name;
}

const char *hipGetErrorString(hipError_t error)
{
    return text_of(error)->meaning;
}

hipError_t hipRuntimeGetVersion(int *version)
{
    if (!version) return hipErrorInvalidValue;
    *version = HIP_VERSION;
    return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t *stream)
{
    return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipEventCreate(hipEvent_t *event)
{
    return hipEventCreateWithFlags(event, hipEventDefault);
}
