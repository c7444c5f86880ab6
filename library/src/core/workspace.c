#include "core/workspace.h"

#include "core/context.h"
#include "core/device.h"
#include "platform.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    DEVICE_SHARE = 32,      /* idle blocks hold no more than this fraction of its memory */
    MOST_IDLE_BLOCKS = 256, /* each request looks through them all */
    SMALL_BLOCK = 4096      /* up to this size, waste does not matter */
};

/* Work in one queue runs in order. */
typedef struct {
    const void *stream;
    sp_platform_stream_state state;
} queue;

typedef enum {
    IN_NO_GRAPH,
    IN_GRAPH,       /* until the runtime says that the graph is gone */
    IN_SILENT_GRAPH /* of a runtime that never says so: until the handle is destroyed */
} graph_claim;

struct sp_block {
    sp_block *next;
    void *memory;
    size_t bytes;
    int device;
    uint64_t allocation_id;
    queue last_user;
    _Atomic(graph_claim) claim;
};

/* What threads share. The lock guards each workspace's idle blocks too, and is never held across a
 * call of HIP. */
static struct {
    pthread_mutex_t lock;
    sp_workspace *workspaces;
    sp_block *orphans; /* whose graphs have outlived their handles */
} shared = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void lock(void)
{
    pthread_mutex_lock(&shared.lock);
}

static void unlock(void)
{
    pthread_mutex_unlock(&shared.lock);
}

/* Or a child could inherit the lock from a thread that it does not have. */
__attribute__((constructor)) static void hold_lock_across_forks(void)
{
    pthread_atfork(lock, unlock, unlock);
}

static void push(sp_block **list, sp_block *block)
{
    block->next = *list;
    *list = block;
}

static sp_block *pop(sp_block **list)
{
    sp_block *block = *list;
    *list = block->next;
    return block;
}

static rocsparse_status find_queue(sp_call *call, queue *found)
{
    static _Thread_local char own_stream; /* hipStreamPerThread is another one in each thread */
    found->stream = call->stream == hipStreamPerThread ? (void *)&own_stream : call->stream;
    return sp_hip(call, sp_platform_find_stream_state(call->stream, &found->state));
}

static bool is_same_queue(queue a, queue b)
{
    return a.stream == b.stream && a.state.is_capturing == b.state.is_capturing &&
           a.state.id == b.state.id;
}

/* hipDeviceReset frees every block, and its address may since have gone to the program. */
static bool has_survived(const sp_block *block)
{
    return sp_platform_allocation_id(block->memory) == block->allocation_id;
}

/* While any thread captures, hipMalloc and hipFree are allowed only in the relaxed mode. */
static hipStreamCaptureMode switch_capture_mode(hipStreamCaptureMode mode)
{
    hipThreadExchangeStreamCaptureMode(&mode);
    return mode;
}

int sp_device_of(const sp_block *block)
{
    return block->device;
}

/* hipFree waits for the current device alone. */
static rocsparse_status free_block(sp_call *call, sp_block *block)
{
    int current = 0;
    hipError_t error = sp_enter_device(block->device, &current);
    if (!error) {
        const hipStreamCaptureMode mode = switch_capture_mode(hipStreamCaptureModeRelaxed);
        if (has_survived(block)) error = hipFree(block->memory);
        switch_capture_mode(mode);
        sp_leave_device(block->device, current);
    }
    free(block);
    return error == hipSuccess ? rocsparse_status_success : sp_hip(call, error);
}

static rocsparse_status free_blocks(sp_call *call, sp_block *list)
{
    rocsparse_status status = rocsparse_status_success;
    while (list) {
        status = sp_first_failure(status, free_block(call, pop(&list)));
    }
    return status;
}

/* Moves the blocks whose graphs are gone. */
static void reclaim(sp_block **from, sp_block **to)
{
    while (*from) {
        if ((*from)->claim == IN_NO_GRAPH) {
            push(to, pop(from));
        } else {
            from = &(*from)->next;
        }
    }
}

/* Frees the block, or leaves it to its graph. Frees the orphans whose graphs are gone, too. */
static rocsparse_status abandon(sp_call *call, sp_block *block)
{
    sp_block *unused = NULL;
    lock();
    if (block) push(block->claim == IN_GRAPH ? &shared.orphans : &unused, block);
    reclaim(&shared.orphans, &unused);
    unlock();
    return free_blocks(call, unused);
}

