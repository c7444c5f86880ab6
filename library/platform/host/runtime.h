/* What the host's HIP runtime offers the library beyond HIP. */
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef hipError_t (*hipExtHostTask_t)(const void *arguments);

/* Runs the task at once or, if the stream is capturing, records it with a copy of its arguments. */
__attribute__((visibility("default"))) hipError_t hipExtLaunchHostTask(hipStream_t stream,
                                                                       hipExtHostTask_t task,
                                                                       const void *arguments,
                                                                       size_t bytes);

/* The rest is shared by the runtime's own files. */

/* Makes a failure the thread's last error, and passes it on. */
hipError_t host_report(hipError_t error);

/* Frees the memory now or, if the stream is capturing, when the graph is no longer used. */
hipError_t host_free_in_order(hipStream_t stream, void *memory);

#ifdef __cplusplus
}
#endif
