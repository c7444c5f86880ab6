/* What the matrix-vector routines and their peers share. */
#pragma once

#include "bench/bench.h"

typedef struct {
    rocsparse_operation operation;
    bool is_symmetric;
    stored_matrix A;
    void *alpha, *beta; /* on the host */
    int64_t x_size, y_size;
    rocsparse_datatype y_type; /* x has that of A */
    void *x, *y;
    const number *host_x, *first_y;
    rounded_vector expected; /* if the run verifies */
} mv_operands;

/* Also sets the flops and the bytes. */
mv_operands new_mv_operands(bench *b, stored_matrix A);

/* Those of the generic products. */
void add_mv_columns(bench *b, const mv_operands *operands);

/* The values of --spmv_alg that differ for the format. */
algorithm_choice spmv_algorithms(rocsparse_format format);

/* If the run verifies, repeats multiply(job) on the first y, and returns what is wrong with that.
 */
const char *mv_difference(bench *b, const mv_operands *operands, void (*multiply)(void *),
                          void *job);
