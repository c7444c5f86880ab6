#include "api/support/begin.h"

#include "api/support/require.h"
#include "api/support/rocm5_rules.h"
#include "trace/observe.h"
#include "trace/switches.h"

#include <rocsparse/auxiliary/handle.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static rocsparse_status take_handle(sp_call *call, sp_argument argument)
{
    rocsparse_handle handle = *(const rocsparse_handle *)argument.address;
    REQUIRE_NAMED(call, argument.name, handle, invalid_handle,
                  "it must come from rocsparse_create_handle");
    call->context = &handle->context;
    call->stream = handle->context.stream;
    call->waits_for_each_launch = call->switches & SP_DEBUG_KERNEL_LAUNCH;
    return rocsparse_status_success;
}

static rocsparse_status check_enumerator(sp_call *call, sp_argument argument)
{
    REQUIRE_NAMED(call, argument.name,
                  sp_enumerator_name(argument.enumeration, (int)sp_integer_in(argument)),
                  invalid_value, "it must be a %s", argument.enumeration->name);
    return rocsparse_status_success;
}

static rocsparse_status check_types(sp_call *call)
{
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        const sp_parameter_kind kind = call->routine->parameters[position].kind;
        if (kind == SP_HANDLE) TRY(take_handle(call, sp_argument_at(call, position)));
        if (kind == SP_ENUM) TRY(check_enumerator(call, sp_argument_at(call, position)));
    }
    return rocsparse_status_success;
}

static rocsparse_status check_as_rocm5(sp_call *call)
{
    const sp_refusal refusal = rocsparse_rocm5_rules.begin(call);
    if (refusal.status == rocsparse_status_success) return rocsparse_status_success;
    return sp_reject(call, refusal.status, refusal.argument, "%s", refusal.why);
}

rocsparse_status sp_begin(sp_call *call, const char *function, const sp_routine *routine,
                          rocsparse_datatype precision, const void *const *arguments)
{
    memset(call, 0, offsetof(sp_call, allocations));
    call->function = function;
    call->routine = routine;
    call->precision = precision;
    call->arguments = arguments;
    call->switches = sp_switches();
    if (call->switches) sp_observe_begin(call);

    rocsparse_status status = check_types(call);
    if (&rocsparse_rocm5_rules && status == rocsparse_status_success) status = check_as_rocm5(call);
    return status == rocsparse_status_success ? status : sp_end(call, status);
}

/* A routine that gives error objects takes the place for one last. */
static void give_error_object(const sp_call *call, const char *message)
{
    const sp_argument last = sp_argument_at(call, call->routine->parameter_count - 1);
    rocsparse_error *place = last.kind == SP_ERROR ? *(rocsparse_error *const *)last.address : NULL;
    if (!place) return;
    *place = malloc(sizeof **place);
    if (*place) snprintf((*place)->message, sizeof(*place)->message, "%s", message);
}

rocsparse_status sp_end(sp_call *call, rocsparse_status status)
{
    if (&rocsparse_rocm5_rules) status = rocsparse_rocm5_rules.end(call, status);
    status = sp_first_failure(status, sp_release_since(call, 0));
    if (call->has_given_back) status = sp_first_failure(status, sp_trim_workspace(call));
    /* The call may have been given blocks that were larger than it needed. */
    if (status == rocsparse_status_memory_error && call->context) {
        sp_free_idle_blocks(call, call->context->device);
    }
    if (status != rocsparse_status_success) {
        sp_fail(call, status, "%s", rocsparse_get_status_description(status));
        sp_last_failure()->status = status;
        give_error_object(call, sp_last_failure()->message);
    }
    if (call->switches) sp_observe_end(call, status);
    return status;
}
