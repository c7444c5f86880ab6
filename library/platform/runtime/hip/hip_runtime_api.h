/** \file
 *  \brief The part of HIP's runtime that sparse programs need, for machines without ROCm.
 *
 *  Names, values, layouts and signatures are HIP's. On NVIDIA GPUs each call goes to its CUDA
 *  namesake, and a stream, event or graph is CUDA's own object. On CPUs any pointer is a device
 *  pointer, and a stream runs work at once, or records it while capturing. */
#ifndef ROCSPARSE_HIP_RUNTIME_API_H
#define ROCSPARSE_HIP_RUNTIME_API_H

#include "device_types.h"
#include "driver_types.h"
#include "library_types.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

#pragma GCC visibility push(default)
#ifdef __cplusplus
#define HIP_DEFAULT(value) = value
extern "C" {
#else
#define HIP_DEFAULT(value)
#endif

/* Errors. A thread's last error stays until it is taken, whatever succeeds after it. */

hipError_t hipGetLastError(void);
hipError_t hipPeekAtLastError(void);
const char *hipGetErrorName(hipError_t error);
const char *hipGetErrorString(hipError_t error);

/* Devices */

hipError_t hipInit(unsigned flags);
hipError_t hipRuntimeGetVersion(int *version);
hipError_t hipDriverGetVersion(int *version);
hipError_t hipGetDeviceCount(int *count);
hipError_t hipGetDevice(int *device);
hipError_t hipSetDevice(int device);
hipError_t hipGetDeviceFlags(unsigned *flags);
hipError_t hipSetDeviceFlags(unsigned flags);
hipError_t hipDeviceSynchronize(void);
hipError_t hipDeviceReset(void);

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device);
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device);
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal);
hipError_t hipDeviceGetName(char *name, int length, hipDevice_t device);
hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device);
hipError_t hipDeviceGetPCIBusId(char *id, int length, int device);
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device);
hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device);

/** As in ROCm, hipLimitMallocHeapSize reads as all of the device's memory. */
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit);
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value);

hipError_t hipDeviceCanAccessPeer(int *can_access, int device, int peer);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags);
hipError_t hipDeviceDisablePeerAccess(int peer);

/* Streams and events */

hipError_t hipStreamCreate(hipStream_t *stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority);
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags);
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags HIP_DEFAULT(0));
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data,
                                unsigned flags);

hipError_t hipEventCreate(hipEvent_t *event);
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop);

/* Capture and graphs */

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id);
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode);
hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                               hipGraphNode_t *error_node, char *log, size_t log_size);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable);
hipError_t hipGraphDestroy(hipGraph_t graph);

/* Allocation. hipFree takes the memory of any of these. */

hipError_t hipMalloc(void **memory, size_t bytes);
hipError_t hipMallocPitch(void **memory, size_t *pitch, size_t width, size_t height);
hipError_t hipMallocManaged(void **memory, size_t bytes,
                            unsigned flags HIP_DEFAULT(hipMemAttachGlobal));
hipError_t hipHostMalloc(void **memory, size_t bytes,
                         unsigned flags HIP_DEFAULT(hipHostMallocDefault));
hipError_t hipHostAlloc(void **memory, size_t bytes, unsigned flags);
hipError_t hipMallocHost(void **memory, size_t bytes);
hipError_t hipMallocAsync(void **memory, size_t bytes, hipStream_t stream);
hipError_t hipFree(void *memory);
hipError_t hipHostFree(void *memory);
hipError_t hipFreeHost(void *memory);
hipError_t hipFreeAsync(void *memory, hipStream_t stream);
hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes);

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties);
hipError_t hipMemPoolDestroy(hipMemPool_t pool);
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device);
hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value);
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value);
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep);
hipError_t hipMallocFromPoolAsync(void **memory, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream);

/* Where memory is */

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer);
hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer);
hipError_t hipHostRegister(void *memory, size_t bytes, unsigned flags);
hipError_t hipHostUnregister(void *memory);
hipError_t hipHostGetDevicePointer(void **device_pointer, void *memory, unsigned flags);
hipError_t hipHostGetFlags(unsigned *flags, void *memory);
hipError_t hipMemPrefetchAsync(const void *memory, size_t bytes, int device,
                               hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice, int device);

/* Copies. As in ROCm, the pointers decide the direction, whatever the kind says. */

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream);
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t bytes);
hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes);
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes);
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void *from, size_t bytes,
                              hipStream_t stream);
hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                              hipStream_t stream);
hipError_t hipMemcpyPeer(void *to, int to_device, const void *from, int from_device, size_t bytes);
hipError_t hipMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device,
                              size_t bytes, hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind,
                            hipStream_t stream HIP_DEFAULT(NULL));

/* Fills */

hipError_t hipMemset(void *to, int byte, size_t bytes);
hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height);
hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                            hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count);
hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count,
                            hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count);
hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count,
                             hipStream_t stream HIP_DEFAULT(NULL));
hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count);
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count,
                             hipStream_t stream HIP_DEFAULT(NULL));

#undef HIP_DEFAULT
#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop

#ifdef __cplusplus
extern "C++" {

template <typename T>
hipError_t hipMalloc(T **memory, size_t bytes)
{
    return hipMalloc((void **)memory, bytes);
}

template <typename T>
hipError_t hipMallocPitch(T **memory, size_t *pitch, size_t width, size_t height)
{
    return hipMallocPitch((void **)memory, pitch, width, height);
}

template <typename T>
hipError_t hipMallocManaged(T **memory, size_t bytes, unsigned flags = hipMemAttachGlobal)
{
    return hipMallocManaged((void **)memory, bytes, flags);
}

template <typename T>
hipError_t hipHostMalloc(T **memory, size_t bytes, unsigned flags = hipHostMallocDefault)
{
    return hipHostMalloc((void **)memory, bytes, flags);
}

template <typename T>
hipError_t hipHostAlloc(T **memory, size_t bytes, unsigned flags = hipHostAllocDefault)
{
    return hipHostAlloc((void **)memory, bytes, flags);
}

template <typename T>
hipError_t hipMallocAsync(T **memory, size_t bytes, hipStream_t stream)
{
    return hipMallocAsync((void **)memory, bytes, stream);
}

template <typename T>
hipError_t hipMallocFromPoolAsync(T **memory, size_t bytes, hipMemPool_t pool, hipStream_t stream)
{
    return hipMallocFromPoolAsync((void **)memory, bytes, pool, stream);
}
}
#endif

#endif
