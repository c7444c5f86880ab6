/* HIP's allocations over the C heap. They are recorded, so that a program can ask what a pointer
 * is, and so that hipFree can refuse what is not its own. */
#define _DEFAULT_SOURCE /* for madvise */
#include "runtime.h"
#include "runtime/backend.h"

#include <pthread.h>
#include <search.h>
#include <string.h>
#include <sys/mman.h>

enum {
    ALIGNMENT = 256,
    HUGE_PAGE = 1 << 21
};

typedef struct {
    uintptr_t hidden_begin; /* complemented, or a leak checker would never find the memory lost */
    size_t bytes;
    hipMemoryType type;
    unsigned flags;
    bool is_borrowed; /* by hipHostRegister */
} region;

static void *regions; /* a tree of tsearch, in which none overlap */
static pthread_mutex_t regions_mutex = PTHREAD_MUTEX_INITIALIZER;

static void lock_regions(void)
{
    pthread_mutex_lock(&regions_mutex);
}

static void unlock_regions(void)
{
    pthread_mutex_unlock(&regions_mutex);
}

/* The child of a fork must not inherit a lock that another thread holds. */
__attribute__((constructor)) static void watch_for_forks(void)
{
    pthread_atfork(lock_regions, unlock_regions, unlock_regions);
}

static region region_at(const void *begin, size_t bytes)
{
    return (region){.hidden_begin = ~(uintptr_t)begin, .bytes = bytes};
}

/* Regions that overlap count as equal. */
static int compare_regions(const void *first, const void *second)
{
    const region *a = first;
    const region *b = second;
    const uintptr_t a_begin = ~a->hidden_begin;
    const uintptr_t b_begin = ~b->hidden_begin;
    if (a_begin < b_begin) return b_begin - a_begin < a->bytes ? 0 : -1;
    return a_begin - b_begin < b->bytes ? 0 : 1;
}

/* These three need the lock. */

static region *find_overlap(region wanted)
{
    region **found = tfind(&wanted, &regions, compare_regions);
    return found ? *found : NULL;
}

static void forget(region *known)
{
    tdelete(known, &regions, compare_regions);
    free(known);
}

static hipError_t remember(region fresh)
{
    region *record = malloc(sizeof *record);
    if (!record) return hipErrorOutOfMemory;
    *record = fresh;
    if (tsearch(record, &regions, compare_regions)) return hipSuccess;
    free(record);
    return hipErrorOutOfMemory;
}

/* False unless a region of that kind begins there. */
static bool forget_region_at(const void *begin, bool is_borrowed)
{
    const region wanted = region_at(begin, 1);
    lock_regions();
    region *known = find_overlap(wanted);
    const bool exists =
        known && known->hidden_begin == wanted.hidden_begin && known->is_borrowed == is_borrowed;
    if (exists) forget(known);
    unlock_regions();
    return exists;
}

static hipError_t allocate(void **memory, size_t bytes, hipMemoryType type, unsigned flags)
{
    if (!memory) return runtime_report(hipErrorInvalidValue);
    *memory = NULL;
    if (bytes == 0) return hipSuccess;
    void *block = NULL;
    if (posix_memalign(&block, ALIGNMENT, bytes) != 0) return runtime_report(hipErrorOutOfMemory);

    region fresh = region_at(block, bytes);
    fresh.type = type;
    fresh.flags = flags;
    lock_regions();
    /* Whatever was there, the program has given to free() without a word. */
    for (region *stale = find_overlap(fresh); stale; stale = find_overlap(fresh)) {
        forget(stale);
    }
    const hipError_t error = remember(fresh);
    unlock_regions();
    if (error) {
        free(block);
        return runtime_report(error);
    }

    /* Huge pages spare sparse routines many misses of the TLB. It is only advice. */
    const size_t lead = -(uintptr_t)block % HUGE_PAGE;
    if (bytes >= lead + HUGE_PAGE) madvise((char *)block + lead, bytes - lead, MADV_HUGEPAGE);
#ifdef SP_POISON_FRESH_MEMORY
    memset(block, 0xff, bytes);
#endif
    *memory = block;
    return hipSuccess;
}

