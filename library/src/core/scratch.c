#include "core/scratch.h"

#include "core/handle.h"
#include "core/require.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static rocsparse_status create_pool(sp_call *call, int device, hipMemPool_t *pool)
{
    const hipMemPoolProps properties = {
        .allocType = hipMemAllocationTypePinned,
        .location = {.type = hipMemLocationTypeDevice, .id = device},
    };
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    TRY_HIP(call, hipMemGetInfo(&free_bytes, &total_bytes));
    TRY_HIP(call, hipMemPoolCreate(pool, &properties));
    /* A pool that kept nothing would map fresh pages after every synchronisation. */
    uint64_t kept_bytes = total_bytes / 32;
    return sp_hip(call, hipMemPoolSetAttribute(*pool, hipMemPoolAttrReleaseThreshold, &kept_bytes));
}

rocsparse_status sp_device_pool(sp_call *call, hipMemPool_t *pool)
{
    enum {
        MOST_POOLS = 64
    };
    static hipMemPool_t pools[MOST_POOLS];
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

    int device = 0;
    int has_pools = 0;
    *pool = NULL;
    TRY_HIP(call, hipGetDevice(&device));
    TRY_HIP(call,
            hipDeviceGetAttribute(&has_pools, hipDeviceAttributeMemoryPoolsSupported, device));
    if (!has_pools || device >= MOST_POOLS) return rocsparse_status_success;

    pthread_mutex_lock(&lock);
    const rocsparse_status status =
        pools[device] ? rocsparse_status_success : create_pool(call, device, &pools[device]);
    *pool = pools[device];
    pthread_mutex_unlock(&lock);
    return status;
}

void *sp_allocate(sp_call *call, int64_t count, size_t item_size)
{
    if (count < 0 || (uint64_t)count > PTRDIFF_MAX / item_size) {
        sp_fail(call, rocsparse_status_memory_error, "%lld items of %zu bytes fit in no memory",
                (long long)count, item_size);
        return NULL;
    }
    if (call->allocation_count == SP_MOST_ALLOCATIONS) {
        sp_fail(call, rocsparse_status_memory_error, "the call holds too many allocations");
        return NULL;
    }
    const size_t bytes = count > 0 ? (size_t)count * item_size : 1;
    hipMemPool_t pool = call->handle->pool;
    void *memory = NULL;
    const hipError_t error = pool ? hipMallocFromPoolAsync(&memory, bytes, pool, call->stream)
                                  : hipMalloc(&memory, bytes);
    if (error != hipSuccess) {
        sp_fail(call, rocsparse_status_memory_error, "cannot allocate %zu bytes on the device: %s",
                bytes, hipGetErrorString(error));
        return NULL;
    }
    call->allocations[call->allocation_count++] = (sp_allocation){memory, bytes};
    call->allocated_bytes += bytes;
    if (call->allocated_bytes > call->handle->peak_scratch) {
        call->handle->peak_scratch = call->allocated_bytes;
    }
    return memory;
}

size_t sp_scratch_size(int64_t count, size_t item_size)
{
    return (size_t)count * item_size + SP_ALIGNMENT;
}

void sp_lend(sp_call *call, void *buffer, size_t bytes)
{
    call->buffer = buffer;
    call->buffer_bytes = buffer ? bytes : 0;
}

void *sp_scratch(sp_call *call, int64_t count, size_t item_size)
{
    const size_t padding = -(uintptr_t)call->buffer % SP_ALIGNMENT;
    if (padding >= call->buffer_bytes ||
        (uint64_t)count > (call->buffer_bytes - padding) / item_size) {
        return sp_allocate(call, count, item_size);
    }
    char *memory = call->buffer + padding;
    const size_t bytes = (size_t)count * item_size;
    sp_lend(call, memory + bytes, call->buffer_bytes - padding - bytes);
    return memory;
}

void *sp_keep(sp_call *call, void *memory)
{
    for (int i = 0; i < call->allocation_count; ++i) {
        if (call->allocations[i].memory != memory) continue;
        call->allocated_bytes -= call->allocations[i].bytes;
        call->allocations[i] = call->allocations[--call->allocation_count];
        break;
    }
    return memory;
}

rocsparse_status sp_release(sp_call *call, void *memory)
{
    return sp_discard(call, sp_keep(call, memory));
}

rocsparse_status sp_release_since(sp_call *call, int held)
{
    rocsparse_status status = rocsparse_status_success;
    while (call->allocation_count > held) {
        void *latest = call->allocations[call->allocation_count - 1].memory;
        status = sp_first_failure(status, sp_release(call, latest));
    }
    return status;
}

rocsparse_status sp_discard(sp_call *call, void *memory)
{
    if (!memory) return rocsparse_status_success;
    if (call->handle && call->handle->pool) return sp_hip(call, hipFreeAsync(memory, call->stream));
    /* hipFree does not wait for the users of memory that came from a pool. */
    const hipError_t waited = hipDeviceSynchronize();
    const hipError_t freed = hipFree(memory);
    return sp_hip(call, waited != hipSuccess ? waited : freed);
}

static hipError_t duplicate_on(hipStream_t stream, hipMemPool_t pool, void **copy,
                               const void *memory, size_t bytes)
{
    hipError_t error =
        pool ? hipMallocFromPoolAsync(copy, bytes, pool, stream) : hipMalloc(copy, bytes);
    if (!error) error = hipMemcpyAsync(*copy, memory, bytes, hipMemcpyDeviceToDevice, stream);
    return error ? error : hipStreamSynchronize(stream);
}

rocsparse_status sp_duplicate(sp_call *call, void **copy, const void *memory, size_t bytes)
{
    *copy = NULL;
    if (!memory || bytes == 0) return rocsparse_status_success;
    hipMemPool_t pool = NULL;
    TRY(sp_device_pool(call, &pool));
    TRY_HIP(call, hipDeviceSynchronize());
    /* Work on the default stream would hold up the program's own. */
    hipStream_t stream = NULL;
    TRY_HIP(call, hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    const hipError_t copied = duplicate_on(stream, pool, copy, memory, bytes);
    const hipError_t destroyed = hipStreamDestroy(stream);
    return sp_hip(call, copied != hipSuccess ? copied : destroyed);
}

rocsparse_status sp_read_back(sp_call *call, void *to, const void *from, size_t bytes)
{
    TRY_HIP(call, hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, call->stream));
    return sp_hip(call, hipStreamSynchronize(call->stream));
}

rocsparse_status sp_return_to_host(sp_call *call, void *to, const void *from, size_t bytes)
{
    if (sp_may_wait(call)) return sp_read_back(call, to, from, bytes);
    return sp_hip(call, hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, call->stream));
}

rocsparse_status sp_new(sp_call *call, const char *name, void **object, const void *initial,
                        size_t bytes)
{
    REQUIRE_NAMED(call, name, object, invalid_pointer, "it must not be null");
    *object = malloc(bytes);
    if (!*object) return sp_fail(call, rocsparse_status_memory_error, "the host is out of memory");
    memcpy(*object, initial, bytes);
    return rocsparse_status_success;
}
