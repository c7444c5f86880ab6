#include "core/scratch.h"

#include "core/context.h"
#include "core/device.h"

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
    sp_allocation *taken = &call->allocations[call->allocation_count];
    if (sp_take_block(call, bytes, taken) != rocsparse_status_success) return NULL;
    ++call->allocation_count;
    call->allocated_bytes += bytes;
    if (call->allocated_bytes > call->context->peak_scratch) {
        call->context->peak_scratch = call->allocated_bytes;
    }
    return taken->memory;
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

sp_allocation sp_keep(sp_call *call, const void *memory)
{
    for (int i = 0; i < call->allocation_count; ++i) {
        const sp_allocation kept = call->allocations[i];
        if (kept.memory != memory) continue;
        call->allocated_bytes -= kept.bytes;
        call->allocations[i] = call->allocations[--call->allocation_count];
        return kept;
    }
    return (sp_allocation){0};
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

rocsparse_status sp_discard(sp_call *call, sp_allocation kept)
{
    return kept.block ? sp_give_back_block(call, kept.block) : rocsparse_status_success;
}

static rocsparse_status duplicate_here(sp_call *call, sp_allocation from, sp_allocation *copy)
{
    TRY(sp_take_block(call, from.bytes, copy));
    TRY_HIP(call, hipDeviceSynchronize());
    /* Work on the default stream would hold up the program's own. */
    hipStream_t stream = NULL;
    TRY_HIP(call, hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    hipError_t error =
        hipMemcpyAsync(copy->memory, from.memory, from.bytes, hipMemcpyDeviceToDevice, stream);
    if (!error) error = hipStreamSynchronize(stream);
    const hipError_t destroyed = hipStreamDestroy(stream);
    return sp_hip(call, error ? error : destroyed);
}

rocsparse_status sp_duplicate(sp_call *call, sp_allocation from, sp_allocation *copy)
{
    *copy = (sp_allocation){0};
    if (!from.block) return rocsparse_status_success;
    const int device = sp_device_of(from.block);
    int current = 0;
    TRY_HIP(call, sp_enter_device(device, &current));
    const rocsparse_status status = duplicate_here(call, from, copy);
    sp_leave_device(device, current);
    return status;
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
