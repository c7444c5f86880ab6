#include "reference/combine.h"

#include <stdlib.h>

/* A result is made in two passes over the terms: one finds the columns, and one adds the values. */
typedef struct {
    number alpha, beta, gamma; /* alpha A B + beta D + gamma E */
    const host_csr *A, *B, *D, *E;
    int64_t side, area;
    rocsparse_direction order;

    rounded_matrix result;
    int64_t *last_row, *entry_of; /* for each column; each thread has its own */
    double *term_counts;
    bool is_filling; /* in the second pass */
} expression;

static int64_t mark_columns(expression *e, const host_csr *M, int64_t from, int64_t row,
                            int64_t *columns, int64_t count)
{
    if (!M) return count;
    for (int64_t entry = M->offsets[from]; entry < M->offsets[from + 1]; ++entry) {
        if (e->last_row[M->columns[entry]] == row + 1) continue;
        e->last_row[M->columns[entry]] = row + 1;
        if (e->is_filling) columns[count] = M->columns[entry];
        ++count;
    }
    return count;
}

/* Gives the row's length. The second pass also lists its columns, unsorted. */
static int64_t find_columns(expression *e, int64_t row, int64_t *columns)
{
    int64_t count = mark_columns(e, e->D, row, row, columns, 0);
    count = mark_columns(e, e->E, row, row, columns, count);
    if (!e->A) return count;
    for (int64_t entry = e->A->offsets[row]; entry < e->A->offsets[row + 1]; ++entry) {
        count = mark_columns(e, e->B, e->A->columns[entry], row, columns, count);
    }
    return count;
}

static void add_term(expression *e, int64_t column, int64_t element, number term)
{
    const int64_t at = e->entry_of[column] * e->area + element;
    e->result.values.values[at] += term;
    e->result.values.leeway[at] += number_magnitude(term);
    ++e->term_counts[at];
}

static void add_scaled_row(expression *e, number scalar, const host_csr *M, int64_t row)
{
    if (!M || scalar == 0) return;
    for (int64_t entry = M->offsets[row]; entry < M->offsets[row + 1]; ++entry) {
        for (int64_t i = 0; i < e->area; ++i) {
            add_term(e, M->columns[entry], i, scalar * M->values[entry * e->area + i]);
        }
    }
}

static int64_t element_at(const expression *e, int64_t i, int64_t j)
{
    return e->order == rocsparse_direction_row ? i * e->side + j : j * e->side + i;
}

static void add_block_product(expression *e, int64_t column, const number *a, const number *b)
{
    for (int64_t i = 0; i < e->side; ++i) {
        for (int64_t j = 0; j < e->side; ++j) {
            for (int64_t k = 0; k < e->side; ++k) {
                add_term(e, column, element_at(e, i, j),
                         e->alpha * a[element_at(e, i, k)] * b[element_at(e, k, j)]);
            }
        }
    }
}

static void add_row(expression *e, int64_t row)
{
    const host_csr *A = e->A;
    const host_csr *B = e->B;
    add_scaled_row(e, e->beta, e->D, row);
    add_scaled_row(e, e->gamma, e->E, row);
    if (!A || e->alpha == 0) return;
    for (int64_t a = A->offsets[row]; a < A->offsets[row + 1]; ++a) {
        for (int64_t b = B->offsets[A->columns[a]]; b < B->offsets[A->columns[a] + 1]; ++b) {
            add_block_product(e, B->columns[b], &A->values[a * e->area], &B->values[b * e->area]);
        }
    }
}

static void fill_row(expression *e, int64_t row)
{
    const host_csr *C = &e->result.matrix;
    int64_t *columns = C->columns + C->offsets[row];
    const int64_t length = find_columns(e, row, columns);
    qsort(columns, (size_t)length, sizeof *columns, compare_indices);
    for (int64_t i = 0; i < length; ++i) {
        e->entry_of[columns[i]] = C->offsets[row] + i;
    }
    add_row(e, row);
    /* One rounding for each addition, and a few for a term's complex products. */
    for (int64_t i = C->offsets[row] * e->area; i < C->offsets[row + 1] * e->area; ++i) {
        e->result.values.leeway[i] *= e->term_counts[i] + 5;
    }
}

static void visit_rows(expression e)
{
    const host_csr C = e.result.matrix;
#pragma omp parallel firstprivate(e) if ((e.A ? e.A : e.D)->nnz > PARALLEL_COUNT)
    {
        arena own = {0};
        e.last_row = host_allocate(&own, C.cols, sizeof *e.last_row);
        if (e.is_filling) e.entry_of = host_allocate(&own, C.cols, sizeof *e.entry_of);
#pragma omp for schedule(dynamic, 64)
        for (int64_t row = 0; row < C.rows; ++row) {
            if (e.is_filling) {
                fill_row(&e, row);
            } else {
                C.offsets[row + 1] = find_columns(&e, row, NULL);
            }
        }
        arena_close(&own);
    }
}

static rounded_matrix evaluate(arena *memory, expression e, int64_t rows, int64_t cols)
{
    arena temporary = {0};
    host_csr *C = &e.result.matrix;
    *C = new_csr(memory, rows, cols, 0);
    visit_rows(e);
    C->nnz = accumulate_offsets(rows, C->offsets);

    const int64_t size = C->nnz * e.area;
    C->columns = host_allocate(memory, C->nnz, sizeof *C->columns);
    C->values = host_allocate(memory, size, sizeof *C->values);
    e.result.values =
        (rounded_vector){size, C->values, host_allocate(memory, size, sizeof(double))};
    e.term_counts = host_allocate(&temporary, size, sizeof *e.term_counts);
    e.is_filling = true;
    visit_rows(e);
    arena_close(&temporary);
    return e.result;
}

rounded_matrix reference_sparse_product(arena *memory, number alpha, const host_csr *A,
                                        const host_csr *B, number beta, const host_csr *D,
                                        int64_t side, rocsparse_direction order)
{
    const expression e = {.alpha = alpha,
                          .beta = beta,
                          .A = A,
                          .B = B,
                          .D = D,
                          .side = side,
                          .area = side * side,
                          .order = order};
    return evaluate(memory, e, A ? A->rows : D->rows, A ? B->cols : D->cols);
}

rounded_matrix reference_sparse_sum(arena *memory, number alpha, const host_csr *A, number beta,
                                    const host_csr *B, int64_t area)
{
    const expression e = {.beta = alpha, .gamma = beta, .D = A, .E = B, .area = area};
    return evaluate(memory, e, A->rows, A->cols);
}

const char *matrix_difference(arena *memory, rocsparse_datatype type,
                              const rounded_matrix *expected, const host_csr *found)
{
    host_csr pattern = *found;
    pattern.values = expected->matrix.values;
    const char *fault = csr_difference(memory, &expected->matrix, &pattern);
    return fault ? fault : rounded_difference(memory, type, &expected->values, found->values);
}
