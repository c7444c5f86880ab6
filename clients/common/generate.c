#include "common/generate.h"

#include "common/recipe.h"

#include <math.h>
#include <string.h>

static position draw_neighbour(const recipe *R, int64_t draw)
{
    static const int star[7] = {4, 10, 12, 13, 14, 16, 22}; /* among the 27 of a box */
    const int64_t row = draw / R->per_row;
    const int64_t node = row / R->unknowns;
    const int64_t which = draw % R->per_row / R->unknowns;
    const int64_t step = R->is_box ? which : star[which];
    const int64_t x = node % R->nx + step % 3 - 1;
    const int64_t y = node / R->nx % R->ny + step / 3 % 3 - 1;
    const int64_t z = node / R->nx / R->ny + step / 9 - 1;
    const bool exists = x >= 0 && x < R->nx && y >= 0 && y < R->ny && z >= 0 && z < R->nz;
    const int64_t neighbour = (z * R->ny + y) * R->nx + x;
    return (position){row, exists ? neighbour * R->unknowns + draw % R->unknowns : -1};
}

host_csr stencil_matrix(arena *memory, int64_t nx, int64_t ny, int64_t nz, bool is_box,
                        int unknowns)
{
    const int64_t rows = nx * ny * nz * unknowns;
    const int64_t per_row = (is_box ? 27LL : 7LL) * unknowns;
    return follow_recipe(memory, (recipe){rows, rows, rows * per_row, draw_neighbour,
                                          .per_row = per_row, .nx = nx, .ny = ny, .nz = nz,
                                          .unknowns = unknowns, .is_box = is_box});
}

static position draw_anywhere(const recipe *R, int64_t draw)
{
    return (position){draw / R->per_row, random_below(R->seed, draw, R->cols)};
}

host_csr random_matrix(arena *memory, int64_t rows, int64_t cols, int64_t draws, uint64_t seed)
{
    return follow_recipe(memory,
                         (recipe){rows, cols, rows * draws, draw_anywhere, seed, .per_row = draws});
}

static position draw_band(const recipe *R, int64_t draw)
{
    const int64_t row = draw / R->per_row;
    return (position){row, row + R->distances[draw % R->per_row]};
}

host_csr banded_matrix(arena *memory, int64_t rows, int64_t cols, int count,
                       const int64_t *distances)
{
    return follow_recipe(memory, (recipe){rows, cols, rows * count, draw_band, .per_row = count,
                                          .distances = distances});
}

/* R-MAT: each bit of the position picks a quadrant with odds of 57, 19, 19 and 5. */
static position draw_quadrants(const recipe *R, int64_t draw)
{
    position at = {0, 0};
    for (int bit = 0; R->rows >> bit > 1; ++bit) {
        const double chance = random_fraction(R->seed, (uint64_t)draw * 64 + bit);
        at.row = 2 * at.row + (chance >= 0.76);
        at.column = 2 * at.column + ((chance >= 0.57) ^ (chance >= 0.76) ^ (chance >= 0.95));
    }
    return at;
}

enum {
    CIRCUIT_LINKS = 4,
    CIRCUIT_REACH = 1000,
    CIRCUIT_RAILS = 8
};

/* Short links, then the rails' rows, then their columns. A rail draws an eighth of the nodes. */
static position draw_circuit(const recipe *R, int64_t draw)
{
    const int64_t links = R->rows * CIRCUIT_LINKS;
    if (draw < links) {
        const int64_t row = draw / CIRCUIT_LINKS;
        return (position){row,
                          row - CIRCUIT_REACH + random_below(R->seed, draw, 2 * CIRCUIT_REACH + 1)};
    }
    const int64_t rail = random_below(R->seed + 2, draw % CIRCUIT_RAILS, R->rows);
    const int64_t node = random_below(R->seed, draw, R->rows);
    return draw - links < R->rows ? (position){rail, node} : (position){node, rail};
}

/* The side of a grid of that dimension with 1 / shrink of the nodes. */
static int64_t side(int64_t full, int dimensions, int64_t shrink)
{
    return llround(fmax(2, (double)full / pow((double)shrink, 1.0 / dimensions)));
}

