/* From options to a matrix: read, or generated. */
#include "bench/bench.h"
#include "bench/text.h"
#include "bench/wide_source.h"
#include "common/generate.h"
#include "common/read_matrix.h"
#include "reference/formats.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

const char *matrix_file_name(const options *set)
{
    static const char *const names[] = {"file",  "mtx",        "smtx",
                                        "bsmtx", "rocalution", "rocsparseio"};
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) {
        if (option_given(set, names[i])) return option_text(set, names[i]);
    }
    return NULL;
}

/* The file's name without folder or extensions, as one word that a column can hold. */
static const char *short_name(arena *memory, const char *path)
{
    const char *slash = strrchr(path, '/');
    char *name = arena_text(memory, "%s", slash ? slash + 1 : path);
    char *dot = strrchr(name, '.');
    if (dot && (strcmp(dot, ".gz") == 0 || strcmp(dot, ".bz2") == 0 || strcmp(dot, ".xz") == 0 ||
                strcmp(dot, ".zst") == 0)) {
        *dot = '\0';
        dot = strrchr(name, '.');
    }
    if (dot && dot > name) *dot = '\0';
    for (char *c = name; *c; ++c) {
        if (*c == ' ' || iscntrl((unsigned char)*c)) *c = '_';
    }
    return name;
}

static matrix_source read_source(arena *memory, const options *set, const char *name)
{
    const bool in_folder = option_given(set, "matrices-dir") && name[0] != '/';
    const char *path =
        in_folder ? arena_text(memory, "%s/%s", option_text(set, "matrices-dir"), name) : name;
    arena temporary = {0};
    matrix_entries file;
    const char *error = read_entries(&temporary, path, &file);
    if (error) give_up("%s", error);
    require_room(set, path,
                 (matrix_size){(double)file.rows, (double)file.cols, (double)file.count, 0, false});
    host_csr A = csr_from_triplets(memory, file.rows, file.cols, file.count, file.entries);
    arena_close(&temporary);
    if (names_layers(set)) {
        return (matrix_source){wide_matrix(memory, set, &A), .import = matrix_name(memory, set)};
    }
    if (file.is_pattern) A.values = random_values(memory, rocsparse_datatype_f64_c, A.nnz, 1);
    return (matrix_source){A, short_name(memory, path), file.is_pattern, file.is_complex};
}

int64_t shrink_of(const options *set)
{
    if (option_given(set, "shrink")) return option_integer(set, "shrink");
    const hipDeviceProp_t device = device_in_use();
    return is_cpu(&device) ? 4 : 1;
}

static void refuse_name(arena *memory, const char *typed)
{
    const char *names = arena_text(memory, "%s %s", matrix_names, wide_matrix_names);
    name_search search = {.typed = arena_text(memory, "%.*s", (int)strcspn(typed, ":"), typed)};
    char *rest = NULL;
    for (const char *name = strtok_r(arena_text(memory, "%s", names), " ", &rest); name;
         name = strtok_r(NULL, " ", &rest)) {
        if (strcmp(name, search.typed) == 0) give_up("the matrix %s takes no size", name);
        consider_name(&search, name);
    }
    give_up("there is no matrix '%s'%s; there are %s", typed, suggestion(memory, &search, ""),
            names);
}

/* Moves the entry of the row that is nearest to the diagonal onto it, which keeps the order. */
static void give_diagonal(const host_csr *A, int64_t row)
{
    const int64_t end = A->offsets[row + 1];
    int64_t entry = A->offsets[row];
    while (entry + 1 < end && A->columns[entry] < row) {
        ++entry;
    }
    A->columns[entry] = row;
    A->values[entry] = (double)(end - A->offsets[row]) + 1;
}

/* As many of the entries as fit. Like the other square matrices, a square one has a full diagonal.
 */
static host_csr even_matrix(arena *memory, int64_t rows, int64_t cols, int64_t entries)
{
    if (entries > rows * cols) entries = rows * cols;
    if (rows == cols && entries < rows) entries = rows;
    int64_t *lengths = host_allocate(memory, rows, sizeof *lengths);
    for (int64_t row = 0; row < rows; ++row) {
        lengths[row] = entries / rows + (row < entries % rows);
    }
    const host_csr A = matrix_with_row_lengths(memory, rows, cols, lengths, 1);
    for (int64_t row = 0; rows == cols && row < rows; ++row) {
        give_diagonal(&A, row);
    }
    return A;
}

static int64_t draws_in_row(int64_t cols)
{
    return cols < 1600 ? (cols + 49) / 50 : 32;
}

static void require_room_for(const options *set, double rows, double cols, double entries)
{
    require_room(set, "the generated matrix",
                 (matrix_size){rows, cols, fmin(entries, rows * cols), 0, false});
}

