#include "common/generate_wide.h"

#include "common/recipe.h"
#include "reference/formats.h"
#include "reference/grouping.h"

#include <math.h>

/* A matrix that another is made from. */
typedef struct {
    const host_csr *matrix;
    const int64_t *rows; /* of each entry */
} original;

static position position_in(const original *A, int64_t entry)
{
    return (position){A->rows[entry], A->matrix->columns[entry]};
}

static host_csr follow_from(arena *memory, const host_csr *A, recipe R)
{
    arena temporary = {0};
    R.data = &(original){A, reference_row_indices(&temporary, A)};
    const host_csr made = follow_recipe(memory, R);
    arena_close(&temporary);
    return made;
}

static int64_t draws_in_layer(const host_csr *A)
{
    return A->nnz + (A->rows == A->cols ? 2 * A->rows : 0);
}

/* In each copy: its entries, then its ties. Those of the two outer copies fall outside. */
static position draw_layer(const recipe *R, int64_t draw)
{
    const original *from = R->data;
    const host_csr *A = from->matrix;
    const int64_t copy = draw / draws_in_layer(A);
    const int64_t entry = draw % draws_in_layer(A);
    if (entry < A->nnz) {
        const position at = position_in(from, entry);
        return (position){copy * A->rows + at.row, copy * A->cols + at.column};
    }
    const int64_t tie = entry - A->nnz;
    const int64_t row = copy * A->rows + tie / 2;
    return (position){row, tie % 2 ? row + A->rows : row - A->rows};
}

host_csr layered_matrix(arena *memory, const host_csr *A, int64_t copies)
{
    return follow_from(memory, A,
                       (recipe){copies * A->rows, copies * A->cols, copies * draws_in_layer(A),
                                draw_layer, .seed = 17});
}

int64_t entries_in_layer(const host_csr *A)
{
    if (A->rows != A->cols) return A->nnz;
    int64_t entries = 3 * A->rows;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            entries += A->columns[entry] != row;
        }
    }
    return entries;
}

/* The coordinates are whole numbers, so that every machine finds the same neighbours. */
enum {
    NEAREST = 12,
    POINTS_IN_CELL = 4,
    CELL_WIDTH = 1 << 16
};

typedef struct {
    int64_t side;        /* in cells */
    cloud_point *points; /* in the order of their cells */
    const int64_t *starts;
} cloud;

static cloud_point draw_point(int64_t side, int64_t serial)
{
    cloud_point point;
    for (int axis = 0; axis < 3; ++axis) {
        point.along[axis] = random_below(19, 3 * serial + axis, side * CELL_WIDTH);
    }
    return point;
}

static cloud new_cloud(arena *memory, int64_t count)
{
    const int64_t side = llround(fmax(1, cbrt((double)count / POINTS_IN_CELL)));
    int64_t *cells = host_allocate(memory, count, sizeof *cells);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        const cloud_point point = draw_point(side, i);
        for (int axis = 2; axis >= 0; --axis) {
            cells[i] = cells[i] * side + point.along[axis] / CELL_WIDTH;
        }
    }
    const grouping by_cell = group_by_key(memory, count, cells, side * side * side);
    cloud_point *points = host_allocate(memory, count, sizeof *points);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        points[i] = draw_point(side, by_cell.items[i]);
    }
    return (cloud){side, points, by_cell.offsets};
}

cloud_point *cloud_points(arena *memory, int64_t count)
{
    return new_cloud(memory, count).points;
}

/* The nearest points so far, in order, with the squares of their distances. */
typedef struct {
    int count;
    int64_t points[NEAREST], squares[NEAREST];
} shortlist;

static void consider_point(const cloud *C, int64_t point, int64_t other, shortlist *best)
{
    int64_t square = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t gap = C->points[other].along[axis] - C->points[point].along[axis];
        square += gap * gap;
    }
    if (other == point || (best->count == NEAREST && square >= best->squares[NEAREST - 1])) return;
    if (best->count < NEAREST) ++best->count;
    int place = best->count - 1;
    for (; place > 0 && best->squares[place - 1] > square; --place) {
        best->points[place] = best->points[place - 1];
        best->squares[place] = best->squares[place - 1];
    }
    best->points[place] = other;
    best->squares[place] = square;
}

/* Among the cells up to `reach` away from the point's own. */
static shortlist nearest_within(const cloud *C, int64_t point, int64_t reach)
{
    int64_t first[3];
    int64_t end[3];
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t cell = C->points[point].along[axis] / CELL_WIDTH;
        first[axis] = cell > reach ? cell - reach : 0;
        end[axis] = cell + reach < C->side ? cell + reach + 1 : C->side;
    }
    shortlist best = {0};
    for (int64_t z = first[2]; z < end[2]; ++z) {
        for (int64_t y = first[1]; y < end[1]; ++y) {
            const int64_t *line = C->starts + (z * C->side + y) * C->side;
            for (int64_t other = line[first[0]]; other < line[end[0]]; ++other) {
                consider_point(C, point, other, &best);
            }
        }
    }
    return best;
}

static shortlist nearest_to(const cloud *C, int64_t point)
{
    for (int64_t reach = 1;; ++reach) {
        const shortlist best = nearest_within(C, point, reach);
        const int64_t searched = reach * CELL_WIDTH;
        if (best.count == NEAREST && best.squares[NEAREST - 1] <= searched * searched) return best;
        if (reach >= C->side) return best;
    }
}

static position draw_tie(const recipe *R, int64_t draw)
{
    const int64_t point = draw / 2 / NEAREST;
    const int64_t other = ((const int64_t *)R->data)[draw / 2];
    return draw % 2 ? (position){point, other} : (position){other, point};
}

