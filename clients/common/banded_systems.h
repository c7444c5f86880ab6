/* Batches of tridiagonal and pentadiagonal systems, on the host and on the device. */
#pragma once

#include "common/device.h"

/* Each is named after the routine that solves it. */
typedef enum {
    GTSV,
    GTSV_NO_PIVOT,
    GTSV_STRIDED,
    GTSV_INTERLEAVED,
    GPSV_INTERLEAVED
} banded_form;

typedef struct {
    banded_form form;
    rocsparse_datatype type;
    int64_t rows, count, stride; /* the stride is ldb or batch_stride */
    int reach;                   /* diagonals on each side of the main one */
    int64_t matrix_size, x_size; /* padding included */
    number *diagonals[5];        /* from the lowest up */
    number *right_sides;
} host_systems;

/* Random. `shift`, a whole number below 16, goes on the main diagonal, and `padding` on the least
 * stride. */
host_systems random_systems(arena *memory, banded_form form, rocsparse_datatype type, int64_t rows,
                            int64_t count, int64_t padding, double shift);

bool is_interleaved(banded_form form);

/* Where that row is: in a diagonal, and in the right-hand sides. */
int64_t matrix_position(const host_systems *S, int64_t system, int64_t row);
int64_t x_position(const host_systems *S, int64_t system, int64_t row);

typedef struct {
    const host_systems *host;
    int algorithm;
    void *diagonals[5], *x, *buffer;
} device_systems;

/* Leaves the buffer null. */
device_systems upload_systems(arena *memory, const host_systems *S, int algorithm);

/* Calls the size query of the systems' form if given a place for the size, and else its solver. */
rocsparse_status call_banded(rocsparse_handle handle, const device_systems *D, size_t *size);
