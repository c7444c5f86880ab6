/* What each platform provides as plain functions. Its device.hpp provides the rest. */
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* sums[i] = first + counts[0] + ... + counts[i - 1], for i from 0 to length, added in 64 bits.
 * Each array has 64-bit elements if it is wide, else 32-bit. They may be the same array. */
typedef struct {
    const void *counts;
    void *sums;
    bool counts_are_wide, sums_are_wide;
    int64_t length, first;
} sp_platform_scan_job;

/* With a null workspace, only sets workspace_bytes. */
hipError_t sp_platform_scan(hipStream_t stream, const sp_platform_scan_job *job, void *workspace,
                            size_t *workspace_bytes);

#ifdef __cplusplus
}
#endif