/* Keeps the last used of the idle blocks, as far as they fit in `most_bytes`. */
static rocsparse_status trim_to(sp_call *call, size_t most_bytes)
{
    sp_block *excess = NULL;
    lock();
    sp_block **link = &call->context->workspace.idle;
    int count = 0;
    for (const sp_block *block = *link; block; block = block->next) {
        ++count;
    }
    /* Halving keeps the next wait far off. */
    int places = count > MOST_IDLE_BLOCKS ? MOST_IDLE_BLOCKS / 2 : count;
    while (*link) {
        if (places > 0 && (*link)->bytes <= most_bytes) {
            --places;
            most_bytes -= (*link)->bytes;
            link = &(*link)->next;
        } else {
            push(&excess, pop(link));
        }
    }
    unlock();
    return free_blocks(call, excess);
}

rocsparse_status sp_trim_workspace(sp_call *call)
{
    sp_workspace *workspace = &call->context->workspace;
    lock();
    const bool has_idle_blocks = workspace->idle != NULL;
    unlock();
    if (!has_idle_blocks) return rocsparse_status_success;
    if (workspace->most_idle_bytes == 0) {
        size_t free_bytes = 0;
        size_t total_bytes = 0;
        TRY_HIP(call, hipMemGetInfo(&free_bytes, &total_bytes));
        workspace->most_idle_bytes = total_bytes / DEVICE_SHARE;
    }
    return trim_to(call, workspace->most_idle_bytes);
}

bool sp_free_idle_blocks(sp_call *call, int device)
{
    sp_block *idle = NULL;
    lock();
    for (sp_workspace *workspace = shared.workspaces; workspace; workspace = workspace->next) {
        for (sp_block **link = &workspace->idle; *link;) {
            if ((*link)->device == device) {
                push(&idle, pop(link));
            } else {
                link = &(*link)->next;
            }
        }
    }
    unlock();
    const bool were_any = idle != NULL;
    free_blocks(call, idle);
    return were_any;
}

/* With the lock held. */
static void enlist(sp_workspace *workspace)
{
    if (workspace->link) return;
    workspace->next = shared.workspaces;
    if (workspace->next) workspace->next->link = &workspace->next;
    workspace->link = &shared.workspaces;
    shared.workspaces = workspace;
}

rocsparse_status sp_close_workspace(sp_call *call)
{
    sp_workspace *workspace = &call->context->workspace;
    lock();
    if (workspace->link) *workspace->link = workspace->next;
    if (workspace->next) workspace->next->link = workspace->link;
    unlock();
    rocsparse_status status =
        sp_first_failure(free_blocks(call, workspace->idle), abandon(call, NULL));
    while (workspace->captured) {
        status = sp_first_failure(status, abandon(call, pop(&workspace->captured)));
    }
    return status;
}

static hipError_t allocate_memory(sp_block *block)
{
    int current = 0;
    hipError_t error = sp_enter_device(block->device, &current);
    if (error) return error;
    const hipStreamCaptureMode mode = switch_capture_mode(hipStreamCaptureModeRelaxed);
    error = hipMalloc(&block->memory, block->bytes);
    switch_capture_mode(mode);
    if (!error) block->allocation_id = sp_platform_allocation_id(block->memory);
    sp_leave_device(block->device, current);
    return error;
}

/* Asks for `wanted` bytes. If the device lacks them, frees all idle blocks and asks for `least`. */
static rocsparse_status new_block(sp_call *call, size_t least, size_t wanted, sp_block **made)
{
    int device = call->context ? call->context->device : 0;
    const hipError_t pending = hipPeekAtLastError();
    if (!call->context) TRY_HIP(call, hipGetDevice(&device));
    sp_block *block = malloc(sizeof *block);
    ENSURE(call, block, memory_error, "the host is out of memory");
    *block = (sp_block){.bytes = wanted, .device = device};
    hipError_t error = allocate_memory(block);
    if (error == hipErrorOutOfMemory && (sp_free_idle_blocks(call, device) || least < wanted)) {
        /* Or the program would find an error that no call has returned. */
        if (!pending) hipGetLastError();
        block->bytes = least;
        error = allocate_memory(block);
    }
    if (error != hipSuccess) {
        free(block);
        return sp_fail(call, rocsparse_status_memory_error,
                       "cannot allocate %zu bytes on the device: %s", least,
                       hipGetErrorString(error));
    }
    *made = block;
    return rocsparse_status_success;
}

