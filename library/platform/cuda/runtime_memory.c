/* HIP's memory functions over CUDA's. */
#include "runtime/backend.h"

#include <cuda_runtime_api.h>

hipError_t hipMalloc(void **memory, size_t bytes)
{
    return (hipError_t)cudaMalloc(memory, bytes);
}

hipError_t hipMallocManaged(void **memory, size_t bytes, unsigned flags)
{
    return (hipError_t)cudaMallocManaged(memory, bytes, flags);
}

hipError_t hipHostMalloc(void **memory, size_t bytes, unsigned flags)
{
    const unsigned amd_hints =
        hipHostMallocNumaUser | hipHostMallocCoherent | hipHostMallocNonCoherent;
    return (hipError_t)cudaHostAlloc(memory, bytes, flags & ~amd_hints);
}

hipError_t hipMallocAsync(void **memory, size_t bytes, hipStream_t stream)
{
    return (hipError_t)cudaMallocAsync(memory, bytes, stream);
}

hipError_t hipFree(void *memory)
{
    struct cudaPointerAttributes where;
    const bool is_pinned = memory && cudaPointerGetAttributes(&where, memory) == cudaSuccess &&
                           where.type == cudaMemoryTypeHost;
    return (hipError_t)(is_pinned ? cudaFreeHost(memory) : cudaFree(memory));
}

hipError_t hipFreeAsync(void *memory, hipStream_t stream)
{
    return (hipError_t)cudaFreeAsync(memory, stream);
}

hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes)
{
    size_t unwanted = 0;
    return (hipError_t)cudaMemGetInfo(free_bytes ? free_bytes : &unwanted,
                                      total_bytes ? total_bytes : &unwanted);
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties)
{
    if (!properties) return runtime_report(hipErrorInvalidValue);
    const struct cudaMemPoolProps cuda = {
        .allocType = cudaMemAllocationTypePinned,
        .location = {.type = cudaMemLocationTypeDevice, .id = properties->location.id},
        .maxSize = properties->maxSize,
    };
    return (hipError_t)cudaMemPoolCreate(pool, &cuda);
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool)
{
    return (hipError_t)cudaMemPoolDestroy(pool);
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device)
{
    return (hipError_t)cudaDeviceGetDefaultMemPool(pool, device);
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value)
{
    return (hipError_t)cudaMemPoolGetAttribute(pool, (enum cudaMemPoolAttr)attribute, value);
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value)
{
    return (hipError_t)cudaMemPoolSetAttribute(pool, (enum cudaMemPoolAttr)attribute, value);
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep)
{
    return (hipError_t)cudaMemPoolTrimTo(pool, bytes_to_keep);
}

hipError_t hipMallocFromPoolAsync(void **memory, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream)
{
    return (hipError_t)cudaMallocFromPoolAsync(memory, bytes, pool, stream);
}

hipError_t runtime_find_pointer(hipPointerAttribute_t *attributes, const void *pointer)
{
    struct cudaPointerAttributes cuda = {.type = cudaMemoryTypeUnregistered};
    const cudaError_t error = pointer ? cudaPointerGetAttributes(&cuda, pointer) : cudaSuccess;
    *attributes = (hipPointerAttribute_t){.device = hipInvalidDeviceId};
    if (error || cuda.type == cudaMemoryTypeUnregistered) return (hipError_t)error;
    *attributes = (hipPointerAttribute_t){
        .type = (hipMemoryType)cuda.type,
        .device = cuda.device,
        .devicePointer = cuda.devicePointer,
        .hostPointer = cuda.hostPointer,
        .isManaged = cuda.type == cudaMemoryTypeManaged,
    };
    return hipSuccess;
}

hipError_t hipHostGetFlags(unsigned *flags, void *memory)
{
    return (hipError_t)cudaHostGetFlags(flags, memory);
}

hipError_t hipHostRegister(void *memory, size_t bytes, unsigned flags)
{
    return (hipError_t)cudaHostRegister(memory, bytes, flags);
}

hipError_t hipHostUnregister(void *memory)
{
    return (hipError_t)cudaHostUnregister(memory);
}

#if CUDART_VERSION >= 13000
static struct cudaMemLocation location_of(int device)
{
    if (device == hipCpuDeviceId) return (struct cudaMemLocation){.type = cudaMemLocationTypeHost};
    return (struct cudaMemLocation){.type = cudaMemLocationTypeDevice, .id = device};
}
#endif

hipError_t hipMemPrefetchAsync(const void *memory, size_t bytes, int device, hipStream_t stream)
{
#if CUDART_VERSION >= 13000
    return (hipError_t)cudaMemPrefetchAsync(memory, bytes, location_of(device), 0, stream);
#else
    return (hipError_t)cudaMemPrefetchAsync(memory, bytes, device, stream);
#endif
}

hipError_t hipMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice, int device)
{
    if (advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain)
        return hipSuccess;
    const enum cudaMemoryAdvise cuda_advice = (enum cudaMemoryAdvise)advice;
#if CUDART_VERSION >= 13000
    return (hipError_t)cudaMemAdvise(memory, bytes, cuda_advice, location_of(device));
#else
    return (hipError_t)cudaMemAdvise(memory, bytes, cuda_advice, device);
#endif
}

/* ROCm goes by the pointers, so programs get away with the wrong kind. CUDA refuses what is none.
 */
static enum cudaMemcpyKind direction(hipMemcpyKind kind)
{
    return is_copy_kind(kind) ? cudaMemcpyDefault : (enum cudaMemcpyKind)kind;
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind)
{
    return (hipError_t)cudaMemcpy(to, from, bytes, direction(kind));
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream)
{
    return (hipError_t)cudaMemcpyAsync(to, from, bytes, direction(kind), stream);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind)
{
    return (hipError_t)cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height, direction(kind));
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)
{
    return (hipError_t)cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height,
                                         direction(kind), stream);
}

hipError_t hipMemset(void *to, int byte, size_t bytes)
{
    return (hipError_t)cudaMemset(to, byte, bytes);
}

hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream)
{
    return (hipError_t)cudaMemsetAsync(to, byte, bytes, stream);
}

hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height)
{
    return (hipError_t)cudaMemset2D(to, pitch, byte, width, height);
}

hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                            hipStream_t stream)
{
    return (hipError_t)cudaMemset2DAsync(to, pitch, byte, width, height, stream);
}
