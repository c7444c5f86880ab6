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

/* A number that no other capture has, or 0 if the stream is not capturing. */
__attribute__((visibility("default"))) uint64_t hipExtGetCaptureId(hipStream_t stream);

/* Has the function called when the graph that the stream is capturing is no longer used. */
__attribute__((visibility("default"))) hipError_t hipExtCallWhenGraphIsGone(hipStream_t stream,
                                                                            hipHostFn_t function,
                                                                            void *data);

#ifdef __cplusplus
}
#endif
