/* HIP's copies and fills on a CPU. */
#include "runtime.h"
#include "runtime/backend.h"
#include "team.h"

#include <string.h>

enum {
    PIECE_BYTES = 1 << 20 /* what is worth a thread */
};

/* A copy of lines, or without a source a fill. */
typedef struct {
    char *to;
    const char *from;
    int byte;
    size_t to_pitch, from_pitch, width, height;
} transfer;

/* Pieces count through the bytes of the lines, and leave out the gaps between them. */
static void transfer_piece(const transfer *job, size_t start)
{
    const size_t beyond = job->width * job->height - start;
    size_t rest = beyond < PIECE_BYTES ? beyond : PIECE_BYTES;
    size_t column = start % job->width;
    for (size_t line = start / job->width; rest > 0; ++line) {
        const size_t bytes = job->width - column < rest ? job->width - column : rest;
        char *to = job->to + line * job->to_pitch + column;
        if (job->from) {
            memmove(to, job->from + line * job->from_pitch + column, bytes);
        } else {
            memset(to, job->byte, bytes);
        }
        rest -= bytes;
        column = 0;
    }
}

static void transfer_share(const void *data)
{
    const transfer *job = data;
#pragma omp for schedule(static) nowait
    for (size_t start = 0; start < job->width * job->height; start += PIECE_BYTES) {
        transfer_piece(job, start);
    }
}

static hipError_t run_transfer(const void *arguments)
{
    const transfer *job = arguments;
    if (job->width * job->height <= PIECE_BYTES) {
        transfer_piece(job, 0);
    } else {
        hipExtRunTeam(transfer_share, job);
    }
    return hipSuccess;
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)
{
    if (!is_copy_kind(kind)) return runtime_report(hipErrorInvalidMemcpyDirection);
    if (width == 0 || height == 0) return hipSuccess;
    if (width > to_pitch || width > from_pitch) return runtime_report(hipErrorInvalidPitchValue);
    if (!to || !from) return runtime_report(hipErrorInvalidValue);
    const transfer job = {to, from, 0, to_pitch, from_pitch, width, height};
    return hipExtLaunchHostTask(stream, run_transfer, &job, sizeof job);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind)
{
    return hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, NULL);
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream)
{
    return hipMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind)
{
    return hipMemcpyAsync(to, from, bytes, kind, NULL);
}

hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                            hipStream_t stream)
{
    if (width == 0 || height == 0) return hipSuccess;
    if (!to || width > pitch) return runtime_report(hipErrorInvalidValue);
    const transfer job = {
        .to = to, .byte = byte, .to_pitch = pitch, .width = width, .height = height};
    return hipExtLaunchHostTask(stream, run_transfer, &job, sizeof job);
}

hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height)
{
    return hipMemset2DAsync(to, pitch, byte, width, height, NULL);
}

hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream)
{
    return hipMemset2DAsync(to, bytes, byte, bytes, 1, stream);
}

hipError_t hipMemset(void *to, int byte, size_t bytes)
{
    return hipMemsetAsync(to, byte, bytes, NULL);
}