host_csr drawn_matrix(arena *memory, int64_t rows, int64_t cols, uint64_t seed)
{
    return random_matrix(memory, rows, cols, draws_in_row(cols), seed);
}

bool is_random_matrix(const options *set)
{
    static const char *const others[] = {"dimx",   "dimy",   "dimz",   "diag_ll",
                                         "diag_l", "diag_u", "diag_uu"};
    for (size_t i = 0; i < sizeof others / sizeof *others; ++i) {
        if (option_integer(set, others[i]) != 0) return false;
    }
    return !names_a_matrix(set);
}

static matrix_source generate_source(arena *memory, const options *set)
{
    matrix_source source = {.import = "rand"};
    const int64_t m = generated_shape(set).rows;
    const int64_t n = generated_shape(set).cols;
    const int64_t nx = option_integer(set, "dimx");
    const int64_t ny = option_integer(set, "dimy");
    const int64_t nz = option_integer(set, "dimz");
    const int64_t bands[] = {0, option_integer(set, "diag_l"), option_integer(set, "diag_u"),
                             option_integer(set, "diag_ll"), option_integer(set, "diag_uu")};
    if (option_given(set, "matrix")) {
        source.import = arena_text(memory, "%s", option_text(set, "matrix"));
        if (names_a_wide_matrix(set)) {
            source.matrix = wide_matrix(memory, set, NULL);
        } else if (!named_matrix(memory, source.import, shrink_of(set), &source.matrix)) {
            refuse_name(memory, source.import);
        }
    } else if (nx || ny || nz) {
        if (!nx || !ny) give_up("a Laplacian needs both --dimx and --dimy");
        source.import = nz ? "L3D" : "L2D";
        const double nodes = (double)nx * (double)ny * (double)(nz ? nz : 1);
        require_room_for(set, nodes, nodes, 3 * nodes);
        source.matrix = stencil_matrix(memory, nx, ny, nz ? nz : 1, nz > 0, 1);
    } else if (bands[1] || bands[2] || bands[3] || bands[4]) {
        source.import = bands[3] || bands[4] ? "penta" : "tri";
        require_room_for(set, (double)m, (double)n, fmin((double)m, (double)n));
        source.matrix = banded_matrix(memory, m, n, 5, bands);
    } else if (option_given(set, "entries")) {
        require_room_for(set, (double)m, (double)n, option_real(set, "entries"));
        source.matrix = even_matrix(memory, m, n, option_integer(set, "entries"));
    } else {
        require_room_for(set, (double)m, (double)n, (double)m * (double)draws_in_row(n));
        source.matrix = drawn_matrix(memory, m, n, 1);
    }
    return source;
}

/* All the options that choose the matrix, as one text. */
static const char *identity_of(arena *memory, const options *set)
{
    static const char *const names[] = {"matrices-dir", "matrix",  "shrink",  "dimx",
                                        "dimy",         "dimz",    "diag_ll", "diag_l",
                                        "diag_u",       "diag_uu", "entries"};
    const shape size = names_a_matrix(set) ? (shape){0, 0} : generated_shape(set);
    const char *file = matrix_file_name(set);
    const char *identity = arena_text(memory, "%lld %lld %s", (long long)size.rows,
                                      (long long)size.cols, file ? file : "");
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) {
        identity = arena_text(memory, "%s\n%s", identity, option_text(set, names[i]));
    }
    return identity;
}

const matrix_source *load_matrix(const options *set)
{
    static arena memory;
    static matrix_source kept;
    static const char *kept_identity;
    static int64_t longest_row;
    const char *file = matrix_file_name(set);
    name_the_job(file);
    if (!kept_identity || strcmp(kept_identity, identity_of(&memory, set)) != 0) {
        arena_close(&memory);
        kept_identity = identity_of(&memory, set);
        kept = file ? read_source(&memory, set, file) : generate_source(&memory, set);
        longest_row = reference_longest_row(&kept.matrix);
    }
    const host_csr *A = &kept.matrix;
    /* A triangle of it can be much smaller. */
    const bool is_whole = option_integer(set, "matrix_type") == rocsparse_matrix_type_general;
    require_room(set, file ? file : "the generated matrix",
                 (matrix_size){(double)A->rows, (double)A->cols, (double)A->nnz,
                               is_whole ? (double)longest_row : 0, true});
    return &kept;
}

bool names_a_matrix(const options *set)
{
    return matrix_file_name(set) || option_given(set, "matrix");
}

const char *matrix_name(arena *memory, const options *set)
{
    const char *file = matrix_file_name(set);
    const char *name = option_text(set, "matrix");
    if (!file) return name;
    const char *size = names_layers(set) ? name + strlen("layers") : "";
    return arena_text(memory, "%s%s", short_name(memory, file), size);
}
