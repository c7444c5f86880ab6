/* The names and meanings of HIP's errors. */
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
    TEXT(hipErrorDeinitialized, "the runtime is shutting down"),
    TEXT(hipErrorProfilerDisabled, "the profiler is switched off"),
    TEXT(hipErrorProfilerNotInitialized, "the profiler is not initialised"),
    TEXT(hipErrorProfilerAlreadyStarted, "the profiler is running already"),
    TEXT(hipErrorProfilerAlreadyStopped, "the profiler has stopped already"),
    TEXT(hipErrorInvalidConfiguration, "invalid launch configuration"),
    TEXT(hipErrorInvalidPitchValue, "invalid pitch"),
    TEXT(hipErrorInvalidSymbol, "invalid symbol"),
    TEXT(hipErrorInvalidDevicePointer, "invalid device pointer"),
    TEXT(hipErrorInvalidMemcpyDirection, "invalid copy direction"),
    TEXT(hipErrorInsufficientDriver, "the GPU driver is missing or too old"),
    TEXT(hipErrorMissingConfiguration, "a launch has no configuration"),
    TEXT(hipErrorPriorLaunchFailure, "an earlier kernel failed"),
    TEXT(hipErrorInvalidDeviceFunction, "invalid device function"),
    TEXT(hipErrorNoDevice, "no device was found"),
    TEXT(hipErrorInvalidDevice, "no such device"),
    TEXT(hipErrorInvalidImage, "invalid kernel image"),
    TEXT(hipErrorInvalidContext, "invalid context"),
    TEXT(hipErrorContextAlreadyCurrent, "the context is current already"),
    TEXT(hipErrorMapFailed, "mapping failed"),
    TEXT(hipErrorUnmapFailed, "unmapping failed"),
    TEXT(hipErrorArrayIsMapped, "the array is mapped"),
    TEXT(hipErrorAlreadyMapped, "the resource is mapped already"),
    TEXT(hipErrorNoBinaryForGpu, "the program was not built for this GPU"),
    TEXT(hipErrorAlreadyAcquired, "the resource is acquired already"),
    TEXT(hipErrorNotMapped, "the resource is not mapped"),
    TEXT(hipErrorNotMappedAsArray, "the resource is not mapped as an array"),
    TEXT(hipErrorNotMappedAsPointer, "the resource is not mapped as a pointer"),
    TEXT(hipErrorECCNotCorrectable, "uncorrectable memory error"),
    TEXT(hipErrorUnsupportedLimit, "the device has no such limit"),
    TEXT(hipErrorContextAlreadyInUse, "another thread has the context"),
    TEXT(hipErrorPeerAccessUnsupported, "these devices cannot reach each other"),
    TEXT(hipErrorInvalidKernelFile, "a kernel could not be compiled for this GPU"),
    TEXT(hipErrorInvalidGraphicsContext, "invalid graphics context"),
    TEXT(hipErrorInvalidSource, "invalid kernel source"),
    TEXT(hipErrorFileNotFound, "no such file"),
    TEXT(hipErrorSharedObjectSymbolNotFound, "a shared object lacks a symbol"),
    TEXT(hipErrorSharedObjectInitFailed, "a shared object failed to start"),
    TEXT(hipErrorOperatingSystem, "a system call failed"),
    TEXT(hipErrorInvalidHandle, "invalid stream, event or graph"),
    TEXT(hipErrorIllegalState, "not allowed in the present state"),
    TEXT(hipErrorNotFound, "no such name"),
    TEXT(hipErrorNotReady, "work is still running"),
    TEXT(hipErrorIllegalAddress, "a kernel used an illegal address"),
    TEXT(hipErrorLaunchOutOfResources, "a launch needs too many resources"),
    TEXT(hipErrorLaunchTimeOut, "a kernel ran for too long"),
    TEXT(hipErrorPeerAccessAlreadyEnabled, "peer access is on already"),
    TEXT(hipErrorPeerAccessNotEnabled, "peer access is not on"),
    TEXT(hipErrorSetOnActiveProcess, "too late to set that"),
    TEXT(hipErrorContextIsDestroyed, "the context is destroyed"),
    TEXT(hipErrorAssert, "an assertion failed in a kernel"),
    TEXT(hipErrorHostMemoryAlreadyRegistered, "the memory is registered already"),
    TEXT(hipErrorHostMemoryNotRegistered, "the memory is not registered"),
    TEXT(hipErrorLaunchFailure, "a kernel failed"),
    TEXT(hipErrorCooperativeLaunchTooLarge, "too many blocks for a cooperative launch"),
    TEXT(hipErrorNotSupported, "not supported"),
    TEXT(hipErrorStreamCaptureUnsupported, "not allowed while the stream is capturing"),
    TEXT(hipErrorStreamCaptureInvalidated, "an earlier error has spoilt the capture"),
    TEXT(hipErrorStreamCaptureMerge, "two captures would merge"),
    TEXT(hipErrorStreamCaptureUnmatched, "the capture began on another stream"),
    TEXT(hipErrorStreamCaptureUnjoined, "a forked stream has not joined the capture again"),
    TEXT(hipErrorStreamCaptureIsolation, "a dependency would leave the capture"),
    TEXT(hipErrorStreamCaptureImplicit, "the default stream would depend on a capturing one"),
    TEXT(hipErrorCapturedEvent, "the event was last recorded in a capture"),
    TEXT(hipErrorStreamCaptureWrongThread, "the capture began on another thread"),
    TEXT(hipErrorGraphExecUpdateFailure, "the graph could not be updated"),
    TEXT(hipErrorInvalidChannelDescriptor, "invalid channel descriptor"),
    TEXT(hipErrorInvalidTexture, "invalid texture"),
    TEXT(hipErrorRuntimeMemory, "the runtime has a memory fault"),
    TEXT(hipErrorRuntimeOther, "the runtime has failed"),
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
