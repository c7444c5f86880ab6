/* HIP's devices and errors over CUDA's. Error codes, flags and modes have the same values in both,
 * here and in the other runtime_ files, so most calls only change their name. */
#include "runtime/backend.h"

#include <cuda_runtime_api.h>

#include <stdio.h>
#include <string.h>

/* A failure that CUDA has not seen. Its own stay with it, for HIP and CUDA calls to find alike. */
static _Thread_local hipError_t own_error;

hipError_t runtime_report(hipError_t error)
{
    if (error) own_error = error;
    return error;
}

hipError_t hipPeekAtLastError(void)
{
    const hipError_t error = (hipError_t)cudaPeekAtLastError();
    return error ? error : own_error;
}

hipError_t hipGetLastError(void)
{
    const hipError_t own = own_error;
    own_error = hipSuccess;
    const hipError_t error = (hipError_t)cudaGetLastError();
    return error ? error : own;
}

hipError_t hipInit(unsigned flags)
{
    int count = 0;
    return flags ? runtime_report(hipErrorInvalidValue) : hipGetDeviceCount(&count);
}

hipError_t hipGetDeviceCount(int *count)
{
    return (hipError_t)cudaGetDeviceCount(count);
}

hipError_t hipGetDevice(int *device)
{
    return (hipError_t)cudaGetDevice(device);
}

hipError_t hipSetDevice(int device)
{
    return (hipError_t)cudaSetDevice(device);
}

hipError_t hipGetDeviceFlags(unsigned *flags)
{
    return (hipError_t)cudaGetDeviceFlags(flags);
}

hipError_t hipSetDeviceFlags(unsigned flags)
{
    return (hipError_t)cudaSetDeviceFlags(flags);
}

hipError_t hipDeviceSynchronize(void)
{
    return (hipError_t)cudaDeviceSynchronize();
}

hipError_t hipDeviceReset(void)
{
    return (hipError_t)cudaDeviceReset();
}

hipError_t runtime_identify_device(hipDeviceProp_t *properties, int device)
{
    struct cudaDeviceProp cuda;
    const cudaError_t error = cudaGetDeviceProperties(&cuda, device);
    if (error) return (hipError_t)error;
    properties->totalGlobalMem = cuda.totalGlobalMem;
    memcpy(properties->name, cuda.name, sizeof properties->name);
    memcpy(&properties->uuid, &cuda.uuid, sizeof properties->uuid);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "sm_%d%d", cuda.major,
             cuda.minor);
    return hipSuccess;
}

enum {
    ALWAYS_ZERO = 0, /* no attribute of CUDA's has this number */
    UNKNOWN_ATTRIBUTE = -1
};

