/* Work on a device that need not be the thread's current one. */
#pragma once

#include <hip/hip_runtime_api.h>

/* Makes the device current, and gives the one that was. If that succeeds, leave it again. */
static inline hipError_t sp_enter_device(int device, int *previous)
{
    const hipError_t error = hipGetDevice(previous);
    return error || device == *previous ? error : hipSetDevice(device);
}

static inline void sp_leave_device(int device, int previous)
{
    if (device != previous) hipSetDevice(previous);
}
