/* The record that each public call keeps on its stack: who called, with what, and what it holds. */
#pragma once

#include "core/parameter.h"

#include <hip/hip_runtime_api.h>

#include <stdbool.h>

enum {
    SP_MOST_ALLOCATIONS = 48
};

typedef struct sp_block sp_block;     /* of workspace.h */
typedef struct sp_context sp_context; /* of context.h */

typedef struct {
    void *memory;
    size_t bytes; /* that were asked for */
    sp_block *block;
} sp_allocation;

typedef struct {
    const char *function;
    const sp_routine *routine;
    rocsparse_datatype precision; /* SP_UNTYPED if the function's name has none */
    const void *const *arguments; /* the address of each */
    sp_context *context;          /* the handle's; null if the function takes none */
    hipStream_t stream;
    bool has_message;
    bool waits_for_each_launch;
    unsigned switches; /* of trace/switches.h, as they stood when the call began */
    int32_t *alarm;    /* on the device; null unless sp_arm_alarm of validate/input.h has set it */

    char *buffer; /* what is left of the caller's buffer */
    size_t buffer_bytes;
    size_t allocated_bytes;
    bool has_given_back; /* anything to the workspace */
    int allocation_count;
    sp_allocation allocations[SP_MOST_ALLOCATIONS];
} sp_call;

#define SP_UNTYPED ((rocsparse_datatype)0)

SP_EXTERN sp_argument sp_argument_at(const sp_call *call, int position);

/* Of the parameter with that public name, or -1. */
SP_EXTERN int sp_position_of(const sp_call *call, const char *name);

/* Blames the parameter called `name`, and returns `status`. `why` is a printf format that goes on
 * from "nnz (argument 4) is -1; ". */
#define sp_reject(call, status, name, ...) sp_reject_at(call, __LINE__, status, name, __VA_ARGS__)

SP_EXTERN rocsparse_status sp_reject_at(sp_call *call, int line, rocsparse_status status,
                                        const char *name, const char *why, ...)
    __attribute__((format(printf, 5, 6)));

/* Records a failure that is no one argument's fault, and returns `status`. */
SP_EXTERN rocsparse_status sp_fail(sp_call *call, rocsparse_status status, const char *why, ...)
    __attribute__((format(printf, 3, 4)));

/* The status that stands for a result of the HIP runtime. */
SP_EXTERN rocsparse_status sp_hip(sp_call *call, hipError_t error);

/* For clean-up, which goes on after a failure. */
static inline rocsparse_status sp_first_failure(rocsparse_status first, rocsparse_status second)
{
    return first != rocsparse_status_success ? first : second;
}

/* Returns any failure to the caller. Always safe, because sp_end does the clean-up. */
#define TRY(step)                                                        \
    do {                                                                 \
        const rocsparse_status step_status = (step);                     \
        if (step_status != rocsparse_status_success) return step_status; \
    } while (0)

#define TRY_HIP(call, step) TRY(sp_hip(call, step))

/* Returns that failure unless `ok`. For a fault of one argument, see api/support/require.h. */
#define ENSURE(call, ok, status, ...)                                            \
    do {                                                                         \
        if (!(ok)) return sp_fail(call, rocsparse_status_##status, __VA_ARGS__); \
    } while (0)

/* Those of the handle's device: multiprocessors, on NVIDIA's. */
SP_EXTERN int64_t sp_compute_units(const sp_call *call);

/* About as many groups of 32 lanes as keep that device busy. */
SP_EXTERN int64_t sp_groups_to_fill(const sp_call *call);

/* How many blocks with that much shared memory it runs at once, given `most` on each unit. */
SP_EXTERN int64_t sp_resident_blocks(const sp_call *call, size_t shared_bytes, int most);

/* Whether the call can wait for the device, which it cannot while its stream is being captured. */
SP_EXTERN bool sp_may_wait(const sp_call *call);
