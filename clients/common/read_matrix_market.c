/* Matrix Market, and AmgX's systems. Those have a second banner, which says what follows the
 * entries: the diagonal, a right-hand side and a solution. */
#include "common/reader.h"

#include <ctype.h>
#include <strings.h>

enum {
    COORDINATE,
    ARRAY
};
enum {
    REAL,
    DOUBLE,
    INTEGER,
    UNSIGNED,
    COMPLEX,
    PATTERN
};

typedef struct {
    bool is_read;
    int layout, field;

    /* AmgX's. */
    int64_t base;
    int block_size_count;
    int64_t block_rows, block_cols;
    bool has_diagonal, has_right_side, has_solution;
} banner;

static bool read_choice(reader *in, const char *what, const char *const *choices, int *choice)
{
    if (!read_word(in, what)) return false;
    for (*choice = 0; choices[*choice]; ++*choice) {
        if (strcasecmp(in->word, choices[*choice]) == 0) return true;
    }
    return reject(in, "%s is '%s', which Matrix Market does not have; '%s' is one that it does",
                  what, in->word, choices[0]);
}

static bool read_banner(reader *in, banner *kind)
{
    static const char *const objects[] = {"matrix", NULL};
    static const char *const layouts[] = {"coordinate", "array", NULL};
    static const char *const fields[] = {"real",    "double",  "integer", "unsigned-integer",
                                         "complex", "pattern", NULL};
    static const char *const symmetries[] = {"general", "symmetric", "skew-symmetric", "hermitian",
                                             NULL};
    int object = 0;
    int named = GENERAL;
    if (!read_choice(in, "the object", objects, &object) ||
        !read_choice(in, "the layout", layouts, &kind->layout) ||
        !read_choice(in, "the field", fields, &kind->field) ||
        !read_choice(in, "the symmetry", symmetries, &named)) {
        return false;
    }
    in->symmetry = (symmetry)named;
    kind->is_read = true;
    if (kind->layout == ARRAY && kind->field == PATTERN)
        return reject(in, "an array cannot be a pattern");
    return finish_line(in);
}

/* Like AmgX, this passes over the words that it has no use for, such as `sorted`. */
static bool read_amgx_banner(reader *in, banner *kind)
{
    while (!at_line_end(in) && read_word(in, "a word of AmgX's banner")) {
        if (strcasecmp(in->word, "base0") == 0) kind->base = 0;
        if (strcasecmp(in->word, "diagonal") == 0) kind->has_diagonal = true;
        if (strcasecmp(in->word, "rhs") == 0) kind->has_right_side = true;
        if (strcasecmp(in->word, "solution") == 0) kind->has_solution = true;
        if (!isdigit((unsigned char)in->word[0])) continue;
        if (++kind->block_size_count > 2) return reject(in, "a block has only two sizes");
        word_as_integer(in, "a block's size", 1, LARGEST_DIMENSION, &kind->block_cols);
        if (kind->block_size_count == 1) kind->block_rows = kind->block_cols;
    }
    return !in->error;
}

/* Takes a comment, which may be one of the banners. */
static void read_comment(reader *in, banner *kind)
{
    int marks = 0;
    for (; in->next == '%'; advance(in)) {
        ++marks;
    }
    const bool is_glued = !isblank(in->next);
    at_line_end(in);
    char name[16] = "";
    for (size_t length = 0; isgraph(in->next) && length + 1 < sizeof name; advance(in)) {
        name[length++] = (char)in->next;
    }
    const bool is_amgx = strcasecmp(name, "AMGX") == 0 || strcasecmp(name, "NVAMG") == 0;
    if (is_amgx && marks == 2 && is_glued) read_amgx_banner(in, kind);
    if (!kind->is_read && strcasecmp(name, "MatrixMarket") == 0) read_banner(in, kind);
    skip_line(in);
    while (isspace(in->next)) {
        advance(in);
    }
}

static bool read_value(reader *in, const banner *kind, number *value)
{
    double real = 1;
    double imaginary = 0;
    if (kind->field != PATTERN && !read_real(in, "the value", &real)) return false;
    if (kind->field == COMPLEX && !read_real(in, "the imaginary part", &imaginary)) return false;
    *value = make_number(real, imaginary);
    return finish_line(in);
}

static bool begin_entry(reader *in, int64_t done, int64_t promised)
{
    if (next_line(in)) return true;
    return reject(in, "the file ends after %lld of the %lld entries that its header promises",
                  (long long)done, (long long)promised);
}

