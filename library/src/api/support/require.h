/* Argument checks, one line each. A macro captures the argument's name, which must be the public
 * one; the call record finds its position and value. sp_begin has checked the handle and the
 * enumerations.
 *
 * Callers' tests pass dummy pointers beside the one bad argument, so an adapter finishes its
 * checks before it reads or writes through any array, scalar or result. */
#pragma once

#include "objects/descriptors.h"

#define REQUIRE(call, argument, ok, status, ...) \
    REQUIRE_NAMED(call, #argument, ok, status, __VA_ARGS__)

/* For a check that serves arguments of several names. */
#define REQUIRE_NAMED(call, name, ok, status, ...)                         \
    do {                                                                   \
        if (!(ok)) {                                                       \
            sp_reject(call, rocsparse_status_##status, name, __VA_ARGS__); \
            return rocsparse_status_##status;                              \
        }                                                                  \
    } while (0)

#define REQUIRE_SIZE(call, size) \
    REQUIRE(call, size, (size) >= 0, invalid_size, "it must not be negative")

#define REQUIRE_POSITIVE(call, size) \
    REQUIRE(call, size, (size) > 0, invalid_size, "it must be positive")

/* Kernels count within a block in 32 bits. */
#define REQUIRE_BLOCK_DIM(call, dim)                                                  \
    do {                                                                              \
        REQUIRE_POSITIVE(call, dim);                                                  \
        REQUIRE(call, dim, sp_type_for(dim) == rocsparse_indextype_i32, invalid_size, \
                "it must be below 2^31");                                             \
    } while (0)

/* For two rocsparse_ints that are not negative. Only wide ones can fail it. */
#define REQUIRE_PRODUCT_FITS(call, count, size)                                        \
    REQUIRE(call, size, !SP_INT_IS_WIDE || sp_capped_product(count, size) < INT64_MAX, \
            invalid_size, #count " * " #size " must fit 64 bits")

#define REQUIRE_PLAIN(call, operation)                                                 \
    REQUIRE(call, operation, (operation) == rocsparse_operation_none, not_implemented, \
            "this matrix cannot be transposed")

#define REQUIRE_BATCH_COUNT(call, count) \
    REQUIRE(call, count, (count) > 0, invalid_value, "it must be positive")

#define REQUIRE_BATCH_STRIDE(call, stride) \
    REQUIRE(call, stride, (stride) >= 0, invalid_value, "it must not be negative")

#define REQUIRE_POINTER(call, pointer) \
    REQUIRE(call, pointer, pointer, invalid_pointer, "it must not be null")

#define REQUIRE_ARRAY(call, array, length) REQUIRE_NAMED_ARRAY(call, #array, array, length)
#define REQUIRE_NAMED_ARRAY(call, name, array, length)                   \
    REQUIRE_NAMED(call, name, (array) || (length) == 0, invalid_pointer, \
                  "only an empty array may be null")

/* The three arrays of a CSR, CSC or BSR matrix, in the order that typed routines take them. */
#define REQUIRE_CSR(call, rows, nnz, values, offsets, indices) \
    do {                                                       \
        REQUIRE_ARRAY(call, values, nnz);                      \
        REQUIRE_ARRAY(call, offsets, rows);                    \
        REQUIRE_ARRAY(call, indices, nnz);                     \
    } while (0)

/* Refuses null values or columns in a CSR matrix whose nnz only its offsets know. It reads them,
 * and blocks, only if one is null; so make it the last check. */
#define REQUIRE_UNLESS_EMPTY(call, matrix, values, columns) \
    do {                                                    \
        if (!(values) || !(columns)) {                      \
            TRY(sp_read_nnz(call, matrix));                 \
            REQUIRE_ARRAY(call, values, (matrix)->nnz);     \
            REQUIRE_ARRAY(call, columns, (matrix)->nnz);    \
        }                                                   \
    } while (0)

/* What a routine demands of a matrix's properties. */
enum {
    SP_MUST_BE_GENERAL = 1,
    SP_MUST_BE_SORTED = 2
};

#define REQUIRE_DESCR(call, descr, demands)                                     \
    do {                                                                        \
        REQUIRE_POINTER(call, descr);                                           \
        TRY(sp_require_properties(call, (descr)->properties, #descr, demands)); \
    } while (0)

#define REQUIRE_GENERAL(call, descr) REQUIRE_DESCR(call, descr, SP_MUST_BE_GENERAL)
#define REQUIRE_SORTED(call, descr) REQUIRE_DESCR(call, descr, SP_MUST_BE_SORTED)
#define REQUIRE_GENERAL_SORTED(call, descr) \
    REQUIRE_DESCR(call, descr, SP_MUST_BE_GENERAL | SP_MUST_BE_SORTED)

rocsparse_status sp_require_properties(sp_call *call, sp_properties properties, const char *name,
                                       int demands);

/* Refuses a generic matrix that lacks an array it should have, or has 16-bit indices. Creators
 * let both pass, because arrays may be attached later. */
#define REQUIRE_COMPLETE(call, descr) TRY(sp_require_arrays(call, &(descr)->view, #descr, true))

rocsparse_status sp_require_arrays(sp_call *call, const sp_matrix *A, const char *name,
                                   bool needs_values);
rocsparse_status sp_require_index_types(sp_call *call, const sp_matrix *A, const char *name);

/* These look at every generic descriptor among the call's arguments, so they come after the checks
 * for null. A routine that has no batched form calls the first, and one that has calls the second.
 * Both refuse a vector in host memory. */
rocsparse_status sp_require_no_batch(sp_call *call);
rocsparse_status sp_require_device_vectors(sp_call *call);

/* Checks the argument called hyb for a routine of that value type. */
rocsparse_status sp_require_hyb(sp_call *call, rocsparse_hyb_mat hyb, rocsparse_datatype type);

/* Refuses any but the four types of the typed routines. */
rocsparse_status sp_require_floating(sp_call *call, const char *name, rocsparse_datatype type);

/* For the type of the scalars that the argument `descr` holds or describes. */
rocsparse_status sp_require_scalar_type(sp_call *call, rocsparse_datatype type,
                                        rocsparse_datatype compute_type);

#define REQUIRE_OTHER(call, src, dest) \
    REQUIRE(call, src, (src) != (dest), invalid_pointer, "it must not be " #dest)

/* Ends a query: sets *result, or refuses a null one without evaluating the value. */
#define SP_REPLY(call, result, value)                           \
    ((result) ? (*(result) = (value), rocsparse_status_success) \
              : sp_reject(call, rocsparse_status_invalid_pointer, #result, "it must not be null"))

/* Sets the argument *object to a copy of *initial on the host's heap. */
#define SP_NEW(call, object, initial) \
    sp_new(call, #object, (void **)(object), initial, sizeof *(initial))

rocsparse_status sp_new(sp_call *call, const char *name, void **object, const void *initial,
                        size_t bytes);

/* What a setter's untyped argument `data` is for. Without an enumeration, the field is a pointer,
 * and keeps `data` itself. */
typedef struct {
    void *address;
    const sp_enumeration *enumeration;
} sp_field;

#define SP_SET_FIELD(call, field, data, size) sp_set_field(call, field, data, #data, size, #size)

rocsparse_status sp_set_field(sp_call *call, sp_field field, const void *data,
                              const char *data_name, size_t size, const char *size_name);
