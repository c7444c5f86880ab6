/* What the longer samples share: checks, memory that both sides can use, and dense vectors. */
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void require(int is_true, const char *complaint)
{
    if (is_true) return;
    fprintf(stderr, "error: %s\n", complaint);
    exit(EXIT_FAILURE);
}

static inline void check_hip(hipError_t error)
{
    require(error == hipSuccess, hipGetErrorString(error));
}

static inline void check(rocsparse_status status)
{
    require(status == rocsparse_status_success, rocsparse_ext_last_error());
}

/* Zeros that both the host and the device can use. */
static inline void *allocate(size_t count, size_t size)
{
    void *memory = NULL;
    check_hip(hipMallocManaged(&memory, count * size, hipMemAttachGlobal));
    memset(memory, 0, count * size);
    return memory;
}

typedef struct {
    rocsparse_int rows, nnz;
    rocsparse_int *offsets, *columns;
    double *values;
} csr;

static inline void free_csr(csr A)
{
    check_hip(hipFree(A.offsets));
    check_hip(hipFree(A.columns));
    check_hip(hipFree(A.values));
}

static inline double dot(int size, const double *x, const double *y)
{
    double sum = 0;
    for (int i = 0; i < size; ++i) {
        sum += x[i] * y[i];
    }
    return sum;
}

/* The largest error of a solution that should be all ones. A NaN counts as infinite. */
static inline double distance_from_ones(int size, const double *x)
{
    double error = 0;
    for (int i = 0; i < size; ++i) {
        error = fmax(error, isnan(x[i]) ? INFINITY : fabs(x[i] - 1));
    }
    return error;
}
