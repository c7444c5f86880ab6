#include "api/generated/handle.h"

#include "api/support/require.h"
#include "core/generated/enumerations.h"
#include "trace/switches.h"

#include <rocsparse/rocsparse-version.h>

#include <stdlib.h>
#include <string.h>

rocsparse_status sp_create_handle(sp_call *call, rocsparse_handle *handle)
{
    REQUIRE(call, handle, handle, invalid_handle, "it must not be null");
    return sp_handle_create(call, handle, NULL);
}

rocsparse_status sp_handle_create(sp_call *call, rocsparse_handle *handle, hipStream_t stream)
{
    REQUIRE_POINTER(call, handle);
    sp_context context = {
        .stream = stream,
        .pointer_mode = rocsparse_pointer_mode_host,
        .is_deterministic = sp_variable_is_on("ROCSPARSE_DETERMINISTIC"),
        .checks_inputs = sp_variable_is_on("ROCSPARSE_CHECK"),
    };
    TRY_HIP(call, hipGetDevice(&context.device));
    TRY_HIP(call, sp_platform_find_device_size(context.device, &context.device_size));
    const struct _rocsparse_handle fresh = {context};
    return SP_NEW(call, handle, &fresh);
}

rocsparse_status sp_destroy_handle(sp_call *call)
{
    const rocsparse_status status = sp_close_workspace(call);
    free(call->context); /* which is all of the handle */
    call->context = NULL;
    return status;
}

rocsparse_status sp_handle_destroy(sp_call *call, rocsparse_handle handle)
{
    if (!handle) return rocsparse_status_success;
    call->context = &handle->context;
    call->stream = handle->context.stream;
    return sp_destroy_handle(call);
}

rocsparse_status sp_set_stream(sp_call *call, hipStream_t stream)
{
    call->context->stream = stream;
    return rocsparse_status_success;
}

rocsparse_status sp_get_stream(sp_call *call, hipStream_t *stream)
{
    return SP_REPLY(call, stream, call->stream);
}

rocsparse_status sp_set_pointer_mode(sp_call *call, rocsparse_pointer_mode pointer_mode)
{
    call->context->pointer_mode = pointer_mode;
    return rocsparse_status_success;
}

rocsparse_status sp_get_pointer_mode(sp_call *call, rocsparse_pointer_mode *pointer_mode)
{
    return SP_REPLY(call, pointer_mode, call->context->pointer_mode);
}

rocsparse_status sp_get_version(sp_call *call, int *version)
{
    return SP_REPLY(call, version,
                    ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100 +
                        ROCSPARSE_VERSION_PATCH);
}

rocsparse_status sp_get_git_rev(sp_call *call, char *rev)
{
    REQUIRE_POINTER(call, rev);
    static const char name[12] = "rooksparse"; /* Fortran programs give 12 bytes, and print all */
    memcpy(rev, name, sizeof name);
    return rocsparse_status_success;
}

rocsparse_status sp_destroy_error(sp_call *call, rocsparse_error error)
{
    free(error);
    return rocsparse_status_success;
}

/* The rest return no status, so they need no call record and no forwarder. */

const char *rocsparse_error_get_message(rocsparse_error error)
{
    return error ? error->message : "";
}

const char *rocsparse_get_status_name(rocsparse_status status)
{
    const char *name = sp_enumerator_name(&sp_enum_status, (int)status);
    return name ? name : "Unrecognized status code";
}

const char *rocsparse_get_status_description(rocsparse_status status)
{
    switch (status) {
    case rocsparse_status_success: return "the call succeeded";
    case rocsparse_status_invalid_handle: return "the handle is null";
    case rocsparse_status_not_implemented: return "this combination of options is not supported";
    case rocsparse_status_invalid_pointer: return "a required pointer is null";
    case rocsparse_status_invalid_size: return "a size is out of range";
    case rocsparse_status_memory_error: return "memory could not be allocated";
    case rocsparse_status_internal_error: return "the library or the device failed";
    case rocsparse_status_invalid_value: return "an argument has a value that is not allowed";
    case rocsparse_status_arch_mismatch: return "the library was not built for this device";
    case rocsparse_status_zero_pivot: return "the matrix has a zero pivot";
    case rocsparse_status_not_initialized: return "an object or the device is not ready for use";
    case rocsparse_status_type_mismatch: return "the operands' types do not agree";
    case rocsparse_status_requires_sorted_storage: return "the matrix must be stored sorted";
    case rocsparse_status_thrown_exception: return "an exception was thrown";
    case rocsparse_status_continue: return "nothing stands in the way of going on";
    }
    return "Unrecognized status code";
}
