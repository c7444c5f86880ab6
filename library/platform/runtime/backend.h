/* What each platform's half of the runtime gives the files of this folder, beside the HIP
 * functions that it defines. None of it is exported. */
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdbool.h>

/* Makes a failure the thread's last error, and passes it on. */
hipError_t runtime_report(hipError_t error);

/* Sets the properties that no attribute has: name, uuid, totalGlobalMem and gcnArchName. */
hipError_t runtime_identify_device(hipDeviceProp_t *properties, int device);

/* hipPointerGetAttributes, as ROCm 6 and 7 have it. */
hipError_t runtime_find_pointer(hipPointerAttribute_t *attributes, const void *pointer);

/* Stores the answer to a query. */
static inline hipError_t runtime_answer(int *to, int value)
{
    if (!to) return runtime_report(hipErrorInvalidValue);
    *to = value;
    return hipSuccess;
}

static inline bool is_copy_kind(hipMemcpyKind kind)
{
    return (unsigned)kind <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU;
}