/* The smallest block of the queue that is large enough and not far too large, or null. */
static sp_block *take_fitting(sp_block **list, queue user, size_t bytes)
{
    const size_t most = bytes < SMALL_BLOCK / 2 ? SMALL_BLOCK : bytes + bytes / 4;
    sp_block **best = NULL;
    lock();
    for (sp_block **link = list; *link; link = &(*link)->next) {
        const size_t size = (*link)->bytes;
        if (size < bytes || size > most || !is_same_queue((*link)->last_user, user)) continue;
        if (!best || size < (*best)->bytes) best = link;
    }
    sp_block *taken = best ? pop(best) : NULL;
    unlock();
    return taken;
}

/* A request that has just outgrown a block is likely to grow again, so it gets room to. Any other
 * gets exactly what it asks for, which lets a sanitizer see an overrun. */
static size_t size_with_headroom(const sp_workspace *workspace, queue user, size_t bytes)
{
    bool has_grown = false;
    lock();
    for (const sp_block *block = workspace->idle; block; block = block->next) {
        const bool is_near = block->bytes < bytes && block->bytes > bytes - bytes / 4;
        has_grown |= is_near && is_same_queue(block->last_user, user);
    }
    unlock();
    return has_grown ? bytes + bytes / 4 : bytes;
}

/* It runs on a thread of the runtime, and must not call HIP. */
static void end_claim(void *block)
{
    ((sp_block *)block)->claim = IN_NO_GRAPH;
}

static rocsparse_status give_to_graph(sp_call *call, sp_block *block)
{
    block->claim = IN_GRAPH;
    const hipError_t error = sp_platform_call_when_graph_is_gone(call->stream, end_claim, block);
    if (error == hipSuccess) return rocsparse_status_success;
    block->claim = IN_SILENT_GRAPH;
    if (error == hipErrorNotSupported) return rocsparse_status_success;
    return sp_first_failure(sp_hip(call, error), free_block(call, block));
}

/* NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc): the analyser cannot
 * see that sp_fail and sp_hip return the failure that they are given. */
static rocsparse_status take_from_workspace(sp_call *call, size_t bytes, sp_block **taken)
{
    sp_workspace *workspace = &call->context->workspace;
    queue user;
    TRY(find_queue(call, &user));
    sp_block **list = user.state.is_capturing ? &workspace->captured : &workspace->idle;
    while ((*taken = take_fitting(list, user, bytes))) {
        if (has_survived(*taken)) return rocsparse_status_success;
        TRY(abandon(call, *taken));
    }

    lock();
    enlist(workspace);
    reclaim(&workspace->captured, &workspace->idle);
    unlock();
    TRY(sp_trim_workspace(call));
    TRY(new_block(call, bytes, size_with_headroom(workspace, user, bytes), taken));
    (*taken)->last_user = user;
    return user.state.is_capturing ? give_to_graph(call, *taken) : rocsparse_status_success;
}

rocsparse_status sp_take_block(sp_call *call, size_t bytes, sp_allocation *taken)
{
    sp_block *block = NULL;
    TRY(call->context ? take_from_workspace(call, bytes, &block)
                      : new_block(call, bytes, bytes, &block));
    *taken = (sp_allocation){block->memory, bytes, block};
    return rocsparse_status_success;
}
/* NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc) */

rocsparse_status sp_give_back_block(sp_call *call, sp_block *block)
{
    if (!call->context || call->context->device != block->device) return abandon(call, block);
    sp_workspace *workspace = &call->context->workspace;
    call->has_given_back = true;
    if (block->claim != IN_NO_GRAPH) {
        push(&workspace->captured, block);
        return rocsparse_status_success;
    }
    /* An analysis may be dropped on another stream than the one that made it. In a capture that
     * tags it with a queue for which no idle block is ever taken, so it only waits to be freed. */
    const rocsparse_status status = find_queue(call, &block->last_user);
    lock();
    enlist(workspace);
    push(&workspace->idle, block);
    unlock();
    return status;
}