static bool read_coordinates(reader *in, const banner *kind)
{
    const int64_t base = kind->base;
    int64_t count = 0;
    if (!read_integer(in, "the entry count", 0, MOST_ENTRIES, &count) || !finish_line(in))
        return false;
    for (int64_t done = 0; done < count; ++done) {
        int64_t row = 0;
        int64_t column = 0;
        number value = 0;
        if (!begin_entry(in, done, count) ||
            !read_integer(in, "the row", base, in->matrix.rows - 1 + base, &row) ||
            !read_integer(in, "the column", base, in->matrix.cols - 1 + base, &column) ||
            !read_value(in, kind, &value) || !add_entry(in, row - base, column - base, value)) {
            return false;
        }
    }
    return true;
}

/* Column by column; with symmetry, only from the diagonal down. Zeros are not kept. */
static bool read_array(reader *in, const banner *kind)
{
    if (!finish_line(in)) return false;
    const int64_t skipped = in->symmetry == SKEW ? 1 : 0;
    const int64_t side = in->matrix.rows - skipped;
    const int64_t count =
        in->symmetry == GENERAL ? in->matrix.rows * in->matrix.cols : side * (side + 1) / 2;
    if (count > MOST_ENTRIES) {
        return reject(in, "the array has %lld entries, over the limit of %lld", (long long)count,
                      MOST_ENTRIES);
    }
    int64_t row = skipped;
    int64_t column = 0;
    for (int64_t done = 0; done < count; ++done) {
        number value = 0;
        if (!begin_entry(in, done, count) || !read_value(in, kind, &value)) return false;
        if (value != 0 && !add_entry(in, row, column, value)) return false;
        if (++row < in->matrix.rows) continue;
        ++column;
        row = in->symmetry == GENERAL ? 0 : column + skipped;
    }
    return true;
}

/* What follows AmgX's entries has any number of values on a line. */
static bool read_loose_value(reader *in, const char *what, number *value)
{
    double parts[2] = {0, 0};
    for (int i = 0; i < (in->matrix.is_complex ? 2 : 1); ++i) {
        next_line(in);
        if (!read_real(in, what, &parts[i])) return false;
    }
    *value = make_number(parts[0], parts[1]);
    return true;
}

/* Block by block, and in each row by row. */
static bool read_diagonal(reader *in, const banner *kind)
{
    const int64_t height = kind->block_rows;
    const int64_t width = kind->block_cols;
    const int64_t blocks = in->matrix.rows / height;
    if (blocks > in->matrix.cols / width) return reject(in, "the diagonal leaves the matrix");
    for (int64_t i = 0; i < in->matrix.rows * width; ++i) {
        number value = 0;
        if (!read_loose_value(in, "a value of the diagonal", &value) ||
            !add_entry(in, i / width, i / width / height * width + i % width, value)) {
            return false;
        }
    }
    return true;
}

/* AmgX writes the length first. Files that follow its manual do not. */
static bool skip_vector(reader *in, const char *what, int64_t length)
{
    const int64_t count = length * (in->matrix.is_complex ? 2 : 1);
    double part = 0;
    next_line(in);
    if (!read_real(in, what, &part)) return false;
    const bool is_length = part == (double)length && at_line_end(in);
    for (int64_t done = is_length ? 0 : 1; done < count; ++done) {
        next_line(in);
        if (!read_real(in, what, &part)) return false;
    }
    return true;
}

static bool read_sizes(reader *in, const banner *kind)
{
    matrix_entries *A = &in->matrix;
    if (!read_integer(in, "the row count", 0, LARGEST_DIMENSION, &A->rows) ||
        !read_integer(in, "the column count", 0, LARGEST_DIMENSION, &A->cols)) {
        return false;
    }
    if (in->symmetry != GENERAL && A->rows != A->cols) {
        return reject(in, "a matrix with symmetry must be square");
    }
    if (A->rows % kind->block_rows || A->cols % kind->block_cols) {
        return reject(in, "the rows and columns make no whole blocks of %lld x %lld",
                      (long long)kind->block_rows, (long long)kind->block_cols);
    }
    return true;
}

bool read_matrix_market(reader *in)
{
    banner kind = {.base = 1, .block_rows = 1, .block_cols = 1};
    while (in->next == '%') {
        read_comment(in, &kind);
    }
    if (!kind.is_read) return false;
    matrix_entries *A = &in->matrix;
    A->is_pattern = kind.field == PATTERN;
    A->is_complex = kind.field == COMPLEX;
    return read_sizes(in, &kind) &&
           (kind.layout == ARRAY ? read_array(in, &kind) : read_coordinates(in, &kind)) &&
           expand_symmetry(in) && (!kind.has_diagonal || read_diagonal(in, &kind)) &&
           (!kind.has_right_side || skip_vector(in, "a value of the right-hand side", A->rows)) &&
           (!kind.has_solution || skip_vector(in, "a value of the solution", A->cols)) &&
           (!next_line(in) || reject(in, "there are more entries than the header promises"));
}
