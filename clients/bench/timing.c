#include "bench/bench.h"
#include "bench/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _OPENMP
#include <omp.h>
#endif

static size_t copy_bytes;

hipDeviceProp_t device_in_use(void)
{
    int id = 0;
    hipDeviceProp_t device;
    must_hip(hipGetDevice(&id));
    must_hip(hipGetDeviceProperties(&device, id));
    return device;
}

bool is_cpu(const hipDeviceProp_t *device)
{
    return strcmp(device->gcnArchName, "host") == 0;
}

const char *version_text(arena *memory)
{
    return arena_text(memory, "%d.%d.%d-%s", ROCSPARSE_VERSION_MAJOR, ROCSPARSE_VERSION_MINOR,
                      ROCSPARSE_VERSION_PATCH, rocsparse_ext_get_revision());
}

void open_device(const options *set)
{
    const int id = (int)option_integer(set, "device");
    must_hip(hipSetDevice(id));
    copy_bytes = (size_t)option_integer(set, "copy-size") << 20;
    const hipDeviceProp_t device = device_in_use();
    arena memory = {0};
    printf("Using device ID %d (%s, %s, %d multiprocessors, %zu MiB) for rookSPARSE\n"
           "rocSPARSE version: %s\n",
           id, device.name, device.gcnArchName, device.multiProcessorCount,
           device.totalGlobalMem >> 20, version_text(&memory));
    arena_close(&memory);
    const bool may_race = option_given(set, "scoreboard") && !option_given(set, "no-peer");
    if (peer_is_a_library(set) && (wants_peer(set) || may_race)) {
        if (wants_peer(set)) require_peer(set);
        const peer_library *peer = find_peer_library(set);
        peer->path ? printf("Peer: %s, %s\n", peer->name, peer->path)
                   : printf("No peer: %s\n", peer->fault);
    }
    if (wants_peer(set)) printf("Copy bandwidth: %.0f GB/s\n", copy_bandwidth() / 1e9);
    flush_output();
}

static int compare_times(const void *left, const void *right)
{
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

int64_t most_inner_calls(const options *set)
{
    const bool has_many_jobs = option_given(set, "jobs") || option_given(set, "scoreboard") ||
                               option_given(set, "summary");
    const bool is_chosen = option_given(set, "iters_inner") || option_given(set, "sample-ms");
    return has_many_jobs && !is_chosen ? 1 : option_integer(set, "iters_inner");
}

/* Makes two calls, and returns how many a sample should have. */
static int64_t warm_up(const options *set, void (*step)(void *), void *job)
{
    const int64_t most = most_inner_calls(set);
    step(job);
    if (most == 1 || option_given(set, "iters_inner")) {
        step(job);
        return most;
    }
    must_hip(hipDeviceSynchronize());
    const double start = seconds_now();
    step(job);
    must_hip(hipDeviceSynchronize());
    const double calls = ceil(1e-3 * option_real(set, "sample-ms") / (seconds_now() - start));
    return (int64_t)fmax(1, fmin((double)most, calls));
}

static timing time_repeats(const options *set, void (*step)(void *), void *job)
{
    const int64_t repeats = option_integer(set, "iters");
    arena memory = {0};
    hipEvent_t *events = host_allocate(&memory, repeats + 1, sizeof(hipEvent_t));
    float *times = host_allocate(&memory, repeats, sizeof *times);
    for (int64_t i = 0; i <= repeats; ++i) {
        must_hip(hipEventCreate(&events[i]));
    }
    const int64_t calls = warm_up(set, step, job);
    for (int64_t i = 0; i < repeats; ++i) {
        must_hip(hipEventRecord(events[i], NULL));
        for (int64_t call = 0; call < calls; ++call) {
            step(job);
        }
    }
    must_hip(hipEventRecord(events[repeats], NULL));
    must_hip(hipEventSynchronize(events[repeats]));

    double total = 0;
    for (int64_t i = 0; i < repeats; ++i) {
        must_hip(hipEventElapsedTime(&times[i], events[i], events[i + 1]));
        must_hip(hipEventDestroy(events[i]));
        times[i] /= (float)calls;
        total += times[i];
    }
    must_hip(hipEventDestroy(events[repeats]));
    qsort(times, (size_t)repeats, sizeof *times, compare_times);
    const timing result = {total / (double)repeats,
                           (times[(repeats - 1) / 2] + times[repeats / 2]) / 2};
    arena_close(&memory);
    return result;
}

int use_threads(int count)
{
#ifdef _OPENMP
    const int earlier = omp_get_max_threads();
    if (count > 0) omp_set_num_threads(count);
    return earlier;
#else
    return count;
#endif
}

int use_timed_threads(const bench *b)
{
    const bool is_given = option_given(b->options, "threads");
    return use_threads(is_given ? (int)option_integer(b->options, "threads") : 0);
}

timing time_calls(const bench *b, void (*step)(void *), void *job)
{
    const int earlier = use_timed_threads(b);
    const timing time = time_repeats(b->options, step, job);
    use_threads(earlier);
    return time;
}

timing time_analysis(const bench *b, void (*analyse)(void *), void *job)
{
    if (!library_is_foreign) return time_calls(b, analyse, job);
    analyse(job);
    return (timing){0, 0};
}

bool offer_peer_time(bench *b, timing time)
{
    if (b->peer_time.median > 0 && b->peer_time.median <= time.median) return false;
    b->peer_time = time;
    return true;
}

static void copy_half_to_half(void *array)
{
    must_hip(hipMemcpyAsync((char *)array + copy_bytes, array, copy_bytes, hipMemcpyDeviceToDevice,
                            NULL));
}

/* One core cannot keep a CPU's memory busy. */
static void copy_with_all_cores(void *array)
{
    const size_t piece = copy_bytes / 64;
#pragma omp parallel for
    for (size_t start = 0; start < copy_bytes; start += piece) {
        memcpy((char *)array + copy_bytes + start, (char *)array + start, piece);
    }
}

double copy_bandwidth(void)
{
    static double measured;
    if (measured > 0) return measured;
    arena memory = {0};
    void *array = poisoned_buffer(&memory, 2 * copy_bytes);
    const hipDeviceProp_t device = device_in_use();
    void (*copy)(void *) = is_cpu(&device) ? copy_with_all_cores : copy_half_to_half;
    options nine_calls = {0};
    set_option(&nine_calls, "iters", "9");
    set_option(&nine_calls, "iters_inner", "1");
    measured = 2e3 * (double)copy_bytes / time_repeats(&nine_calls, copy, array).median;
    arena_close(&memory);
    return measured;
}

double copy_share(const bench *b, double bandwidth)
{
    return b->time.median > 0 ? 1e3 * b->bytes / b->time.median / bandwidth : 0;
}
