/* What the solves, the factorisations and their peers share. */
#pragma once

#include "bench/bench.h"
#include "reference/solve.h"

/* bench_matrix, which must be square, on the device. *scalar is the same, with any blocks full. */
stored_matrix upload_square(bench *b, matrix_layout layout, host_csr *scalar);

/* As time_calls, but a call of over 50 ms is timed once, after one to warm up. */
timing time_slow_calls(const bench *b, void (*step)(void *), void *job);

typedef struct {
    stored_matrix A;
    host_csr scalar;
    rocsparse_operation operation;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
    void *alpha; /* on the host */
    int64_t sides, ld;
    rocsparse_order order; /* of both B and X */
    void *B, *X;
} solve_operands;

/* Also sets the flops and the bytes. */
solve_operands new_solve_operands(bench *b, matrix_layout layout, int64_t sides,
                                  rocsparse_order order);

/* If the run verifies, what is wrong with X. */
const char *solve_difference(bench *b, const solve_operands *operands);

void add_solve_columns(bench *b, const solve_operands *operands);

typedef struct {
    bool is_cholesky;
    stored_matrix A;
    host_csr scalar;
    void *first_values;
    int64_t reported_rows; /* up to and with the one whose pivot the library reported; else 0 */
} factor_operands;

/* Restores the values before each call, and leaves the time of that out. */
timing time_factorisation(const bench *b, const factor_operands *operands,
                          void (*factorise)(void *), void *job);

/* If the run verifies, what is wrong with the factors. */
const char *factorisation_difference(bench *b, const factor_operands *operands);

/* Breakdowns (breakdown.c). */

/* What is wrong with a solution that may have a zero pivot, or be too large for its type. */
const char *broken_solve_difference(bench *b, const host_triangle *T, number alpha,
                                    const number *right_side, const number *x);

/* The first row, of a block if there are any, at which the factors `found` could not go on. Or -1.
 */
int64_t find_breakdown(bench *b, const factor_operands *P, const number *found);

/* What is wrong with their first rows. */
const char *leading_factor_difference(bench *b, const factor_operands *P, const number *found,
                                      int64_t rows);
