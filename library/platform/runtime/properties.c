/* A device's properties, gathered from its attributes so that the two cannot disagree. */
#include "backend.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    hipDeviceAttribute_t attribute;
    size_t offset, bytes; /* of an int or a size_t in hipDeviceProp_t */
} property;

#define PLACE(field) offsetof(hipDeviceProp_t, field), sizeof((hipDeviceProp_t *)0)->field

static const property fields[] = {
    {hipDeviceAttributeEccEnabled, PLACE(ECCEnabled)},
    {hipDeviceAttributeAccessPolicyMaxWindowSize, PLACE(accessPolicyMaxWindowSize)},
    {hipDeviceAttributeAsyncEngineCount, PLACE(asyncEngineCount)},
    {hipDeviceAttributeCanMapHostMemory, PLACE(canMapHostMemory)},
    {hipDeviceAttributeCanUseHostPointerForRegisteredMem, PLACE(canUseHostPointerForRegisteredMem)},
    {hipDeviceAttributeClockRate, PLACE(clockRate)},
    {hipDeviceAttributeComputeMode, PLACE(computeMode)},
    {hipDeviceAttributeComputePreemptionSupported, PLACE(computePreemptionSupported)},
    {hipDeviceAttributeConcurrentKernels, PLACE(concurrentKernels)},
    {hipDeviceAttributeConcurrentManagedAccess, PLACE(concurrentManagedAccess)},
    {hipDeviceAttributeCooperativeLaunch, PLACE(cooperativeLaunch)},
    {hipDeviceAttributeDeviceOverlap, PLACE(deviceOverlap)},
    {hipDeviceAttributeDirectManagedMemAccessFromHost, PLACE(directManagedMemAccessFromHost)},
    {hipDeviceAttributeGlobalL1CacheSupported, PLACE(globalL1CacheSupported)},
    {hipDeviceAttributeHostNativeAtomicSupported, PLACE(hostNativeAtomicSupported)},
    {hipDeviceAttributeIntegrated, PLACE(integrated)},
    {hipDeviceAttributeIsMultiGpuBoard, PLACE(isMultiGpuBoard)},
    {hipDeviceAttributeKernelExecTimeout, PLACE(kernelExecTimeoutEnabled)},
    {hipDeviceAttributeL2CacheSize, PLACE(l2CacheSize)},
    {hipDeviceAttributeLocalL1CacheSupported, PLACE(localL1CacheSupported)},
    {hipDeviceAttributeComputeCapabilityMajor, PLACE(major)},
    {hipDeviceAttributeManagedMemory, PLACE(managedMemory)},
    {hipDeviceAttributeMaxBlocksPerMultiProcessor, PLACE(maxBlocksPerMultiProcessor)},
    {hipDeviceAttributeMaxBlockDimX, PLACE(maxThreadsDim[0])},
    {hipDeviceAttributeMaxBlockDimY, PLACE(maxThreadsDim[1])},
    {hipDeviceAttributeMaxBlockDimZ, PLACE(maxThreadsDim[2])},
    {hipDeviceAttributeMaxGridDimX, PLACE(maxGridSize[0])},
    {hipDeviceAttributeMaxGridDimY, PLACE(maxGridSize[1])},
    {hipDeviceAttributeMaxGridDimZ, PLACE(maxGridSize[2])},
    {hipDeviceAttributeMaxThreadsPerBlock, PLACE(maxThreadsPerBlock)},
    {hipDeviceAttributeMaxThreadsPerMultiProcessor, PLACE(maxThreadsPerMultiProcessor)},
    {hipDeviceAttributeMaxPitch, PLACE(memPitch)},
    {hipDeviceAttributeMemoryBusWidth, PLACE(memoryBusWidth)},
    {hipDeviceAttributeMemoryClockRate, PLACE(memoryClockRate)},
    {hipDeviceAttributeComputeCapabilityMinor, PLACE(minor)},
    {hipDeviceAttributeMultiGpuBoardGroupID, PLACE(multiGpuBoardGroupID)},
    {hipDeviceAttributeMultiprocessorCount, PLACE(multiProcessorCount)},
    {hipDeviceAttributePageableMemoryAccess, PLACE(pageableMemoryAccess)},
    {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
     PLACE(pageableMemoryAccessUsesHostPageTables)},
    {hipDeviceAttributePciBusId, PLACE(pciBusID)},
    {hipDeviceAttributePciDeviceId, PLACE(pciDeviceID)},
    {hipDeviceAttributePciDomainId, PLACE(pciDomainID)},
    {hipDeviceAttributePersistingL2CacheMaxSize, PLACE(persistingL2CacheMaxSize)},
    {hipDeviceAttributeMaxRegistersPerBlock, PLACE(regsPerBlock)},
    {hipDeviceAttributeMaxRegistersPerMultiprocessor, PLACE(regsPerMultiprocessor)},
    {hipDeviceAttributeReservedSharedMemPerBlock, PLACE(reservedSharedMemPerBlock)},
    {hipDeviceAttributeMaxSharedMemoryPerBlock, PLACE(sharedMemPerBlock)},
    {hipDeviceAttributeSharedMemPerBlockOptin, PLACE(sharedMemPerBlockOptin)},
    {hipDeviceAttributeSharedMemPerMultiprocessor, PLACE(sharedMemPerMultiprocessor)},
    {hipDeviceAttributeSingleToDoublePrecisionPerfRatio, PLACE(singleToDoublePrecisionPerfRatio)},
    {hipDeviceAttributeStreamPrioritiesSupported, PLACE(streamPrioritiesSupported)},
    {hipDeviceAttributeTccDriver, PLACE(tccDriver)},
    {hipDeviceAttributeTextureAlignment, PLACE(textureAlignment)},
    {hipDeviceAttributeTexturePitchAlignment, PLACE(texturePitchAlignment)},
    {hipDeviceAttributeTotalConstantMemory, PLACE(totalConstMem)},
    {hipDeviceAttributeUnifiedAddressing, PLACE(unifiedAddressing)},
    {hipDeviceAttributeWarpSize, PLACE(warpSize)},
    {hipDeviceAttributeMemoryPoolsSupported, PLACE(memoryPoolsSupported)},
    {hipDeviceAttributeHostRegisterSupported, PLACE(hostRegisterSupported)},
    {hipDeviceAttributeClockInstructionRate, PLACE(clockInstructionRate)},
    {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, PLACE(maxSharedMemoryPerMultiProcessor)},
};

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device)
{
    if (!properties) return runtime_report(hipErrorInvalidValue);
    *properties = (hipDeviceProp_t){.arch = {
                                        .hasGlobalInt32Atomics = 1,
                                        .hasGlobalInt64Atomics = 1,
                                        .hasFloatAtomicAdd = 1,
                                        .hasDoubles = 1,
                                    }};
    hipError_t error = runtime_identify_device(properties, device);
    for (size_t i = 0; i < sizeof fields / sizeof *fields && !error; ++i) {
        int narrow = 0;
        error = hipDeviceGetAttribute(&narrow, fields[i].attribute, device);
        const size_t wide = (size_t)narrow;
        const void *value = fields[i].bytes == sizeof wide ? (const void *)&wide : &narrow;
        memcpy((char *)properties + fields[i].offset, value, fields[i].bytes);
    }
    return error;
}

