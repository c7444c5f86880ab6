#include "reference/mm.h"

#include "reference/formats.h"

#include <math.h>

dense_view view_of(rocsparse_operation operation, rocsparse_order order, int64_t rows, int64_t cols,
                   int64_t ld, const number *values)
{
    const bool by_row = (order == rocsparse_order_row) == (operation == rocsparse_operation_none);
    const bool conjugated = operation == rocsparse_operation_conjugate_transpose;
    return (dense_view){rows, cols, by_row ? ld : 1, by_row ? 1 : ld, conjugated, values};
}

static number element(dense_view A, int64_t row, int64_t column)
{
    const number value = A.values[row * A.row_stride + column * A.col_stride];
    return A.conjugated ? conj(value) : value;
}

/* A copy with one row after another, unless A is like that already. */
static const number *by_rows(arena *memory, dense_view A)
{
    if (A.row_stride == A.cols && A.col_stride == 1 && !A.conjugated) return A.values;
    number *values = host_allocate(memory, A.rows * A.cols, sizeof *values);
#pragma omp parallel for if (A.rows * A.cols > PARALLEL_COUNT)
    for (int64_t row = 0; row < A.rows; ++row) {
        for (int64_t column = 0; column < A.cols; ++column) {
            values[row * A.cols + column] = element(A, row, column);
        }
    }
    return values;
}

static dense_view transposed(dense_view A)
{
    return (dense_view){A.cols, A.rows, A.col_stride, A.row_stride, A.conjugated, A.values};
}

enum {
    STRIP = 128
};

/* On the parts of a and b, since the compiler vectorises no loop that has C's complex product. */
static inline void add_product(const double a[2], const double b[2], double *real,
                               double *imaginary, double *size)
{
    const double real_term = a[0] * b[0] - a[1] * b[1];
    const double imaginary_term = a[0] * b[1] + a[1] * b[0];
    *real += real_term;
    *imaginary += imaginary_term;
    *size += fabs(real_term) + fabs(imaginary_term);
}

/* As in reference_mv. */
static double leeway_of(double size, int64_t terms)
{
    return size * (6 + 2 * sqrt((double)terms));
}

static rounded_vector new_result(arena *memory, int64_t size)
{
    return (rounded_vector){size, host_allocate(memory, size, sizeof(number)),
                            host_allocate(memory, size, sizeof(double))};
}

typedef struct {
    number alpha, beta;
    host_csr S; /* op(A), still to be conjugated */
    bool conjugates;
    const number *B;      /* by rows */
    const double *real_B; /* the same, if all terms are real and finite */
    dense_view C;
    rounded_vector result;
} product;

static bool are_real_and_finite(int64_t count, const number *values)
{
    bool all_are = true;
#pragma omp parallel for reduction(&& : all_are) if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        all_are = all_are && cimag(values[i]) == 0 && isfinite(creal(values[i]));
    }
    return all_are;
}

/* Real terms are much quicker, which pays for a copy of B if its rows are used often. */
static const double *real_parts(arena *memory, const product *P)
{
    const int64_t count = P->S.cols * P->C.cols;
    if (P->S.nnz < 32 * P->S.cols || !are_real_and_finite(1, &P->alpha) ||
        !are_real_and_finite(P->S.nnz, P->S.values) || !are_real_and_finite(count, P->B)) {
        return NULL;
    }
    double *parts = host_allocate(memory, count, sizeof *parts);
    pack_values(rocsparse_datatype_f64_r, count, P->B, parts);
    return parts;
}

