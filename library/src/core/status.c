#include "core/status.h"

#include "entry/enumerations.h"
#include "entry/handle.h"

#include <stdio.h>
#include <stdlib.h>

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

struct _rocsparse_error {
    char message[SP_MESSAGE_CAPACITY];
};

rocsparse_error sp_new_error(const char *message)
{
    rocsparse_error error = malloc(sizeof *error);
    if (error) snprintf(error->message, sizeof error->message, "%s", message);
    return error;
}

const char *rocsparse_error_get_message(rocsparse_error error)
{
    return error ? error->message : "";
}
