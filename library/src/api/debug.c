#include "api/generated/debug.h"

#include "api/support/require.h"
#include "api/support/upstream_names.h"
#include "core/failure.h"
#include "trace/switches.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

/* An argument descriptor knows only who created it. All else that it tells is of the calling
 * thread's last failure. */
typedef struct {
    int64_t process, thread;
} creator;

rocsparse_status sp_argdescr_create(sp_call *call, void **argdescr)
{
    const creator fresh = {getpid(), (int64_t)pthread_self()};
    return SP_NEW(call, argdescr, &fresh);
}

rocsparse_status sp_argdescr_free(sp_call *call, void *argdescr)
{
    free(argdescr);
    return rocsparse_status_success;
}

rocsparse_status sp_argdescr_get_name(sp_call *call, const void *argdescr, const char **res)
{
    REQUIRE_POINTER(call, argdescr);
    const sp_failure *failure = sp_last_failure();
    return SP_REPLY(call, res, sp_upstream_name(failure->function, failure->argument));
}

rocsparse_status sp_argdescr_get_index(sp_call *call, const void *argdescr, int *res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, sp_last_failure()->position);
}

rocsparse_status sp_argdescr_get_status(sp_call *call, const void *argdescr, rocsparse_status *res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, sp_last_failure()->status);
}

rocsparse_status sp_argdescr_get_msg(sp_call *call, const void *argdescr, const char **res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, sp_last_failure()->message);
}

rocsparse_status sp_argdescr_get_function_name(sp_call *call, const void *argdescr,
                                               const char **res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, sp_last_failure()->function);
}

rocsparse_status sp_argdescr_get_function_line(sp_call *call, const void *argdescr, int *res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, sp_last_failure()->line);
}

rocsparse_status sp_argdescr_get_pid(sp_call *call, const void *argdescr, int64_t *res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, ((const creator *)argdescr)->process);
}

rocsparse_status sp_argdescr_get_tid(sp_call *call, const void *argdescr, int64_t *res)
{
    REQUIRE_POINTER(call, argdescr);
    return SP_REPLY(call, res, ((const creator *)argdescr)->thread);
}

/* The switches return no status, so they need no call record and no forwarder. */

void rocsparse_enable_debug(void)
{
    sp_enable(SP_DEBUG);
}

void rocsparse_disable_debug(void)
{
    sp_disable(SP_DEBUG);
}

int rocsparse_state_debug(void)
{
    return (sp_switches() & SP_DEBUG) != 0;
}

void rocsparse_enable_debug_verbose(void)
{
    sp_enable(SP_DEBUG_VERBOSE);
}

void rocsparse_disable_debug_verbose(void)
{
    sp_disable(SP_DEBUG_VERBOSE);
}

int rocsparse_state_debug_verbose(void)
{
    return (sp_switches() & SP_DEBUG_VERBOSE) != 0;
}

void rocsparse_enable_debug_arguments(void)
{
    sp_enable(SP_DEBUG_ARGUMENTS);
}

void rocsparse_disable_debug_arguments(void)
{
    sp_disable(SP_DEBUG_ARGUMENTS);
}

int rocsparse_state_debug_arguments(void)
{
    return (sp_switches() & SP_DEBUG_ARGUMENTS) != 0;
}

void rocsparse_enable_debug_arguments_verbose(void)
{
    sp_enable(SP_DEBUG_ARGUMENTS_VERBOSE);
}

void rocsparse_disable_debug_arguments_verbose(void)
{
    sp_disable(SP_DEBUG_ARGUMENTS_VERBOSE);
}

int rocsparse_state_debug_arguments_verbose(void)
{
    return (sp_switches() & SP_DEBUG_ARGUMENTS_VERBOSE) != 0;
}

void rocsparse_enable_debug_kernel_launch(void)
{
    sp_enable(SP_DEBUG_KERNEL_LAUNCH);
}

void rocsparse_disable_debug_kernel_launch(void)
{
    sp_disable(SP_DEBUG_KERNEL_LAUNCH);
}

int rocsparse_state_debug_kernel_launch(void)
{
    return (sp_switches() & SP_DEBUG_KERNEL_LAUNCH) != 0;
}

void rocsparse_enable_debug_force_host_assert(void)
{
    sp_enable(SP_DEBUG_FORCE_HOST_ASSERT);
}

void rocsparse_disable_debug_force_host_assert(void)
{
    sp_disable(SP_DEBUG_FORCE_HOST_ASSERT);
}

int rocsparse_state_debug_force_host_assert(void)
{
    return (sp_switches() & SP_DEBUG_FORCE_HOST_ASSERT) != 0;
}

void rocsparse_enable_debug_warnings(void)
{
    sp_enable(SP_DEBUG_WARNINGS);
}

void rocsparse_disable_debug_warnings(void)
{
    sp_disable(SP_DEBUG_WARNINGS);
}
