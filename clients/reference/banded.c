#include "reference/banded.h"

#include <math.h>
#include <string.h>

/* A row holds the columns from 2 before its diagonal to 4 after it. */
typedef struct {
    number entries[7], right_side;
} band_row;

static number *entry(band_row *rows, int64_t row, int64_t column)
{
    return &rows[row].entries[column - row + 2];
}

static void rotate(number c, number s, number *upper, number *lower)
{
    const number old = *upper;
    *upper = conj(c) * old + conj(s) * *lower;
    *lower = c * *lower - s * old;
}

static void make_triangular(int64_t m, band_row *rows)
{
    for (int64_t j = 0; j < m; ++j) {
        for (int64_t i = j + 1; i <= j + 2 && i < m; ++i) {
            if (*entry(rows, i, j) == 0) continue;
            const double length = hypot(cabs(*entry(rows, j, j)), cabs(*entry(rows, i, j)));
            const number c = *entry(rows, j, j) / length;
            const number s = *entry(rows, i, j) / length;
            for (int64_t k = j; k <= j + 4; ++k) {
                rotate(c, s, entry(rows, j, k), entry(rows, i, k));
            }
            rotate(c, s, &rows[j].right_side, &rows[i].right_side);
        }
    }
}

/* 0 outside the matrix. */
static number coefficient(const host_systems *S, int64_t system, int64_t row, int distance)
{
    if (row + distance < 0 || row + distance >= S->rows) return 0;
    return S->diagonals[S->reach + distance][matrix_position(S, system, row)];
}

number *reference_banded_solve(arena *memory, const host_systems *S)
{
    number *x = host_allocate(memory, S->x_size, sizeof *x);
    band_row *rows = host_allocate(memory, S->rows, sizeof *rows);
    memcpy(x, S->right_sides, (size_t)S->x_size * sizeof *x);
    for (int64_t system = 0; system < S->count; ++system) {
        for (int64_t i = 0; i < S->rows; ++i) {
            rows[i] = (band_row){.right_side = x[x_position(S, system, i)]};
            for (int distance = -S->reach; distance <= S->reach; ++distance) {
                *entry(rows, i, i + distance) = coefficient(S, system, i, distance);
            }
        }
        make_triangular(S->rows, rows);
        for (int64_t i = S->rows - 1; i >= 0; --i) {
            number sum = rows[i].right_side;
            for (int64_t k = i + 1; k <= i + 4 && k < S->rows; ++k) {
                sum -= *entry(rows, i, k) * x[x_position(S, system, k)];
            }
            x[x_position(S, system, i)] = sum / *entry(rows, i, i);
        }
    }
    return x;
}

typedef struct {
    double residual, matrix, x, right_side;
} norms;

static void add_row(const host_systems *S, const number *x, int64_t system, int64_t row, norms *of)
{
    const int64_t at = x_position(S, system, row);
    number residual = S->right_sides[at];
    double row_sum = 0;
    for (int distance = -S->reach; distance <= S->reach; ++distance) {
        const number a = coefficient(S, system, row, distance);
        if (a != 0) residual -= a * x[x_position(S, system, row + distance)];
        row_sum += number_magnitude(a);
    }
    const double size = number_magnitude(residual);
    of->residual = fmax(of->residual, isnan(size) ? INFINITY : size);
    of->matrix = fmax(of->matrix, row_sum);
    of->x = fmax(of->x, number_magnitude(x[at]));
    of->right_side = fmax(of->right_side, number_magnitude(S->right_sides[at]));
}

const char *banded_residual_fault(arena *memory, const host_systems *S, const number *x)
{
    norms *of = host_allocate(memory, S->count, sizeof *of);
    for (int64_t at = 0; S->x_size > S->count * S->rows && at < S->x_size; ++at) {
        const int64_t system = is_interleaved(S->form) ? at % S->stride : at / S->stride;
        const int64_t row = is_interleaved(S->form) ? at / S->stride : at % S->stride;
        if ((system >= S->count || row >= S->rows) && x[at] != S->right_sides[at]) {
            return arena_text(memory, "the padding at %lld has changed", (long long)at);
        }
    }
    /* A few neighbouring systems at a time, since interleaved ones share cache lines. */
#pragma omp parallel for if (S->x_size > PARALLEL_COUNT)
    for (int64_t first = 0; first < S->count; first += 4) {
        for (int64_t row = 0; row < S->rows; ++row) {
            for (int64_t system = first; system < first + 4 && system < S->count; ++system) {
                add_row(S, x, system, row, &of[system]);
            }
        }
    }
    for (int64_t i = 0; i < S->count; ++i) {
        const double unit = epsilon_of(S->type) * (of[i].matrix * of[i].x + of[i].right_side);
        if (isfinite(unit) && of[i].residual <= 16 * unit) continue;
        return arena_text(memory, "system %lld has a backward error of %g epsilon", (long long)i,
                          of[i].residual / unit);
    }
    return NULL;
}
