/* HIP's streams, capture and graphs on a CPU. Nothing is ever pending: a stream runs a task at
 * once, or appends it to the graph that it is capturing. */
#include "runtime.h"
#include "runtime/backend.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

struct hipGraphNode {
    struct hipGraphNode *next;
    hipExtHostTask_t task; /* null for a node that only waits for the graph's end */
    hipHostFn_t at_end;
    void *end_data;
    max_align_t arguments[];
};

/* An executable graph is one more reference to the graph. */
struct ihipGraph {
    struct hipGraphNode *first, **end;
    atomic_int references;
    uint64_t capture_id;
};

struct ihipStream_t {
    hipGraph_t capture;
    bool capture_is_spoilt;
    unsigned flags;
};

static _Thread_local struct ihipStream_t per_thread_stream;

/* The stream's state, or null for the default stream, which cannot capture. */
static hipStream_t state_of(hipStream_t stream)
{
    if (stream == hipStreamLegacy) return NULL;
    return stream == hipStreamPerThread ? &per_thread_stream : stream;
}

static hipGraph_t capture_of(hipStream_t stream)
{
    return state_of(stream) ? state_of(stream)->capture : NULL;
}

static struct hipGraphNode *append_node(hipGraph_t graph, size_t argument_bytes)
{
    struct hipGraphNode *node = calloc(1, sizeof *node + argument_bytes);
    if (!node) return NULL;
    *graph->end = node;
    graph->end = &node->next;
    return node;
}

hipError_t hipExtLaunchHostTask(hipStream_t stream, hipExtHostTask_t task, const void *arguments,
                                size_t bytes)
{
    hipGraph_t graph = capture_of(stream);
    if (!graph) return runtime_report(task(arguments));

    struct hipGraphNode *node = append_node(graph, bytes);
    if (!node) return runtime_report(hipErrorOutOfMemory);
    node->task = task;
    memcpy(node->arguments, arguments, bytes);
    return hipSuccess;
}

uint64_t hipExtGetCaptureId(hipStream_t stream)
{
    return capture_of(stream) ? capture_of(stream)->capture_id : 0;
}

hipError_t hipExtCallWhenGraphIsGone(hipStream_t stream, hipHostFn_t function, void *data)
{
    hipGraph_t graph = capture_of(stream);
    if (!graph) return runtime_report(hipErrorIllegalState);

    struct hipGraphNode *node = append_node(graph, 0);
    if (!node) return runtime_report(hipErrorOutOfMemory);
    node->at_end = function;
    node->end_data = data;
    return hipSuccess;
}

typedef struct {
    hipHostFn_t function;
    void *data;
} host_call;

static hipError_t run_host_call(const void *arguments)
{
    const host_call *call = arguments;
    call->function(call->data);
    return hipSuccess;
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data)
{
    if (!function) return runtime_report(hipErrorInvalidValue);
    const host_call call = {function, data};
    return hipExtLaunchHostTask(stream, run_host_call, &call, sizeof call);
}

/* There is one priority, 0, and any other is clamped to it. */
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority)
{
    (void)priority;
    if (!stream || flags > hipStreamNonBlocking) return runtime_report(hipErrorInvalidValue);
    *stream = calloc(1, sizeof **stream);
    if (!*stream) return runtime_report(hipErrorOutOfMemory);
    (*stream)->flags = flags;
    return hipSuccess;
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest)
{
    if (least) *least = 0;
    if (greatest) *greatest = 0;
    return hipSuccess;
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority)
{
    (void)stream;
    return runtime_answer(priority, 0);
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags)
{
    return runtime_answer((int *)flags, state_of(stream) ? (int)state_of(stream)->flags : 0);
}

hipError_t hipStreamDestroy(hipStream_t stream)
{
    if (!state_of(stream) || stream == hipStreamPerThread)
        return runtime_report(hipErrorInvalidHandle);
    if (stream->capture) hipGraphDestroy(stream->capture);
    free(stream);
    return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream)
{
    if (!capture_of(stream)) return hipSuccess;
    state_of(stream)->capture_is_spoilt = true;
    return runtime_report(hipErrorStreamCaptureUnsupported);
}

hipError_t hipStreamQuery(hipStream_t stream)
{
    return hipStreamSynchronize(stream);
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    if ((unsigned)mode > hipStreamCaptureModeRelaxed) return runtime_report(hipErrorInvalidValue);
    if (!state_of(stream)) return runtime_report(hipErrorStreamCaptureUnsupported);
    if (capture_of(stream)) return runtime_report(hipErrorIllegalState);

    hipGraph_t graph = calloc(1, sizeof *graph);
    if (!graph) return runtime_report(hipErrorOutOfMemory);
    graph->end = &graph->first;
    atomic_init(&graph->references, 1);
    static atomic_ullong captures;
    graph->capture_id = ++captures;
    state_of(stream)->capture = graph;
    state_of(stream)->capture_is_spoilt = false;
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph)
{
    if (!graph) return runtime_report(hipErrorInvalidValue);
    *graph = capture_of(stream);
    if (!*graph) return runtime_report(hipErrorIllegalState);

    state_of(stream)->capture = NULL;
    if (!state_of(stream)->capture_is_spoilt) return hipSuccess;
    hipGraphDestroy(*graph);
    *graph = NULL;
    return runtime_report(hipErrorStreamCaptureInvalidated);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status)
{
    if (!status) return runtime_report(hipErrorInvalidValue);
    *status = hipStreamCaptureStatusNone;
    if (capture_of(stream)) {
        *status = state_of(stream)->capture_is_spoilt ? hipStreamCaptureStatusInvalidated
                                                      : hipStreamCaptureStatusActive;
    }
    return hipSuccess;
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id)
{
    if (id) *id = hipExtGetCaptureId(stream);
    return hipStreamIsCapturing(stream, status);
}

/* The mode forbids nothing here. */
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode)
{
    static _Thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;
    if (!mode || (unsigned)*mode > hipStreamCaptureModeRelaxed) {
        return runtime_report(hipErrorInvalidValue);
    }
    const hipStreamCaptureMode before = thread_mode;
    thread_mode = *mode;
    *mode = before;
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags)
{
    (void)flags;
    if (!executable || !graph) return runtime_report(hipErrorInvalidValue);
    atomic_fetch_add(&graph->references, 1);
    *executable = (hipGraphExec_t)graph;
    return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
{
    if (!executable) return runtime_report(hipErrorInvalidValue);
    if (capture_of(stream)) return runtime_report(hipErrorStreamCaptureUnsupported);
    hipError_t error = hipSuccess;
    for (hipGraphNode_t node = ((hipGraph_t)executable)->first; node && !error; node = node->next) {
        if (node->task) error = node->task(node->arguments);
    }
    return runtime_report(error);
}

hipError_t hipGraphDestroy(hipGraph_t graph)
{
    if (!graph) return runtime_report(hipErrorInvalidValue);
    if (atomic_fetch_sub(&graph->references, 1) > 1) return hipSuccess;
    while (graph->first) {
        struct hipGraphNode *node = graph->first;
        graph->first = node->next;
        if (node->at_end) node->at_end(node->end_data);
        free(node);
    }
    free(graph);
    return hipSuccess;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable)
{
    return hipGraphDestroy((hipGraph_t)executable);
}
