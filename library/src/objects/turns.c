#include "objects/turns.h"

#include "objects/plan.h"

/* Another handle's stream may still be writing a plan, or reading one that is about to be freed.
 * That stream may be gone by now, so the wait is for the device. One handle alone never waits. */
static rocsparse_status wait_for_others(sp_call *call, sp_turns *turns, sp_turn turn)
{
    const bool is_guest = turns->author && turns->author != call->context;
    turns->has_guests |= is_guest;
    if (turn == SP_REPLACE_PLANS ? turns->has_guests : is_guest && !turns->is_complete) {
        if (!sp_may_wait(call)) return rocsparse_status_success;
        TRY_HIP(call, hipDeviceSynchronize());
        turns->is_complete = true;
    }
    if (turn != SP_REPLACE_PLANS) return rocsparse_status_success;
    turns->author = call->context;
    turns->has_guests = turns->is_complete = false;
    return rocsparse_status_success;
}

rocsparse_status sp_begin_turn(sp_call *call, sp_plans *plans, sp_turn turn)
{
    sp_turns *turns = &plans->turns;
    pthread_mutex_lock(&turns->gate);
    (turn == SP_READ_PLANS ? pthread_rwlock_rdlock : pthread_rwlock_wrlock)(&turns->lock);
    const rocsparse_status status = wait_for_others(call, turns, turn);
    pthread_mutex_unlock(&turns->gate);
    return status == rocsparse_status_success ? status : sp_end_turn(plans, status);
}

rocsparse_status sp_end_turn(sp_plans *plans, rocsparse_status status)
{
    pthread_rwlock_unlock(&plans->turns.lock);
    return status;
}