/* Up to STRIP elements of a row of the result. */
static void multiply_strip(const product *P, int64_t row, int64_t first, int64_t width)
{
    const host_csr *S = &P->S;
    double real[STRIP] = {0};
    double imaginary[STRIP] = {0};
    double size[STRIP] = {0};
    for (int64_t entry = S->offsets[row]; entry < S->offsets[row + 1]; ++entry) {
        const number value = P->conjugates ? conj(S->values[entry]) : S->values[entry];
        /* A complex product would give a real infinity an imaginary part, of NaN. */
        const number a = cimag(P->alpha) == 0 ? creal(P->alpha) * value : P->alpha * value;
        const double parts[] = {creal(a), cimag(a)};
        const int64_t start = S->columns[entry] * P->C.cols + first;
        if (P->real_B) {
            for (int64_t j = 0; j < width; ++j) {
                const double term = parts[0] * P->real_B[start + j];
                real[j] += term;
                size[j] += fabs(term);
            }
            continue;
        }
        const double *b = (const double *)(P->B + start);
        for (int64_t j = 0; j < width; ++j) {
            add_product(parts, &b[2 * j], &real[j], &imaginary[j], &size[j]);
        }
    }
    const int64_t terms = S->offsets[row + 1] - S->offsets[row] + (P->beta != 0);
    for (int64_t j = 0; j < width; ++j) {
        const int64_t at = row * P->C.row_stride + (first + j) * P->C.col_stride;
        const number old = P->beta == 0 ? 0 : P->beta * element(P->C, row, first + j);
        P->result.values[at] = make_number(real[j], imaginary[j]) + old;
        P->result.leeway[at] = leeway_of(size[j] + fabs(creal(old)) + fabs(cimag(old)), terms);
    }
}

rounded_vector reference_mm(arena *memory, rocsparse_operation operation, number alpha,
                            const host_csr *A, dense_view B, number beta, dense_view C,
                            int64_t size)
{
    arena temporary = {0};
    product P = {
        .alpha = alpha,
        .beta = beta,
        .S = operation == rocsparse_operation_none ? *A : reference_transpose(&temporary, A),
        .conjugates = operation == rocsparse_operation_conjugate_transpose,
        .B = by_rows(&temporary, B),
        .C = C,
        .result = new_result(memory, size),
    };
    P.real_B = real_parts(&temporary, &P);
    for (int64_t i = 0; size > C.rows * C.cols && i < size; ++i) {
        P.result.values[i] = C.values[i]; /* for the padding */
    }
    /* One strip of B after another, so that it stays in cache. */
    for (int64_t first = 0; first < C.cols; first += STRIP) {
#pragma omp parallel for schedule(dynamic, 16) if (A->nnz + size > PARALLEL_COUNT)
        for (int64_t row = 0; row < C.rows; ++row) {
            multiply_strip(&P, row, first, C.cols - first < STRIP ? C.cols - first : STRIP);
        }
    }
    arena_close(&temporary);
    return P.result;
}

rounded_vector reference_sddmm(arena *memory, number alpha, dense_view A, dense_view B, number beta,
                               const host_csr *C)
{
    arena temporary = {0};
    const rounded_vector result = new_result(memory, C->nnz);
    const int64_t depth = A.cols;
    const number *rows = by_rows(&temporary, A);
    const number *columns = by_rows(&temporary, transposed(B));
#pragma omp parallel for schedule(dynamic, 64) if (C->nnz > PARALLEL_COUNT)
    for (int64_t row = 0; row < C->rows; ++row) {
        for (int64_t entry = C->offsets[row]; entry < C->offsets[row + 1]; ++entry) {
            const double *a = (const double *)(rows + row * depth);
            const double *b = (const double *)(columns + C->columns[entry] * depth);
            double real = 0;
            double imaginary = 0;
            double size = 0;
#pragma omp simd reduction(+ : real, imaginary, size)
            for (int64_t k = 0; k < depth; ++k) {
                add_product(&a[2 * k], &b[2 * k], &real, &imaginary, &size);
            }
            const number old = beta == 0 ? 0 : beta * C->values[entry];
            result.values[entry] = alpha * make_number(real, imaginary) + old;
            result.leeway[entry] =
                leeway_of(number_magnitude(alpha) * size + number_magnitude(old), depth);
        }
    }
    arena_close(&temporary);
    return result;
}
