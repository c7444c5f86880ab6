/* Argument checks, one line each. A macro captures the argument's name, which must be the public
 * one; the call record finds its position and value. sp_begin has checked handle and enumerations.
 *
 * Callers' tests pass dummy pointers beside the one bad argument, so a body finishes its checks
 * before it reads or writes through any array, scalar or result. */
#pragma once

#include "core/call.h"

#define REQUIRE(call, argument, ok, status, ...)                                \
    do {                                                                        \
        if (!(ok)) {                                                            \
            sp_reject(call, rocsparse_status_##status, #argument, __VA_ARGS__); \
            return rocsparse_status_##status;                                   \
        }                                                                       \
    } while (0)

#define REQUIRE_SIZE(call, size) \
    REQUIRE(call, size, (size) >= 0, invalid_size, "it must not be negative")

#define REQUIRE_POSITIVE(call, size) \
    REQUIRE(call, size, (size) > 0, invalid_size, "it must be positive")

#define REQUIRE_BATCH_COUNT(call, count) \
    REQUIRE(call, count, (count) > 0, invalid_value, "it must be positive")

#define REQUIRE_BATCH_STRIDE(call, stride) \
    REQUIRE(call, stride, (stride) >= 0, invalid_value, "it must not be negative")

#define REQUIRE_POINTER(call, pointer) \
    REQUIRE(call, pointer, pointer, invalid_pointer, "it must not be null")

#define REQUIRE_ARRAY(call, array, length)                          \
    REQUIRE(call, array, (array) || (length) == 0, invalid_pointer, \
            "only an empty array may be null")

/* The three arrays of a CSR, CSC or BSR matrix, in the order that typed routines take them. */
#define REQUIRE_CSR(call, rows, nnz, values, offsets, indices) \
    do {                                                       \
        REQUIRE_ARRAY(call, values, nnz);                      \
        REQUIRE_ARRAY(call, offsets, rows);                    \
        REQUIRE_ARRAY(call, indices, nnz);                     \
    } while (0)

/* The next three take a mat_descr, or anything else that has `properties`. */

#define REQUIRE_SORTED(call, descr)                                                        \
    do {                                                                                   \
        REQUIRE_POINTER(call, descr);                                                      \
        REQUIRE(call, descr, (descr)->properties.storage == rocsparse_storage_mode_sorted, \
                requires_sorted_storage, "its storage mode must be sorted");               \
    } while (0)

#define REQUIRE_GENERAL(call, descr)                                                    \
    do {                                                                                \
        REQUIRE_POINTER(call, descr);                                                   \
        REQUIRE(call, descr, (descr)->properties.type == rocsparse_matrix_type_general, \
                not_implemented, "its matrix type must be general");                    \
    } while (0)

#define REQUIRE_GENERAL_SORTED(call, descr) \
    do {                                    \
        REQUIRE_GENERAL(call, descr);       \
        REQUIRE_SORTED(call, descr);        \
    } while (0)

/* For a getter, all of whose pointers are required. */
SP_EXTERN rocsparse_status sp_require_every_pointer(sp_call *call);

/* Copies to `field` the enumeration that a setter got as the untyped arguments `data` and `size`.
 */
#define TAKE_ENUM(call, field, enumeration, data, size) \
    TRY(sp_take_enum(call, &(field), &(enumeration), data, #data, size, #size))

SP_EXTERN rocsparse_status sp_take_enum(sp_call *call, void *field,
                                        const sp_enumeration *enumeration, const void *data,
                                        const char *data_name, size_t size, const char *size_name);