hipError_t hipMalloc(void **memory, size_t bytes)
{
    return allocate(memory, bytes, hipMemoryTypeDevice, 0);
}

hipError_t hipMallocManaged(void **memory, size_t bytes, unsigned flags)
{
    return allocate(memory, bytes, hipMemoryTypeManaged, flags);
}

hipError_t hipHostMalloc(void **memory, size_t bytes, unsigned flags)
{
    return allocate(memory, bytes, hipMemoryTypeHost, flags);
}

hipError_t hipMallocAsync(void **memory, size_t bytes, hipStream_t stream)
{
    (void)stream;
    return hipMalloc(memory, bytes);
}

hipError_t hipFree(void *memory)
{
    if (memory && !forget_region_at(memory, false)) return runtime_report(hipErrorInvalidValue);
    free(memory);
    return hipSuccess;
}

static void free_with_graph(void *memory)
{
    if (forget_region_at(memory, false)) free(memory);
}

hipError_t hipFreeAsync(void *memory, hipStream_t stream)
{
    if (!hipExtGetCaptureId(stream)) return hipFree(memory);
    return hipExtCallWhenGraphIsGone(stream, free_with_graph, memory);
}

hipError_t hipHostRegister(void *memory, size_t bytes, unsigned flags)
{
    if (!memory || bytes == 0 || bytes > ~(uintptr_t)memory)
        return runtime_report(hipErrorInvalidValue);
    region fresh = region_at(memory, bytes);
    fresh.type = hipMemoryTypeHost;
    fresh.flags = flags;
    fresh.is_borrowed = true;
    lock_regions();
    const hipError_t error =
        find_overlap(fresh) ? hipErrorHostMemoryAlreadyRegistered : remember(fresh);
    unlock_regions();
    return runtime_report(error);
}

hipError_t hipHostUnregister(void *memory)
{
    if (!memory) return runtime_report(hipErrorInvalidValue);
    return runtime_report(forget_region_at(memory, true) ? hipSuccess
                                                         : hipErrorHostMemoryNotRegistered);
}

hipError_t runtime_find_pointer(hipPointerAttribute_t *attributes, const void *pointer)
{
    *attributes = (hipPointerAttribute_t){.device = hipInvalidDeviceId};
    lock_regions();
    const region *known = find_overlap(region_at(pointer, 1));
    if (known) {
        *attributes = (hipPointerAttribute_t){
            .type = known->type,
            .devicePointer = (void *)pointer,
            .hostPointer = known->type == hipMemoryTypeDevice ? NULL : (void *)pointer,
            .isManaged = known->type == hipMemoryTypeManaged,
            .allocationFlags = known->flags,
        };
    }
    unlock_regions();
    return hipSuccess;
}

hipError_t hipHostGetFlags(unsigned *flags, void *memory)
{
    hipPointerAttribute_t found;
    runtime_find_pointer(&found, memory);
    if (!flags || found.type != hipMemoryTypeHost) return runtime_report(hipErrorInvalidValue);
    *flags = found.allocationFlags;
    return hipSuccess;
}

/* All memory is where it is wanted already. */
static hipError_t take_hint(const void *memory, size_t bytes, int device)
{
    if (!memory || bytes == 0) return runtime_report(hipErrorInvalidValue);
    return runtime_report(device == 0 || device == hipCpuDeviceId ? hipSuccess
                                                                  : hipErrorInvalidDevice);
}

hipError_t hipMemPrefetchAsync(const void *memory, size_t bytes, int device, hipStream_t stream)
{
    (void)stream;
    return take_hint(memory, bytes, device);
}

hipError_t hipMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice, int device)
{
    (void)advice;
    return take_hint(memory, bytes, device);
}
