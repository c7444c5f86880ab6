/* HIP's streams, events and graphs, which are CUDA's own objects. */
#include "runtime/backend.h"

#include <cuda_runtime_api.h>

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority)
{
    return (hipError_t)cudaStreamCreateWithPriority(stream, flags, priority);
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest)
{
    return (hipError_t)cudaDeviceGetStreamPriorityRange(least, greatest);
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags)
{
    return (hipError_t)cudaStreamGetFlags(stream, flags);
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority)
{
    return (hipError_t)cudaStreamGetPriority(stream, priority);
}

hipError_t hipStreamDestroy(hipStream_t stream)
{
    if (stream == hipStreamLegacy || stream == hipStreamPerThread)
        return runtime_report(hipErrorInvalidHandle);
    return (hipError_t)cudaStreamDestroy(stream);
}

hipError_t hipStreamQuery(hipStream_t stream)
{
    return (hipError_t)cudaStreamQuery(stream);
}

hipError_t hipStreamSynchronize(hipStream_t stream)
{
    return (hipError_t)cudaStreamSynchronize(stream);
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags)
{
    return (hipError_t)cudaStreamWaitEvent(stream, event, flags);
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data)
{
    return (hipError_t)cudaLaunchHostFunc(stream, function, data);
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags)
{
    const unsigned amd_hints =
        hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
    return (hipError_t)cudaEventCreateWithFlags(event, flags & ~amd_hints);
}

hipError_t hipEventDestroy(hipEvent_t event)
{
    return (hipError_t)cudaEventDestroy(event);
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    return (hipError_t)cudaEventRecord(event, stream);
}

hipError_t hipEventQuery(hipEvent_t event)
{
    return (hipError_t)cudaEventQuery(event);
}

hipError_t hipEventSynchronize(hipEvent_t event)
{
    return (hipError_t)cudaEventSynchronize(event);
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop)
{
    return (hipError_t)cudaEventElapsedTime(milliseconds, start, stop);
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    return (hipError_t)cudaStreamBeginCapture(stream, (enum cudaStreamCaptureMode)mode);
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph)
{
    return (hipError_t)cudaStreamEndCapture(stream, graph);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status)
{
    return (hipError_t)cudaStreamIsCapturing(stream, (enum cudaStreamCaptureStatus *)status);
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id)
{
    enum cudaStreamCaptureStatus *cuda_status = (enum cudaStreamCaptureStatus *)status;
#if CUDART_VERSION >= 13000
    return (hipError_t)cudaStreamGetCaptureInfo(stream, cuda_status, id, NULL, NULL, NULL, NULL);
#else
    return (hipError_t)cudaStreamGetCaptureInfo(stream, cuda_status, id, NULL, NULL, NULL);
#endif
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode)
{
    return (hipError_t)cudaThreadExchangeStreamCaptureMode((enum cudaStreamCaptureMode *)mode);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags)
{
    return (hipError_t)cudaGraphInstantiateWithFlags(executable, graph, flags);
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
{
    return (hipError_t)cudaGraphLaunch(executable, stream);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable)
{
    return (hipError_t)cudaGraphExecDestroy(executable);
}

hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return (hipError_t)cudaGraphDestroy(graph);
}
