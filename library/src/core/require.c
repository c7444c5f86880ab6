#include "core/require.h"

#include <string.h>

rocsparse_status sp_require_every_pointer(sp_call *call)
{
    for (int position = 0; position < call->parameter_count; ++position) {
        const sp_parameter *parameter = &call->parameters[position];
        if (parameter->kind == SP_POINTER && !*(void *const *)parameter->address) {
            return sp_reject(call, rocsparse_status_invalid_pointer, parameter->name,
                             "it must not be null");
        }
    }
    return rocsparse_status_success;
}

rocsparse_status sp_take_enum(sp_call *call, void *field, const sp_enumeration *enumeration,
                              const void *data, const char *data_name, size_t size,
                              const char *size_name)
{
    int value = 0;
    if (size != sizeof value) {
        return sp_reject(call, rocsparse_status_invalid_size, size_name, "it must be sizeof(%s)",
                         enumeration->name);
    }
    memcpy(&value, data, sizeof value);
    if (!sp_enumerator_name(enumeration, value)) {
        return sp_reject(call, rocsparse_status_invalid_value, data_name,
                         "it points to %d, which is no %s", value, enumeration->name);
    }
    memcpy(field, &value, sizeof value);
    return rocsparse_status_success;
}
