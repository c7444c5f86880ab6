/* The CPU as HIP's one device, and the last error. */
#include "runtime.h"

#include <limits.h>
#include <omp.h>
#include <stdio.h>
#include <sys/sysinfo.h>

static _Thread_local hipError_t last_error;

hipError_t host_report(hipError_t error)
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

static hipError_t answer(int *to, int value)
{
    if (!to) return host_report(hipErrorInvalidValue);
    *to = value;
    return hipSuccess;
}

hipError_t hipGetDeviceCount(int *count)
{
    return answer(count, 1);
}

hipError_t hipGetDevice(int *device)
{
    return answer(device, 0);
}

hipError_t hipSetDevice(int device)
{
    return host_report(device == 0 ? hipSuccess : hipErrorInvalidDevice);
}

hipError_t hipDeviceSynchronize(void)
{
    return hipSuccess;
}

hipError_t hipDeviceReset(void)
{
    return hipSuccess;
}

hipError_t hipMemGetInfo(size_t *free_bytes, size_t *total_bytes)
{
    struct sysinfo system;
    if (sysinfo(&system) != 0) return host_report(hipErrorUnknown);
    if (free_bytes) *free_bytes = (size_t)system.freeram * system.mem_unit;
    if (total_bytes) *total_bytes = (size_t)system.totalram * system.mem_unit;
    return hipSuccess;
}

/* A CPU has none of these limits, but programs size their work by them and expect a GPU's. */
enum {
    WARP_SIZE = 32,
    BLOCK_THREADS = 1024,
    BLOCK_MEMORY = 64 * 1024
};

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

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device)
{
    if (!properties) return host_report(hipErrorInvalidValue);
    if (device != 0) return host_report(hipErrorInvalidDevice);
    *properties = (hipDeviceProp_t){
        .name = "CPU",
        .gcnArchName = "host",
        .sharedMemPerBlock = BLOCK_MEMORY,
        .warpSize = WARP_SIZE,
        .maxThreadsPerBlock = BLOCK_THREADS,
        .maxThreadsDim = {BLOCK_THREADS, BLOCK_THREADS, BLOCK_THREADS},
        .maxGridSize = {INT_MAX, INT_MAX, INT_MAX},
        .multiProcessorCount = omp_get_max_threads(),
        .managedMemory = 1,
    };
    read_processor_name(properties->name);
    return hipMemGetInfo(NULL, &properties->totalGlobalMem);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device)
{
    if (device != 0) return host_report(hipErrorInvalidDevice);
    switch (attribute) {
    case hipDeviceAttributeManagedMemory:
    case hipDeviceAttributeMemoryPoolsSupported: return answer(value, 1);
    case hipDeviceAttributeMaxThreadsPerBlock: return answer(value, BLOCK_THREADS);
    case hipDeviceAttributeMultiprocessorCount: return answer(value, omp_get_max_threads());
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return answer(value, BLOCK_MEMORY);
    case hipDeviceAttributeWarpSize: return answer(value, WARP_SIZE);
    }
    return host_report(hipErrorInvalidValue);
}
