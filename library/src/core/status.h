/* The error object. */
#pragma once

#include "core/call.h"

enum {
    SP_MESSAGE_CAPACITY = 512
};

/* Null if there is no memory for it. */
rocsparse_error sp_new_error(const char *message);