hipError_t hipDeviceGet(hipDevice_t *device, int ordinal)
{
    int count = 0;
    const hipError_t error = hipGetDeviceCount(&count);
    if (error) return error;
    if (ordinal < 0 || ordinal >= count) return runtime_report(hipErrorInvalidDevice);
    return runtime_answer(device, ordinal);
}

hipError_t hipDeviceGetName(char *name, int length, hipDevice_t device)
{
    if (!name || length <= 0) return runtime_report(hipErrorInvalidValue);
    hipDeviceProp_t properties;
    const hipError_t error = runtime_identify_device(&properties, device);
    if (!error) snprintf(name, (size_t)length, "%s", properties.name);
    return error;
}

hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device)
{
    if (!uuid) return runtime_report(hipErrorInvalidValue);
    hipDeviceProp_t properties;
    const hipError_t error = runtime_identify_device(&properties, device);
    if (!error) *uuid = properties.uuid;
    return error;
}

hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device)
{
    if (!bytes) return runtime_report(hipErrorInvalidValue);
    hipDeviceProp_t properties;
    const hipError_t error = runtime_identify_device(&properties, device);
    if (!error) *bytes = properties.totalGlobalMem;
    return error;
}

hipError_t hipDeviceGetPCIBusId(char *id, int length, int device)
{
    if (!id || length <= 0) return runtime_report(hipErrorInvalidValue);
    hipDeviceProp_t properties;
    const hipError_t error = hipGetDeviceProperties(&properties, device);
    if (error) return error;
    const int needed =
        snprintf(id, (size_t)length, "%04x:%02x:%02x.0", (unsigned)properties.pciDomainID,
                 (unsigned)properties.pciBusID, (unsigned)properties.pciDeviceID);
    return runtime_report(needed < length ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device)
{
    const hipError_t error =
        hipDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
    if (error) return error;
    return hipDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

hipError_t hipRuntimeGetVersion(int *version)
{
    return runtime_answer(version, HIP_VERSION);
}

hipError_t hipDriverGetVersion(int *version)
{
    return runtime_answer(version, HIP_VERSION);
}