static host_csr cube(arena *memory, int64_t full, int64_t shrink, bool is_box, int unknowns)
{
    const int64_t n = side(full, 3, shrink);
    return stencil_matrix(memory, n, n, n, is_box, unknowns);
}

static host_csr power_law(arena *memory, int bits, int64_t draws, int64_t shrink)
{
    const int64_t n = 1LL << llround(fmax(1, bits - log2((double)shrink)));
    return follow_recipe(memory, (recipe){n, n, n * draws, draw_quadrants, .seed = 3});
}

static host_csr uniform(arena *memory, int bits, int64_t draws, int64_t shrink)
{
    const int64_t n = side(1LL << bits, 1, shrink);
    return random_matrix(memory, n, n, draws, 5);
}

const char matrix_names[] = "grid2d grid3d stencil27 fem fem-small powerlaw powerlaw-small uniform "
                            "uniform-small circuit wide weights";

bool named_matrix(arena *memory, const char *name, int64_t shrink, host_csr *A)
{
    if (!strcmp(name, "grid2d")) {
        const int64_t n = side(3000, 2, shrink);
        *A = stencil_matrix(memory, n, n, 1, false, 1);
    } else if (!strcmp(name, "grid3d")) {
        *A = cube(memory, 200, shrink, false, 1);
    } else if (!strcmp(name, "stencil27")) {
        *A = cube(memory, 128, shrink, true, 1);
    } else if (!strcmp(name, "fem")) {
        *A = cube(memory, 64, shrink, true, 3);
    } else if (!strcmp(name, "fem-small")) {
        *A = cube(memory, 32, shrink, true, 3);
    } else if (!strcmp(name, "powerlaw")) {
        *A = power_law(memory, 21, 16, shrink);
    } else if (!strcmp(name, "powerlaw-small")) {
        *A = power_law(memory, 16, 8, shrink);
    } else if (!strcmp(name, "uniform")) {
        *A = uniform(memory, 21, 16, shrink);
    } else if (!strcmp(name, "uniform-small")) {
        *A = uniform(memory, 19, 8, shrink);
    } else if (!strcmp(name, "circuit")) {
        const int64_t n = side(1 << 22, 1, shrink);
        *A =
            follow_recipe(memory, (recipe){n, n, n * (CIRCUIT_LINKS + 2), draw_circuit, .seed = 7});
    } else if (!strcmp(name, "wide")) {
        *A = random_matrix(memory, side(4096, 1, shrink), 1 << 20, 8192, 11);
    } else if (!strcmp(name, "weights")) {
        const int64_t n = side(8192, 2, shrink);
        *A = random_matrix(memory, n, n, side(820, 2, shrink), 13);
    } else {
        return false;
    }
    return true;
}

host_csr matrix_with_row_lengths(arena *memory, int64_t rows, int64_t cols, const int64_t *lengths,
                                 uint64_t seed)
{
    host_csr A = {.rows = rows, .cols = cols};
    A.offsets = host_allocate(memory, rows + 1, sizeof *A.offsets);
    for (int64_t row = 0; row < rows; ++row) {
        if (lengths[row] > cols) give_up("a row cannot be longer than the matrix is wide");
        A.offsets[row + 1] = lengths[row];
    }
    A.nnz = accumulate_offsets(rows, A.offsets);
    A.columns = host_allocate(memory, A.nnz, sizeof *A.columns);
    A.values = random_values(memory, rocsparse_datatype_f64_c, A.nnz, seed + 1);
    for (int64_t row = 0; row < rows; ++row) {
        /* One column from each of as many equal stretches as the row has entries. */
        for (int64_t i = 0; i < lengths[row]; ++i) {
            const int64_t first = i * cols / lengths[row];
            const int64_t end = (i + 1) * cols / lengths[row];
            const int64_t entry = A.offsets[row] + i;
            A.columns[entry] = first + random_below(seed, entry, end - first);
        }
    }
    return A;
}
