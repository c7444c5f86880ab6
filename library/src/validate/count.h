/* How a count stage hands over its total, if its kernels may have found an input broken. Where it
 * waits, the alarm comes back in the total's place, and so costs no copy of its own. */
#pragma once

#include "core/matrix.h"

/* The compressed matrices that a stage has read. Null and empty ones are passed over. */
typedef struct {
    const sp_matrix *of[3];
} sp_inputs;

/* Whether sp_return_count waits: in host pointer mode, unless the stream is captured. */
SP_EXTERN bool sp_count_waits(const sp_call *call);

/* Arms the call's alarm, also while the stream is captured. */
SP_EXTERN rocsparse_status sp_arm_count_alarm(sp_call *call);

/* Raises the alarm if A's offsets descend, or lead outside its arrays. */
SP_EXTERN rocsparse_status sp_watch_offsets(sp_call *call, const sp_matrix *A);

/* Sets *count to element `position`, less the base. Blocks. If the alarm is raised, or an input's
 * offsets do not start at its base, refuses that input instead. */
SP_EXTERN rocsparse_status sp_read_count(sp_call *call, sp_inputs inputs, sp_indices from,
                                         int64_t position, int64_t *count);

/* Gives the caller that count, where the pointer mode says. A call that does not wait cannot
 * refuse, and gives -1 if the alarm is raised. `has_waited` says that this one waits anyway. */
SP_EXTERN rocsparse_status sp_return_count(sp_call *call, sp_inputs inputs, sp_indices result,
                                           sp_indices from, int64_t position, bool has_waited);

/* The same for a total on the device that is -1 if A's offsets are broken. An nnz of 0 stands for
 * an unknown one. */
SP_EXTERN rocsparse_status sp_return_total(sp_call *call, const sp_matrix *A, sp_indices result,
                                           int64_t *total, bool must_wait);
