/* The two queries whose answers have another form for programs built against ROCm 5. */
#define _GNU_SOURCE /* for dl_iterate_phdr */
#include "backend.h"

#include <hip/hip_deprecated.h>

#include <link.h>
#include <stdatomic.h>
#include <string.h>

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *properties, int device)
{
    if (!properties) return runtime_report(hipErrorInvalidValue);
    hipDeviceProp_t now;
    const hipError_t error = hipGetDeviceProperties(&now, device);
    if (error) return error;
    *properties = (hipDeviceProp_tR0000){
        .totalGlobalMem = now.totalGlobalMem,
        .sharedMemPerBlock = now.sharedMemPerBlock,
        .regsPerBlock = now.regsPerBlock,
        .warpSize = now.warpSize,
        .maxThreadsPerBlock = now.maxThreadsPerBlock,
        .clockRate = now.clockRate,
        .memoryClockRate = now.memoryClockRate,
        .memoryBusWidth = now.memoryBusWidth,
        .totalConstMem = now.totalConstMem,
        .major = now.major,
        .minor = now.minor,
        .multiProcessorCount = now.multiProcessorCount,
        .l2CacheSize = now.l2CacheSize,
        .maxThreadsPerMultiProcessor = now.maxThreadsPerMultiProcessor,
        .computeMode = now.computeMode,
        .clockInstructionRate = now.clockInstructionRate,
        .arch = now.arch,
        .concurrentKernels = now.concurrentKernels,
        .pciDomainID = now.pciDomainID,
        .pciBusID = now.pciBusID,
        .pciDeviceID = now.pciDeviceID,
        .maxSharedMemoryPerMultiProcessor = now.maxSharedMemoryPerMultiProcessor,
        .isMultiGpuBoard = now.isMultiGpuBoard,
        .canMapHostMemory = now.canMapHostMemory,
        .integrated = now.integrated,
        .cooperativeLaunch = now.cooperativeLaunch,
        .memPitch = now.memPitch,
        .textureAlignment = now.textureAlignment,
        .texturePitchAlignment = now.texturePitchAlignment,
        .kernelExecTimeoutEnabled = now.kernelExecTimeoutEnabled,
        .ECCEnabled = now.ECCEnabled,
        .tccDriver = now.tccDriver,
        .managedMemory = now.managedMemory,
        .directManagedMemAccessFromHost = now.directManagedMemAccessFromHost,
        .concurrentManagedAccess = now.concurrentManagedAccess,
        .pageableMemoryAccess = now.pageableMemoryAccess,
        .pageableMemoryAccessUsesHostPageTables = now.pageableMemoryAccessUsesHostPageTables,
    };
    memcpy(properties->name, now.name, sizeof now.name);
    memcpy(properties->gcnArchName, now.gcnArchName, sizeof now.gcnArchName);
    memcpy(properties->maxThreadsDim, now.maxThreadsDim, sizeof now.maxThreadsDim);
    memcpy(properties->maxGridSize, now.maxGridSize, sizeof now.maxGridSize);
    return hipSuccess;
}

#undef hipGetDeviceProperties
__attribute__((visibility("default"), alias("hipGetDevicePropertiesR0000"))) hipError_t
hipGetDeviceProperties(hipDeviceProp_tR0000 *properties, int device);

static int is_of_rocm5(struct dl_phdr_info *library, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    return strstr(library->dlpi_name, "/libamdhip64.so.5") != NULL;
}

/* ROCm 6 renumbered hipMemoryType, but kept the function's symbol and version. Only the library
 * that the program has asked the loader for tells which numbers it expects. */
static bool expects_rocm5(void)
{
    static atomic_int known = -1;
    if (known < 0) known = dl_iterate_phdr(is_of_rocm5, NULL);
    return known;
}

enum {
    ROCM5_HOST_MEMORY = 0,
    ROCM5_DEVICE_MEMORY = 1,
    ROCM5_MANAGED_MEMORY = 4
};

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer)
{
    if (!attributes) return runtime_report(hipErrorInvalidValue);
    const hipError_t error = runtime_find_pointer(attributes, pointer);
    if (error || !expects_rocm5()) return error;
    switch (attributes->type) {
    case hipMemoryTypeHost: attributes->type = (hipMemoryType)ROCM5_HOST_MEMORY; break;
    case hipMemoryTypeDevice: attributes->type = (hipMemoryType)ROCM5_DEVICE_MEMORY; break;
    case hipMemoryTypeManaged: attributes->type = (hipMemoryType)ROCM5_MANAGED_MEMORY; break;
    default: return runtime_report(hipErrorInvalidValue);
    }
    return hipSuccess;
}
