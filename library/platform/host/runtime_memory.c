/* HIP's memory functions over the C heap. */
#define _DEFAULT_SOURCE /* for madvise */
#include "runtime.h"

#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    ALIGNMENT = 256,
    PARALLEL_PIECE = 1 << 20,
    HUGE_PAGE = 1 << 21,
    LEAST_SPARE = 1 << 20,
    MOST_SPARES = 8
};

hipError_t hipMalloc(void **memory, size_t bytes)
{
    if (!memory) return host_report(hipErrorInvalidValue);
    *memory = NULL;
    if (bytes == 0) return hipSuccess;
    if (posix_memalign(memory, ALIGNMENT, bytes) != 0) return host_report(hipErrorOutOfMemory);
    /* Huge pages spare sparse routines many misses of the TLB. It is only advice. */
    const size_t lead = -(uintptr_t)*memory % HUGE_PAGE;
    if (bytes >= lead + HUGE_PAGE) madvise((char *)*memory + lead, bytes - lead, MADV_HUGEPAGE);
#ifdef SP_POISON_FRESH_MEMORY
    memset(*memory, 0xff, bytes);
#endif
    return hipSuccess;
}

hipError_t hipMallocManaged(void **memory, size_t bytes, unsigned flags)
{
    (void)flags;
    return hipMalloc(memory, bytes);
}

hipError_t hipHostMalloc(void **memory, size_t bytes, unsigned flags)
{
    (void)flags;
    return hipMalloc(memory, bytes);
}

hipError_t hipMallocAsync(void **memory, size_t bytes, hipStream_t stream)
{
    (void)stream;
    return hipMalloc(memory, bytes);
}

hipError_t hipFree(void *memory)
{
    free(memory);
    return hipSuccess;
}

hipError_t hipHostFree(void *memory)
{
    return hipFree(memory);
}

/* All pools are one. It keeps the latest large blocks, since fresh pages cost more than most work
 * on them. */
static struct ihipMemPoolHandle_t {
    pthread_mutex_t lock;
    uint64_t most_bytes;
    void *spares[MOST_SPARES]; /* from the newest; some are null */
} heap = {.lock = PTHREAD_MUTEX_INITIALIZER};

hipError_t hipFreeAsync(void *memory, hipStream_t stream)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (malloc_usable_size(memory) < LEAST_SPARE || hipStreamIsCapturing(stream, &capture) ||
        capture != hipStreamCaptureStatusNone) {
        return host_free_in_order(stream, memory);
    }
    pthread_mutex_lock(&heap.lock);
    for (size_t i = 0, kept = 0; i < MOST_SPARES; ++i) {
        void *older = heap.spares[i];
        const bool fits = kept + malloc_usable_size(memory) <= heap.most_bytes;
        heap.spares[i] = fits ? memory : NULL;
        kept += malloc_usable_size(heap.spares[i]);
        if (!fits) free(memory);
        memory = older;
    }
    pthread_mutex_unlock(&heap.lock);
    return hipFree(memory);
}

static void *take_spare(size_t bytes)
{
    void *memory = NULL;
    pthread_mutex_lock(&heap.lock);
    for (int i = 0; i < MOST_SPARES && !memory; ++i) {
        const size_t size = malloc_usable_size(heap.spares[i]);
        if (size < bytes || size > bytes + bytes / 4) continue;
        memory = heap.spares[i];
        heap.spares[i] = NULL;
    }
    pthread_mutex_unlock(&heap.lock);
    return memory;
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties)
{
    if (!pool || !properties) return host_report(hipErrorInvalidValue);
    *pool = &heap;
    return hipSuccess;
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool)
{
    return host_report(pool == &heap ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value)
{
    const int is_valid = pool == &heap && attribute == hipMemPoolAttrReleaseThreshold && value;
#ifndef SP_POISON_FRESH_MEMORY /* sanitizers should see each release */
    pthread_mutex_lock(&heap.lock);
    if (is_valid) heap.most_bytes = *(const uint64_t *)value;
    pthread_mutex_unlock(&heap.lock);
#endif
    return host_report(is_valid ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipMallocFromPoolAsync(void **memory, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream)
{
    if (pool != &heap || !memory) return host_report(hipErrorInvalidValue);
    *memory = bytes < LEAST_SPARE ? NULL : take_spare(bytes);
    return *memory ? hipSuccess : hipMallocAsync(memory, bytes, stream);
}

/* A copy, or without a source a fill. */
typedef struct {
    char *to;
    const char *from;
    int byte;
    size_t bytes;
} transfer;

static void transfer_piece(const transfer *job, size_t start)
{
    const size_t rest = job->bytes - start;
    const size_t bytes = rest < PARALLEL_PIECE ? rest : PARALLEL_PIECE;
    if (job->from) {
        memmove(job->to + start, job->from + start, bytes);
    } else {
        memset(job->to + start, job->byte, bytes);
    }
}

static hipError_t run_transfer(const void *arguments)
{
    const transfer *job = arguments;
    if (job->bytes <= PARALLEL_PIECE) {
        transfer_piece(job, 0);
        return hipSuccess;
    }
#pragma omp parallel for schedule(static)
    for (size_t start = 0; start < job->bytes; start += PARALLEL_PIECE) {
        transfer_piece(job, start);
    }
    return hipSuccess;
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream)
{
    if ((unsigned)kind > hipMemcpyDefault) return host_report(hipErrorInvalidMemcpyDirection);
    if (bytes == 0) return hipSuccess;
    if (!to || !from) return host_report(hipErrorInvalidValue);
    const transfer job = {.to = to, .from = from, .bytes = bytes};
    return hipExtLaunchHostTask(stream, run_transfer, &job, sizeof job);
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind)
{
    return hipMemcpyAsync(to, from, bytes, kind, NULL);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind)
{
    if (width > to_pitch || width > from_pitch) return host_report(hipErrorInvalidPitchValue);
    hipError_t error = hipSuccess;
    for (size_t line = 0; line < height && width > 0 && !error; ++line) {
        error = hipMemcpy((char *)to + line * to_pitch, (const char *)from + line * from_pitch,
                          width, kind);
    }
    return error;
}

hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream)
{
    if (bytes == 0) return hipSuccess;
    if (!to) return host_report(hipErrorInvalidValue);
    const transfer job = {.to = to, .byte = byte, .bytes = bytes};
    return hipExtLaunchHostTask(stream, run_transfer, &job, sizeof job);
}

hipError_t hipMemset(void *to, int byte, size_t bytes)
{
    return hipMemsetAsync(to, byte, bytes, NULL);
}
