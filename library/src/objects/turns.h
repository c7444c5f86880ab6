/* How threads that share a const descriptor take turns at its plans. */
#pragma once

#include "core/call.h"

#include <pthread.h>

/* It starts as zeros. */
typedef struct {
    pthread_rwlock_t lock;
    pthread_mutex_t gate;     /* held while waiting for the lock, so that nobody is overtaken */
    const sp_context *author; /* of the latest analysis */
    bool has_guests;          /* whether another handle has come since */
    bool is_complete;         /* whether one has waited for it */
} sp_turns;

typedef struct sp_plans sp_plans; /* of plan.h */

typedef enum {
    SP_READ_PLANS, /* beside other readers */
    SP_MARK_PLANS, /* alone, as a solve does, which notes its pivots there */
    SP_REPLACE_PLANS
} sp_turn;

/* Every use of the plans of a const descriptor lies between these two. The second is due only if
 * the first has succeeded, and returns `status`. */
SP_EXTERN rocsparse_status sp_begin_turn(sp_call *call, sp_plans *plans, sp_turn turn);
SP_EXTERN rocsparse_status sp_end_turn(sp_plans *plans, rocsparse_status status);
