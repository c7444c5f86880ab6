/* The table in which entry/ describes the parameters of a routine. */
#pragma once

#include <rocsparse/rocsparse-types.h>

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
    /* A number of the call's precision, and one that is real even if that is complex. An argument
     * has one of the four kinds after them instead. */
    SP_VALUE,
    SP_REAL_VALUE,
    SP_FLOAT,
    SP_DOUBLE,
    SP_FLOAT_COMPLEX,
    SP_DOUBLE_COMPLEX,
    SP_INT = sizeof(rocsparse_int) == sizeof(int64_t) ? SP_INT64 : SP_INT32 /* rocsparse_int */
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

typedef struct {
    const char *name;
    sp_parameter_kind kind;
    sp_pointee pointee;
    const sp_enumeration *enumeration; /* for SP_ENUM */
} sp_parameter;

/* What all the precisions of a routine have in common. */
typedef struct {
    const char *name; /* with neither prefix nor precision */
    const sp_parameter *parameters;
    int parameter_count;
} sp_routine;

/* A parameter, and where one call has its value. */
typedef struct {
    const char *name;
    sp_parameter_kind kind;
    sp_pointee pointee;
    const sp_enumeration *enumeration;
    const void *address;
} sp_argument;

static inline const void *sp_pointer_in(sp_argument argument)
{
    return *(const void *const *)argument.address;
}

/* Of an integer or an enumeration. */
static inline int64_t sp_integer_in(sp_argument argument)
{
    const void *address = argument.address;
    return argument.kind == SP_INT64 ? *(const int64_t *)address : *(const int32_t *)address;
}

/* Null if no enumerator has that value. */
SP_EXTERN const char *sp_enumerator_name(const sp_enumeration *enumeration, int value);

/* Writes the argument's value as a person would read it. */
SP_EXTERN void sp_print_argument(sp_argument argument, char *text, size_t capacity);
