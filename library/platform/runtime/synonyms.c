/* HIP's functions that are special cases of its others, on every platform. */
#include "backend.h"

#include <string.h>

hipError_t hipStreamCreate(hipStream_t *stream)
{
    return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags)
{
    return hipStreamCreateWithPriority(stream, flags, 0);
}

typedef struct {
    hipStreamCallback_t callback;
    hipStream_t stream;
    void *data;
} pending_callback;

static void call_back(void *record)
{
    const pending_callback pending = *(pending_callback *)record;
    free(record);
    pending.callback(pending.stream, hipSuccess, pending.data);
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data,
                                unsigned flags)
{
    if (!callback || flags) return runtime_report(hipErrorInvalidValue);
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    hipError_t error = hipStreamIsCapturing(stream, &capture);
    if (error) return error;
    if (capture != hipStreamCaptureStatusNone)
        return runtime_report(hipErrorStreamCaptureUnsupported);

    pending_callback *record = malloc(sizeof *record);
    if (!record) return runtime_report(hipErrorOutOfMemory);
    *record = (pending_callback){callback, stream, data};
    error = hipLaunchHostFunc(stream, call_back, record);
    if (error) free(record);
    return error;
}

hipError_t hipEventCreate(hipEvent_t *event)
{
    return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                               hipGraphNode_t *error_node, char *log, size_t log_size)
{
    if (error_node) *error_node = NULL;
    if (log && log_size > 0) log[0] = '\0';
    return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipMallocPitch(void **memory, size_t *pitch, size_t width, size_t height)
{
    const size_t alignment = 256;
    if (!pitch) return runtime_report(hipErrorInvalidValue);
    *pitch = (width + alignment - 1) / alignment * alignment;
    if (*pitch < width || (height && *pitch > SIZE_MAX / height))
        return runtime_report(hipErrorOutOfMemory);
    return hipMalloc(memory, *pitch * height);
}

hipError_t hipHostAlloc(void **memory, size_t bytes, unsigned flags)
{
    return hipHostMalloc(memory, bytes, flags);
}

hipError_t hipMallocHost(void **memory, size_t bytes)
{
    return hipHostMalloc(memory, bytes, hipHostMallocDefault);
}

hipError_t hipHostFree(void *memory)
{
    return hipFree(memory);
}

hipError_t hipFreeHost(void *memory)
{
    return hipFree(memory);
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer)
{
    hipPointerAttribute_t found;
    hipError_t error = runtime_find_pointer(&found, pointer);
    if (error) return error;
    if (!value || found.type == hipMemoryTypeUnregistered)
        return runtime_report(hipErrorInvalidValue);
    switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
        error = hipPointerGetAttributes(&found, pointer); /* in the program's numbering */
        *(hipMemoryType *)value = found.type;
        return error;
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
        *(void **)value = found.devicePointer;
        return hipSuccess;
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER: *(void **)value = found.hostPointer; return hipSuccess;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return runtime_answer(value, found.isManaged);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return runtime_answer(value, found.device);
    }
    return runtime_report(hipErrorInvalidValue);
}

hipError_t hipHostGetDevicePointer(void **device_pointer, void *memory, unsigned flags)
{
    hipPointerAttribute_t found;
    const hipError_t error = runtime_find_pointer(&found, memory);
    if (error) return error;
    if (!device_pointer || flags || !found.hostPointer || !found.devicePointer)
        return runtime_report(hipErrorInvalidValue);
    *device_pointer = found.devicePointer;
    return hipSuccess;
}

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream)
{
    const hipError_t error = hipMemcpyAsync(to, from, bytes, kind, stream);
    return error ? error : hipStreamSynchronize(stream);
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t bytes)
{
    return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes)
{
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes)
{
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes, hipStream_t stream)
{
    return hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, stream);
}

hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream)
{
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, stream);
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                              hipStream_t stream)
{
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

/* Addresses are unique among the devices, so a copy needs no more than that these exist. */
static hipError_t check_devices(int first, int second)
{
    hipDevice_t device = 0;
    const hipError_t error = hipDeviceGet(&device, first);
    return error ? error : hipDeviceGet(&device, second);
}

hipError_t hipMemcpyPeer(void *to, int to_device, const void *from, int from_device, size_t bytes)
{
    const hipError_t error = check_devices(to_device, from_device);
    return error ? error : hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device,
                              size_t bytes, hipStream_t stream)
{
    const hipError_t error = check_devices(to_device, from_device);
    return error ? error : hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

/* Unless a word's bytes are all alike, each of them is a column to fill. */
static hipError_t fill_words(char *to, const void *word, size_t width, size_t count,
                             hipStream_t stream)
{
    const unsigned char *bytes = word;
    if (memcmp(bytes, bytes + 1, width - 1) == 0 || !to)
        return hipMemsetAsync(to, bytes[0], width * count, stream);
    hipError_t error = hipSuccess;
    for (size_t column = 0; column < width && !error; ++column) {
        error = hipMemset2DAsync(to + column, width, bytes[column], 1, count, stream);
    }
    return error;
}

hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count,
                            hipStream_t stream)
{
    return hipMemsetAsync(to, value, count, stream);
}

hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count,
                             hipStream_t stream)
{
    return fill_words(to, &value, sizeof value, count, stream);
}

hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream)
{
    return fill_words(to, &value, sizeof value, count, stream);
}

/* The host may read the memory next, if it is pinned or managed. */
static hipError_t finish(hipError_t error)
{
    return error ? error : hipStreamSynchronize(NULL);
}

hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count)
{
    return finish(hipMemsetD8Async(to, value, count, NULL));
}

hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count)
{
    return finish(hipMemsetD16Async(to, value, count, NULL));
}

hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count)
{
    return finish(hipMemsetD32Async(to, value, count, NULL));
}
