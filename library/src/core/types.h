/* Types as data: scalars and index arrays that carry their own. */
#pragma once

#include "core/scratch.h"

/* The width of rocsparse_int, and so of every array of indices that a typed routine takes. */
#define SP_INT_IS_WIDE (sizeof(rocsparse_int) == sizeof(int64_t))
#define SP_INT_TYPE (SP_INT_IS_WIDE ? rocsparse_indextype_i64 : rocsparse_indextype_i32)
#define SP_INT_MAX (SP_INT_IS_WIDE ? INT64_MAX : INT32_MAX)

SP_EXTERN size_t sp_value_size(rocsparse_datatype type);
SP_EXTERN size_t sp_index_size(rocsparse_indextype type);
SP_EXTERN int64_t sp_index_limit(rocsparse_indextype type);

/* "f64_r" and the like, for messages. */
SP_EXTERN const char *sp_type_name(rocsparse_datatype type);

static inline bool sp_is_complex(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f32_c || type == rocsparse_datatype_f64_c;
}

/* One of the four types of the typed routines. */
static inline bool sp_is_floating(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f32_r || type == rocsparse_datatype_f64_r ||
           sp_is_complex(type);
}

/* The type of each part of a floating type. */
static inline rocsparse_datatype sp_real_part_type(rocsparse_datatype type)
{
    if (type == rocsparse_datatype_f32_c) return rocsparse_datatype_f32_r;
    return type == rocsparse_datatype_f64_c ? rocsparse_datatype_f64_r : type;
}

static inline bool sp_is_16_bit(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f16_r || type == rocsparse_datatype_bf16_r;
}

/* The type in which results of this type are added up. */
static inline rocsparse_datatype sp_sum_type(rocsparse_datatype type)
{
    return sp_is_16_bit(type) ? rocsparse_datatype_f32_r : type;
}

/* A scalar argument: its value if the host knows it, else where the device will find it. */
typedef struct {
    const void *device;
    rocsparse_datatype type;
    double real, imaginary;
} sp_scalar;

/* A scalar that the caller passed by value. The type is a floating one, f16_r or i32_r. */
SP_EXTERN sp_scalar sp_host_scalar(rocsparse_datatype type, const void *address);

/* A scalar that the caller passed by pointer, which follows the handle's pointer mode. */
SP_EXTERN sp_scalar sp_pointer_scalar(const sp_call *call, rocsparse_datatype type,
                                      const void *pointer);

/* Read and write real numbers, of a floating type's precision, in host memory. */
SP_EXTERN double sp_load_real(rocsparse_datatype type, const void *address);
SP_EXTERN void sp_store_real(rocsparse_datatype type, void *array, int64_t position, double value);

static inline sp_scalar sp_constant(double value)
{
    const sp_scalar scalar = {NULL, rocsparse_datatype_f64_r, value, 0};
    return scalar;
}

static inline bool sp_known_to_be(sp_scalar scalar, double value)
{
    return !scalar.device && scalar.real == value && scalar.imaginary == 0;
}

/* Offsets, indices or counts in device memory. Kernels read and write them less the base. */
typedef struct {
    void *data;
    rocsparse_indextype type;
    int base;
} sp_indices;

static inline sp_indices sp_indices_of(const void *data, rocsparse_indextype type, int base)
{
    const sp_indices indices = {(void *)data, type, base};
    return indices;
}

static inline sp_indices sp_ints(const rocsparse_int *data, int base)
{
    return sp_indices_of(data, SP_INT_TYPE, base);
}

static inline sp_indices sp_int32s(const int32_t *data, int base)
{
    return sp_indices_of(data, rocsparse_indextype_i32, base);
}

static inline sp_indices sp_int64s(const int64_t *data)
{
    return sp_indices_of(data, rocsparse_indextype_i64, 0);
}

/* The narrowest type that holds `largest`. */
static inline rocsparse_indextype sp_type_for(int64_t largest)
{
    return largest > INT32_MAX ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
}

/* Sets *indices to `length` elements of scratch, with base 0. */
SP_EXTERN rocsparse_status sp_scratch_indices(sp_call *call, int64_t length,
                                              rocsparse_indextype type, sp_indices *indices);

/* The address of element `position`. */
static inline void *sp_index_at(sp_indices indices, int64_t position)
{
    return (char *)indices.data + (size_t)position * sp_index_size(indices.type);
}

/* Reads element `position`, less the base. Blocks. */
SP_EXTERN rocsparse_status sp_read_index(sp_call *call, sp_indices from, int64_t position,
                                         int64_t *value);

static inline int64_t sp_divide_up(int64_t dividend, int64_t divisor)
{
    return dividend / divisor + (dividend % divisor > 0);
}

static inline int64_t sp_round_up(int64_t count, int64_t multiple)
{
    return sp_divide_up(count, multiple) * multiple;
}

/* The product of two sizes, or INT64_MAX if it is larger. A sparse matrix's shape may be. */
static inline int64_t sp_capped_product(int64_t a, int64_t b)
{
    return a > 0 && b > INT64_MAX / a ? INT64_MAX : a * b;
}
