/* How library/rocm5 has its say in the calls that it does not wrap. */
#pragma once

#include "core/call.h"

typedef struct {
    rocsparse_status status; /* success if the call may go on */
    const char *argument, *why;
} sp_refusal;

typedef struct {
    /* Before the adapter, once the handle and the enumerations have been checked. */
    sp_refusal (*begin)(const sp_call *call);
    /* The status that the program gets in place of this one. */
    rocsparse_status (*end)(const sp_call *call, rocsparse_status status);
} sp_rocm5_rules;

/* Only librocsparse.so.0 defines it. In a program without that library, its address is null. */
extern const sp_rocm5_rules rocsparse_rocm5_rules __attribute__((weak, visibility("default")));
