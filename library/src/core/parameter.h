/* The table in which a forwarder describes its parameters. */
#pragma once

#include <rocsparse/rocsparse.h>

/* Lets the kernels' C++ include the C headers. */
#ifdef __cplusplus
#define SP_EXTERN extern "C"
#else
#define SP_EXTERN extern
#endif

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

/* What an SP_POINTER leads to, where that is a descriptor. */
typedef enum {
    SP_PLAIN,
    SP_TO_MAT_DESCR,
    SP_TO_HYB_MAT,
    SP_TO_SPMAT,
    SP_TO_SPVEC,
    SP_TO_DNMAT,
    SP_TO_DNVEC
} sp_pointee;

/* What sp_begin demands of an argument. */
typedef enum {
    SP_ANYTHING,
    SP_NOT_NULL,
    SP_NOT_NEGATIVE,
    SP_POSITIVE
} sp_demand;

typedef struct {
    const char *name, *field; /* the public name, and that in the body */
    sp_parameter_kind kind;
    sp_pointee pointee;
    sp_demand demand;
    const void *address;
    const sp_enumeration *enumeration; /* for SP_ENUM */
} sp_parameter;

static inline const void *sp_pointer_in(const sp_parameter *parameter)
{
    return *(const void *const *)parameter->address;
}

/* Of an integer or an enumeration. */
static inline int64_t sp_integer_in(const sp_parameter *parameter)
{
    const void *address = parameter->address;
    return parameter->kind == SP_INT64 ? *(const int64_t *)address : *(const int32_t *)address;
}

/* Null if no enumerator has that value. */
SP_EXTERN const char *sp_enumerator_name(const sp_enumeration *enumeration, int value);

/* Writes the argument's value as a person would read it. */
SP_EXTERN void sp_print_argument(const sp_parameter *parameter, char *text, size_t capacity);
