/* The table in which a forwarder describes its parameters. */
#pragma once

#include "core/linkage.h"

#include <rocsparse/rocsparse.h>

typedef struct {
    const char *name;
    int value;
} sp_enumerator;

typedef struct {
    const char *name;
    const sp_enumerator *members;
    int count;
} sp_enumeration;

typedef enum {
    SP_HANDLE,
    SP_ERROR,
    SP_POINTER,
    SP_ENUM,
    SP_INT32,
    SP_INT64,
    SP_SIZE,
    SP_FLOAT,
    SP_DOUBLE,
    SP_FLOAT_COMPLEX,
    SP_DOUBLE_COMPLEX
} sp_parameter_kind;

typedef struct {
    const char *name;
    sp_parameter_kind kind;
    const void *address;
    const sp_enumeration *enumeration; /* for SP_ENUM */
} sp_parameter;

/* Null if no enumerator has that value. */
SP_EXTERN const char *sp_enumerator_name(const sp_enumeration *enumeration, int value);

/* Writes the argument's value as a person would read it. */
SP_EXTERN void sp_print_argument(const sp_parameter *parameter, char *text, size_t capacity);
