#include "common/reader.h"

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
enum {
    GENERAL,
    SYMMETRIC,
    SKEW,
    HERMITIAN
};

typedef struct {
    int layout, field, symmetry;
    int side; /* of the diagonal on which a symmetric file has had entries: -1, 1, or 0 for neither
               */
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
    while (in->next == '%') {
        advance(in);
    }
    if (at_line_end(in) || !read_word(in, "the banner") ||
        strcasecmp(in->word, "MatrixMarket") != 0) {
        return reject(in, "the first line must start with %%%%MatrixMarket");
    }
    int object = 0;
    if (!read_choice(in, "the object", objects, &object) ||
        !read_choice(in, "the layout", layouts, &kind->layout) ||
        !read_choice(in, "the field", fields, &kind->field) ||
        !read_choice(in, "the symmetry", symmetries, &kind->symmetry)) {
        return false;
    }
    if (kind->layout == ARRAY && kind->field == PATTERN)
        return reject(in, "an array cannot be a pattern");
    return finish_line(in);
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

static bool add_with_mirror(reader *in, banner *kind, int64_t row, int64_t column, number value)
{
    if (kind->symmetry == SKEW && row == column && value != 0) {
        return reject(in, "a skew-symmetric matrix has only zeros on its diagonal");
    }
    if (!add_entry(in, row, column, value)) return false;
    if (kind->symmetry == GENERAL || row == column) return true;

    const int side = row > column ? -1 : 1;
    if (kind->side == -side) {
        return reject(
            in,
            "there are entries on both sides of the diagonal, so the symmetry must be 'general'");
    }
    kind->side = side;
    if (kind->symmetry == SKEW) value = -value;
    if (kind->symmetry == HERMITIAN) value = conj(value);
    return add_entry(in, column, row, value);
}

static bool begin_entry(reader *in, int64_t done, int64_t promised)
{
    if (next_line(in)) return true;
    return reject(in, "the file ends after %lld of the %lld entries that its header promises",
                  (long long)done, (long long)promised);
}

static bool read_coordinates(reader *in, banner *kind)
{
    int64_t count = 0;
    if (!read_integer(in, "the entry count", 0, MOST_ENTRIES, &count) || !finish_line(in))
        return false;
    for (int64_t done = 0; done < count; ++done) {
        int64_t row = 0;
        int64_t column = 0;
        number value = 0;
        if (!begin_entry(in, done, count) || !read_integer(in, "the row", 1, in->rows, &row) ||
            !read_integer(in, "the column", 1, in->cols, &column) ||
            !read_value(in, kind, &value) ||
            !add_with_mirror(in, kind, row - 1, column - 1, value)) {
            return false;
        }
    }
    return true;
}

/* Column by column; with symmetry, only from the diagonal down. Zeros are not kept. */
static bool read_array(reader *in, banner *kind)
{
    if (!finish_line(in)) return false;
    const int64_t skipped = kind->symmetry == SKEW ? 1 : 0;
    const int64_t side = in->rows - skipped;
    const int64_t count = kind->symmetry == GENERAL ? in->rows * in->cols : side * (side + 1) / 2;
    if (count > MOST_ENTRIES) {
        return reject(in, "the array has %lld entries, over the limit of %lld", (long long)count,
                      MOST_ENTRIES);
    }
    int64_t row = skipped;
    int64_t column = 0;
    for (int64_t done = 0; done < count; ++done) {
        number value = 0;
        if (!begin_entry(in, done, count) || !read_value(in, kind, &value)) return false;
        if (value != 0 && !add_with_mirror(in, kind, row, column, value)) return false;
        if (++row < in->rows) continue;
        ++column;
        row = kind->symmetry == GENERAL ? 0 : column + skipped;
    }
    return true;
}

bool read_matrix_market(reader *in, matrix_file *result)
{
    banner kind = {0};
    if (!read_banner(in, &kind)) return false;
    result->is_pattern = kind.field == PATTERN;
    result->is_complex = kind.field == COMPLEX;

    next_line(in);
    if (!read_integer(in, "the row count", 0, LARGEST_DIMENSION, &in->rows) ||
        !read_integer(in, "the column count", 0, LARGEST_DIMENSION, &in->cols)) {
        return false;
    }
    if (kind.symmetry != GENERAL && in->rows != in->cols) {
        return reject(in, "a matrix with symmetry must be square");
    }
    if (!(kind.layout == ARRAY ? read_array(in, &kind) : read_coordinates(in, &kind))) return false;
    return !next_line(in) || reject(in, "there are more entries than the header promises");
}
