/* What the products with dense operands, and their peers, share. */
#pragma once

#include "bench/bench.h"
#include "reference/mm.h"

/* The type of the inputs: that of --datatype, or else the value type. */
rocsparse_datatype input_type(const bench *b);

/* That of the result of SpMV or SpMM: the same under --narrow-result, or else the value type. */
rocsparse_datatype result_type(const bench *b);

/* Turns the leeway of the value type into that of a result of `type`, which is rounded once. */
void allow_for_result(const bench *b, rocsparse_datatype type, rounded_vector *expected);

/* Puts bench_matrix on the device, in that format and type. */
stored_matrix upload_input(bench *b, rocsparse_format format, rocsparse_datatype type);

/* A dense matrix of random values, as it is stored. */
typedef struct {
    rocsparse_datatype type;
    rocsparse_operation operation;
    rocsparse_order order;
    int64_t rows, cols, ld, batch_count;
    void *values;
    dense_view host; /* of op(it), with values if the run verifies */
} dense_operand;

/* op(it) is rows x cols. Its order is that of the option `order` if given, and else --order. */
dense_operand new_dense_operand(bench *b, rocsparse_datatype type, rocsparse_operation operation,
                                const char *order, int64_t rows, int64_t cols, int64_t batch_count);

rocsparse_dnmat_descr dense_descr(bench *b, const dense_operand *A);

/* The values in one matrix of the batch. */
int64_t dense_size(const dense_operand *A);
double dense_bytes(const dense_operand *A);

/* An array that a product overwrites, and what it must then hold if the run verifies. */
typedef struct {
    rocsparse_datatype type;
    void *values;
    const number *first;
    rounded_vector expected;
} product_result;

/* If the run verifies, repeats multiply(job) on the first values, and returns what is wrong. */
const char *result_difference(bench *b, const product_result *result, void (*multiply)(void *),
                              void *job);

/* A host scalar of the value type, as a number. */
number scalar_value(bench *b, const void *scalar);

/* Adds the columns alpha and beta. */
void add_scalars(bench *b);

/* S is the sparse matrix: A of SpMM, or C of SDDMM. */
typedef struct {
    void *alpha, *beta;            /* on the host */
    rocsparse_operation operation; /* of S */
    stored_matrix S;
    dense_operand A, B, C;
    product_result result;
} mm_operands;
