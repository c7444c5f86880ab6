// CUB and rocPRIM learn of a failed launch from the thread's last error. They would take one that
// the program has left pending for their own, and clear it. So their work then runs on a new
// thread, which has none.
#pragma once

#include <hip/hip_runtime_api.h>

#include <pthread.h>

template <class Work>
hipError_t on_new_thread(hipStream_t stream, Work &work)
{
    struct Errand {
        Work &work;
        hipStream_t stream;
        int device;
        hipError_t error;
    } errand{work, stream, 0, hipSuccess};
    const auto run = [](void *data) -> void * {
        Errand &own = *static_cast<Errand *>(data);
        own.error = hipSetDevice(own.device);
        if (own.error == hipSuccess) own.error = own.work(own.stream);
        return nullptr;
    };
    pthread_t thread;
    if (hipGetDevice(&errand.device) == hipSuccess &&
        pthread_create(&thread, nullptr, run, &errand) == 0) {
        pthread_join(thread, nullptr);
        return errand.error;
    }
    static_cast<void>(hipGetLastError()); // with no room for a thread, the result matters more
    return work(stream);
}

// Has `later` wait for what `earlier` holds now. The host does not wait.
inline hipError_t order_streams(hipStream_t earlier, hipStream_t later)
{
    hipEvent_t event = nullptr;
    hipError_t error = hipEventCreateWithFlags(&event, hipEventDisableTiming);
    if (error != hipSuccess) return error;
    error = hipEventRecord(event, earlier);
    if (error == hipSuccess) error = hipStreamWaitEvent(later, event, 0);
    static_cast<void>(hipEventDestroy(event));
    return error;
}

// Another thread cannot name this thread's own stream, so it gets a branch of it.
template <class Work>
hipError_t on_new_thread_and_stream(Work &work)
{
    hipStream_t branch = nullptr;
    hipError_t error = hipStreamCreateWithFlags(&branch, hipStreamNonBlocking);
    if (error != hipSuccess) return error;
    error = order_streams(hipStreamPerThread, branch);
    if (error == hipSuccess) {
        error = on_new_thread(branch, work);
        const hipError_t joined = order_streams(branch, hipStreamPerThread);
        if (error == hipSuccess) error = joined;
    }
    static_cast<void>(hipStreamDestroy(branch));
    return error;
}

// Returns work(queue), which calls CUB or rocPRIM on a stream that keeps the order of this one.
template <class Work>
hipError_t past_pending_error(hipStream_t stream, Work work)
{
    if (hipPeekAtLastError() == hipSuccess) return work(stream);
    if (stream == hipStreamPerThread) return on_new_thread_and_stream(work);
    return on_new_thread(stream, work);
}