static int cuda_attribute(hipDeviceAttribute_t attribute)
{
    switch (attribute) {
    case hipDeviceAttributeEccEnabled: return cudaDevAttrEccEnabled;
    case hipDeviceAttributeAccessPolicyMaxWindowSize: return cudaDevAttrMaxAccessPolicyWindowSize;
    case hipDeviceAttributeAsyncEngineCount: return cudaDevAttrAsyncEngineCount;
    case hipDeviceAttributeCanMapHostMemory: return cudaDevAttrCanMapHostMemory;
    case hipDeviceAttributeCanUseHostPointerForRegisteredMem:
        return cudaDevAttrCanUseHostPointerForRegisteredMem;
    case hipDeviceAttributeClockRate: return cudaDevAttrClockRate;
    case hipDeviceAttributeComputeMode: return cudaDevAttrComputeMode;
    case hipDeviceAttributeComputePreemptionSupported: return cudaDevAttrComputePreemptionSupported;
    case hipDeviceAttributeConcurrentKernels: return cudaDevAttrConcurrentKernels;
    case hipDeviceAttributeConcurrentManagedAccess: return cudaDevAttrConcurrentManagedAccess;
    case hipDeviceAttributeCooperativeLaunch: return cudaDevAttrCooperativeLaunch;
    case hipDeviceAttributeDeviceOverlap: return cudaDevAttrGpuOverlap;
    case hipDeviceAttributeDirectManagedMemAccessFromHost:
        return cudaDevAttrDirectManagedMemAccessFromHost;
    case hipDeviceAttributeGlobalL1CacheSupported: return cudaDevAttrGlobalL1CacheSupported;
    case hipDeviceAttributeHostNativeAtomicSupported: return cudaDevAttrHostNativeAtomicSupported;
    case hipDeviceAttributeIntegrated: return cudaDevAttrIntegrated;
    case hipDeviceAttributeIsMultiGpuBoard: return cudaDevAttrIsMultiGpuBoard;
    case hipDeviceAttributeKernelExecTimeout: return cudaDevAttrKernelExecTimeout;
    case hipDeviceAttributeL2CacheSize: return cudaDevAttrL2CacheSize;
    case hipDeviceAttributeLocalL1CacheSupported: return cudaDevAttrLocalL1CacheSupported;
    case hipDeviceAttributeComputeCapabilityMajor: return cudaDevAttrComputeCapabilityMajor;
    case hipDeviceAttributeManagedMemory: return cudaDevAttrManagedMemory;
    case hipDeviceAttributeMaxBlocksPerMultiProcessor: return cudaDevAttrMaxBlocksPerMultiprocessor;
    case hipDeviceAttributeMaxBlockDimX: return cudaDevAttrMaxBlockDimX;
    case hipDeviceAttributeMaxBlockDimY: return cudaDevAttrMaxBlockDimY;
    case hipDeviceAttributeMaxBlockDimZ: return cudaDevAttrMaxBlockDimZ;
    case hipDeviceAttributeMaxGridDimX: return cudaDevAttrMaxGridDimX;
    case hipDeviceAttributeMaxGridDimY: return cudaDevAttrMaxGridDimY;
    case hipDeviceAttributeMaxGridDimZ: return cudaDevAttrMaxGridDimZ;
    case hipDeviceAttributeMaxThreadsPerBlock: return cudaDevAttrMaxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor:
        return cudaDevAttrMaxThreadsPerMultiProcessor;
    case hipDeviceAttributeMaxPitch: return cudaDevAttrMaxPitch;
    case hipDeviceAttributeMemoryBusWidth: return cudaDevAttrGlobalMemoryBusWidth;
    case hipDeviceAttributeMemoryClockRate: return cudaDevAttrMemoryClockRate;
    case hipDeviceAttributeComputeCapabilityMinor: return cudaDevAttrComputeCapabilityMinor;
    case hipDeviceAttributeMultiGpuBoardGroupID: return cudaDevAttrMultiGpuBoardGroupID;
    case hipDeviceAttributeMultiprocessorCount: return cudaDevAttrMultiProcessorCount;
    case hipDeviceAttributePageableMemoryAccess: return cudaDevAttrPageableMemoryAccess;
    case hipDeviceAttributePageableMemoryAccessUsesHostPageTables:
        return cudaDevAttrPageableMemoryAccessUsesHostPageTables;
    case hipDeviceAttributePciBusId: return cudaDevAttrPciBusId;
    case hipDeviceAttributePciDeviceId: return cudaDevAttrPciDeviceId;
    case hipDeviceAttributePciDomainId: return cudaDevAttrPciDomainId;
    case hipDeviceAttributePersistingL2CacheMaxSize: return cudaDevAttrMaxPersistingL2CacheSize;
    case hipDeviceAttributeMaxRegistersPerBlock: return cudaDevAttrMaxRegistersPerBlock;
    case hipDeviceAttributeMaxRegistersPerMultiprocessor:
        return cudaDevAttrMaxRegistersPerMultiprocessor;
    case hipDeviceAttributeReservedSharedMemPerBlock:
        return cudaDevAttrReservedSharedMemoryPerBlock;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return cudaDevAttrMaxSharedMemoryPerBlock;
    case hipDeviceAttributeSharedMemPerBlockOptin: return cudaDevAttrMaxSharedMemoryPerBlockOptin;
    case hipDeviceAttributeSharedMemPerMultiprocessor:
        return cudaDevAttrMaxSharedMemoryPerMultiprocessor;
    case hipDeviceAttributeSingleToDoublePrecisionPerfRatio:
        return cudaDevAttrSingleToDoublePrecisionPerfRatio;
    case hipDeviceAttributeStreamPrioritiesSupported: return cudaDevAttrStreamPrioritiesSupported;
    case hipDeviceAttributeTccDriver: return cudaDevAttrTccDriver;
    case hipDeviceAttributeTextureAlignment: return cudaDevAttrTextureAlignment;
    case hipDeviceAttributeTexturePitchAlignment: return cudaDevAttrTexturePitchAlignment;
    case hipDeviceAttributeTotalConstantMemory: return cudaDevAttrTotalConstantMemory;
    case hipDeviceAttributeUnifiedAddressing: return cudaDevAttrUnifiedAddressing;
    case hipDeviceAttributeWarpSize: return cudaDevAttrWarpSize;
    case hipDeviceAttributeMemoryPoolsSupported: return cudaDevAttrMemoryPoolsSupported;
    case hipDeviceAttributeHostRegisterSupported: return cudaDevAttrHostRegisterSupported;
    case hipDeviceAttributeClockInstructionRate: return cudaDevAttrClockRate;
    case hipDeviceAttributeMaxSharedMemoryPerMultiprocessor:
        return cudaDevAttrMaxSharedMemoryPerMultiprocessor;
    case hipDeviceAttributePhysicalMultiProcessorCount: return cudaDevAttrMultiProcessorCount;
    case hipDeviceAttributeCooperativeMultiDeviceLaunch:
    case hipDeviceAttributeVirtualMemoryManagementSupported:
    case hipDeviceAttributeIsLargeBar:
    case hipDeviceAttributeAsicRevision:
    case hipDeviceAttributeCanUseStreamWaitValue:
    case hipDeviceAttributeImageSupport: return ALWAYS_ZERO;
    }
    return UNKNOWN_ATTRIBUTE;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device)
{
    const int name = cuda_attribute(attribute);
    if (name == UNKNOWN_ATTRIBUTE) return runtime_report(hipErrorInvalidValue);
    if (name != ALWAYS_ZERO)
        return (hipError_t)cudaDeviceGetAttribute(value, (enum cudaDeviceAttr)name, device);
    const hipError_t error = hipDeviceGet(&device, device);
    return error ? error : runtime_answer(value, 0);
}

hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit)
{
    size_t free_bytes = 0;
    if (!value) return runtime_report(hipErrorInvalidValue);
    if (limit == hipLimitMallocHeapSize) return hipMemGetInfo(&free_bytes, value);
    return (hipError_t)cudaDeviceGetLimit(value, (enum cudaLimit)limit);
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value)
{
    return (hipError_t)cudaDeviceSetLimit((enum cudaLimit)limit, value);
}

hipError_t hipDeviceCanAccessPeer(int *can_access, int device, int peer)
{
    return (hipError_t)cudaDeviceCanAccessPeer(can_access, device, peer);
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags)
{
    return (hipError_t)cudaDeviceEnablePeerAccess(peer, flags);
}

hipError_t hipDeviceDisablePeerAccess(int peer)
{
    return (hipError_t)cudaDeviceDisablePeerAccess(peer);
}
