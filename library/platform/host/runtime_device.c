/* The CPU as HIP's one device, and the last error. */
#include "runtime.h"
#include "runtime/backend.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static _Thread_local hipError_t last_error;

hipError_t runtime_report(hipError_t error)
{
    if (error) last_error = error;
    return error;
}

hipError_t hipPeekAtLastError(void)
{
    return last_error;
}

hipError_t hipGetLastError(void)
{
    const hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}

static hipError_t check_device(int device)
{
    return runtime_report(device == 0 ? hipSuccess : hipErrorInvalidDevice);
}

hipError_t hipInit(unsigned flags)
{
    return runtime_report(flags ? hipErrorInvalidValue : hipSuccess);
}

hipError_t hipGetDeviceCount(int *count)
{
    return runtime_answer(count, 1);
}

hipError_t hipGetDevice(int *device)
{
    return runtime_answer(device, 0);
}

hipError_t hipSetDevice(int device)
{
    return check_device(device);
}

/* Flags and limits change nothing here, but a program gets back what it has set. */
static atomic_uint device_flags;
static atomic_size_t limits[] = {[hipLimitStackSize] = 1024, [hipLimitPrintfFifoSize] = 1 << 20};

hipError_t hipGetDeviceFlags(unsigned *flags)
{
    return runtime_answer((int *)flags, (int)device_flags);
}

hipError_t hipSetDeviceFlags(unsigned flags)
{
    const unsigned known = hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax;
    if (flags & ~known) return runtime_report(hipErrorInvalidValue);
    device_flags = flags;
    return hipSuccess;
}

hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit)
{
    if (!value) return runtime_report(hipErrorInvalidValue);
    if ((unsigned)limit > hipLimitMallocHeapSize) return runtime_report(hipErrorUnsupportedLimit);
    if (limit == hipLimitMallocHeapSize) return hipMemGetInfo(NULL, value);
    *value = limits[limit];
    return hipSuccess;
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value)
{
    if ((unsigned)limit > hipLimitMallocHeapSize) return runtime_report(hipErrorUnsupportedLimit);
    if (limit != hipLimitMallocHeapSize) limits[limit] = value;
    return hipSuccess;
}

/* A device is not its own peer, and there is no other. */
hipError_t hipDeviceCanAccessPeer(int *can_access, int device, int peer)
{
    if (device != 0 || peer != 0) return runtime_report(hipErrorInvalidDevice);
    return runtime_answer(can_access, 0);
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags)
{
    (void)peer;
    return runtime_report(flags ? hipErrorInvalidValue : hipErrorInvalidDevice);
}

hipError_t hipDeviceDisablePeerAccess(int peer)
{
    (void)peer;
    return runtime_report(hipErrorInvalidDevice);
}

hipError_t hipDeviceSynchronize(void)
{
    return hipSuccess;
}

hipError_t hipDeviceReset(void)
{
    return hipSuccess;
}

static void read_processor_name(char name[256])
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (!file) return;
    char line[512];
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "model name : %255[^\n]", name) == 1) break;
    }
    fclose(file);
}

hipError_t runtime_identify_device(hipDeviceProp_t *properties, int device)
{
    if (device != 0) return check_device(device);
    strcpy(properties->name, "CPU");
    read_processor_name(properties->name);
    strcpy(properties->gcnArchName, "host");
    properties->uuid = (hipUUID){"host"};
    return hipMemGetInfo(NULL, &properties->totalGlobalMem);
}

/* A CPU has none of these limits, but programs size their work by them and expect a GPU's. */
enum {
    WARP_SIZE = 32,
    BLOCK_THREADS = 1024,
    BLOCK_MEMORY = 64 * 1024,
    ALIGNMENT = 256
};

static int value_of(hipDeviceAttribute_t attribute)
{
    switch (attribute) {
    case hipDeviceAttributeMultiprocessorCount:
    case hipDeviceAttributePhysicalMultiProcessorCount: return omp_get_max_threads();
    case hipDeviceAttributeWarpSize: return WARP_SIZE;
    case hipDeviceAttributeMaxBlockDimX:
    case hipDeviceAttributeMaxBlockDimY:
    case hipDeviceAttributeMaxBlockDimZ:
    case hipDeviceAttributeMaxThreadsPerBlock:
    case hipDeviceAttributeMaxThreadsPerMultiProcessor: return BLOCK_THREADS;
    case hipDeviceAttributeMaxGridDimX:
    case hipDeviceAttributeMaxGridDimY:
    case hipDeviceAttributeMaxGridDimZ:
    case hipDeviceAttributeMaxPitch: return INT_MAX;
    case hipDeviceAttributeMaxRegistersPerBlock:
    case hipDeviceAttributeMaxRegistersPerMultiprocessor:
    case hipDeviceAttributeMaxSharedMemoryPerBlock:
    case hipDeviceAttributeMaxSharedMemoryPerMultiprocessor:
    case hipDeviceAttributeSharedMemPerBlockOptin:
    case hipDeviceAttributeSharedMemPerMultiprocessor:
    case hipDeviceAttributeTotalConstantMemory: return BLOCK_MEMORY;
    case hipDeviceAttributeTextureAlignment:
    case hipDeviceAttributeTexturePitchAlignment: return ALIGNMENT;
    case hipDeviceAttributeCanMapHostMemory:
    case hipDeviceAttributeCanUseHostPointerForRegisteredMem:
    case hipDeviceAttributeConcurrentManagedAccess:
    case hipDeviceAttributeDirectManagedMemAccessFromHost:
    case hipDeviceAttributeHostNativeAtomicSupported:
    case hipDeviceAttributeHostRegisterSupported:
    case hipDeviceAttributeIntegrated:
    case hipDeviceAttributeManagedMemory:
    case hipDeviceAttributeMaxBlocksPerMultiProcessor:
    case hipDeviceAttributeMemoryPoolsSupported:
    case hipDeviceAttributePageableMemoryAccess:
    case hipDeviceAttributePageableMemoryAccessUsesHostPageTables:
    case hipDeviceAttributeUnifiedAddressing: return 1;
    default: return 0;
    }
}

/* HIP numbers its attributes in two runs: those that CUDA has too, and AMD's own. */
static bool is_attribute(hipDeviceAttribute_t attribute)
{
    return (unsigned)attribute <= hipDeviceAttributeHostRegisterSupported ||
           (attribute >= hipDeviceAttributeClockInstructionRate &&
            attribute <= hipDeviceAttributePhysicalMultiProcessorCount);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device)
{
    if (device != 0) return check_device(device);
    if (!is_attribute(attribute)) return runtime_report(hipErrorInvalidValue);
    return runtime_answer(value, value_of(attribute));
}
