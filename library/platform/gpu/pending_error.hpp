// CUB and rocPRIM learn of a failed launch from the thread's last error. They would take one that
// the program has left pending for their own, and clear it.
#pragma once

#include <hip/hip_runtime_api.h>

#include <pthread.h>

// Returns work(), which calls one of them. If an error is pending, the work runs on a new thread,
// which has none. That cannot reach this thread's own stream, and there the error is cleared.
template <class Work>
hipError_t past_pending_error(hipStream_t stream, Work work)
{
    if (hipPeekAtLastError() == hipSuccess) return work();
    struct Errand {
        Work &work;
        int device;
        hipError_t error;
    } errand{work, 0, hipSuccess};
    const auto run = [](void *data) -> void * {
        Errand &own = *static_cast<Errand *>(data);
        own.error = hipSetDevice(own.device);
        if (own.error == hipSuccess) own.error = own.work();
        return nullptr;
    };
    pthread_t thread;
    if (stream != hipStreamPerThread && hipGetDevice(&errand.device) == hipSuccess &&
        pthread_create(&thread, nullptr, run, &errand) == 0) {
        pthread_join(thread, nullptr);
        return errand.error;
    }
    static_cast<void>(hipGetLastError());
    return work();
}
