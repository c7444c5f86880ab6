#include "bench/bench.h"

#include <stdlib.h>

static int compare_times(const void *left, const void *right)
{
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

static timing time_repeats(int64_t repeats, void (*step)(void *), void *job)
{
    arena memory = {0};
    hipEvent_t *events = host_allocate(&memory, repeats + 1, sizeof(hipEvent_t));
    float *times = host_allocate(&memory, repeats, sizeof *times);
    for (int64_t i = 0; i <= repeats; ++i) {
        must_hip(hipEventCreate(&events[i]));
    }
    step(job);
    step(job);
    for (int64_t i = 0; i < repeats; ++i) {
        must_hip(hipEventRecord(events[i], NULL));
        step(job);
    }
    must_hip(hipEventRecord(events[repeats], NULL));
    must_hip(hipEventSynchronize(events[repeats]));

    double total = 0;
    for (int64_t i = 0; i < repeats; ++i) {
        must_hip(hipEventElapsedTime(&times[i], events[i], events[i + 1]));
        must_hip(hipEventDestroy(events[i]));
        total += times[i];
    }
    must_hip(hipEventDestroy(events[repeats]));
    qsort(times, (size_t)repeats, sizeof *times, compare_times);
    const timing result = {total / (double)repeats,
                           (times[(repeats - 1) / 2] + times[repeats / 2]) / 2};
    arena_close(&memory);
    return result;
}

timing time_calls(const bench *b, void (*step)(void *), void *job)
{
    return time_repeats(option_integer(b->options, "iters"), step, job);
}

bool offer_peer_time(bench *b, timing time)
{
    if (b->peer_time.median > 0 && b->peer_time.median <= time.median) return false;
    b->peer_time = time;
    return true;
}

enum {
    COPY_BYTES = 1 << 29
};

static void copy_half_to_half(void *array)
{
    must_hip(hipMemcpyAsync((char *)array + COPY_BYTES, array, COPY_BYTES, hipMemcpyDeviceToDevice,
                            NULL));
}

double copy_bandwidth(void)
{
    static double measured;
    if (measured > 0) return measured;
    arena memory = {0};
    void *array = poisoned_buffer(&memory, 2 * (size_t)COPY_BYTES);
    measured = 2e3 * COPY_BYTES / time_repeats(9, copy_half_to_half, array).median;
    arena_close(&memory);
    return measured;
}