host_csr cloud_matrix(arena *memory, int64_t count)
{
    arena temporary = {0};
    const cloud C = new_cloud(&temporary, count);
    const int64_t ties = count * NEAREST;
    int64_t *neighbours = host_allocate(&temporary, ties, sizeof *neighbours);
#pragma omp parallel for schedule(dynamic, 256) if (ties > PARALLEL_COUNT)
    for (int64_t point = 0; point < count; ++point) {
        const shortlist best = nearest_to(&C, point);
        for (int i = 0; i < NEAREST; ++i) {
            neighbours[point * NEAREST + i] = i < best.count ? best.points[i] : point;
        }
    }
    const host_csr A =
        follow_recipe(memory, (recipe){count, count, 2 * ties, draw_tie, 23, .data = neighbours});
    arena_close(&temporary);
    return A;
}

enum {
    CLUSTER_DRAWS = 50,
    CLUSTER_REACH = 1000
};

/* Of mean 1, from a normal variable of deviation 1 (Box and Muller). */
static double log_normal(uint64_t seed, uint64_t index)
{
    const double radius = sqrt(-2 * log(1 - random_fraction(seed, 2 * index)));
    const double angle = 2 * acos(-1) * random_fraction(seed, 2 * index + 1);
    return exp(radius * cos(angle) - 0.5);
}

static position draw_in_cluster(const recipe *R, int64_t draw)
{
    const int64_t row = ((const int64_t *)R->data)[draw];
    const bool is_near = random_below(R->seed + 2, draw, 5) > 0;
    const int64_t first = is_near && row > CLUSTER_REACH ? row - CLUSTER_REACH : 0;
    const int64_t end =
        is_near && row + CLUSTER_REACH < R->cols ? row + CLUSTER_REACH + 1 : R->cols;
    return (position){row, first + random_below(R->seed, draw, end - first)};
}

host_csr clusters_matrix(arena *memory, int64_t rows)
{
    arena temporary = {0};
    host_csr draws = {.rows = rows,
                      .offsets = host_allocate(&temporary, rows + 1, sizeof(int64_t))};
    for (int64_t row = 0; row < rows; ++row) {
        draws.offsets[row + 1] = llround(CLUSTER_DRAWS * log_normal(29, (uint64_t)row));
    }
    draws.nnz = accumulate_offsets(rows, draws.offsets);
    const host_csr A =
        follow_recipe(memory, (recipe){rows, rows, draws.nnz, draw_in_cluster, 31,
                                       .data = reference_row_indices(&temporary, &draws)});
    arena_close(&temporary);
    return A;
}

static position draw_by_chance(const recipe *R, int64_t draw)
{
    if (random_fraction(R->seed, (uint64_t)draw) >= *(const double *)R->data) {
        return (position){0, -1};
    }
    return (position){draw / R->cols, draw % R->cols};
}

host_csr pruned_matrix(arena *memory, int64_t rows, double share)
{
    return follow_recipe(memory,
                         (recipe){rows, rows, rows * rows, draw_by_chance, 37, .data = &share});
}

static position draw_listed(const recipe *R, int64_t draw)
{
    return (position){draw / R->per_row, ((const int64_t *)R->data)[draw]};
}

host_csr equal_rows_matrix(arena *memory, int64_t rows, int64_t length)
{
    arena temporary = {0};
    const int64_t others = length - 1;
    int64_t *columns = host_allocate(&temporary, rows * others, sizeof *columns);
#pragma omp parallel for if (rows * rows > PARALLEL_COUNT)
    for (int64_t row = 0; row < rows; ++row) {
        /* Each candidate's chance is the number still wanted over the number left. */
        int64_t taken = 0;
        for (int64_t candidate = 0; taken < others; ++candidate) {
            if (random_below(41, row * rows + candidate, rows - 1 - candidate) < others - taken) {
                columns[row * others + taken++] = candidate + (candidate >= row);
            }
        }
    }
    const host_csr A = follow_recipe(memory, (recipe){rows, rows, rows * others, draw_listed, 43,
                                                      .per_row = others, .data = columns});
    arena_close(&temporary);
    return A;
}

static position draw_in_block(const recipe *R, int64_t draw)
{
    const int64_t side = R->unknowns;
    const position block = position_in(R->data, draw / side / side);
    return (position){block.row * side + draw / side % side, block.column * side + draw % side};
}

host_csr blocked_matrix(arena *memory, const host_csr *A, int64_t side)
{
    return follow_from(memory, A,
                       (recipe){A->rows * side, A->cols * side, A->nnz * side * side, draw_in_block,
                                47, .unknowns = side});
}

static int64_t aggregates_along(int64_t points)
{
    return (points + 2) / 3;
}

static position draw_aggregate(const recipe *R, int64_t draw)
{
    const position at = position_in(R->data, draw);
    const int64_t x = at.column % R->nx / 3;
    const int64_t y = at.column / R->nx % R->nx / 3;
    const int64_t z = at.column / R->nx / R->nx / 3;
    const int64_t side = aggregates_along(R->nx);
    return (position){at.row, (z * side + y) * side + x};
}

host_csr prolongation_matrix(arena *memory, const host_csr *A)
{
    const int64_t n = llround(cbrt((double)A->rows));
    if (A->rows != A->cols || n * n * n != A->rows) {
        give_up("a prolongation needs a matrix on a cubic grid, such as grid3d or stencil27, and "
                "not one of %lld x %lld",
                (long long)A->rows, (long long)A->cols);
    }
    const int64_t side = aggregates_along(n);
    return follow_from(memory, A,
                       (recipe){A->rows, side * side * side, A->nnz, draw_aggregate, 53, .nx = n});
}
