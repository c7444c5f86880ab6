/* DLMC's formats, which have no values. An .smtx file has "rows, columns, entries", and then CSR
 * offsets and columns from 0. A .bsmtx file has the same sizes without commas, a line with a
 * block's rows and columns, and then the offsets and columns of the blocks. */
#include "common/reader.h"

#include <ctype.h>

#define FIRST_LINES "'rows, columns, entries', 'rows columns entries' or a %%%%MatrixMarket banner"

static bool read_size(reader *in, const char *what, int64_t most, int64_t *size)
{
    if (at_line_end(in) || !isdigit(in->next)) {
        return reject(in, "%s is missing: the first line must be " FIRST_LINES, what);
    }
    for (*size = 0; isdigit(in->next); advance(in)) {
        *size = 10 * *size + in->next - '0';
        if (*size > most) return reject(in, "%s is over the limit of %lld", what, (long long)most);
    }
    return true;
}

static bool skip_comma(reader *in)
{
    if (at_line_end(in) || in->next != ',') return false;
    advance(in);
    return true;
}

static bool read_block_size(reader *in, compressed_form *form)
{
    next_line(in);
    if (!read_integer(in, "a block's row count", 1, LARGEST_DIMENSION, &form->block_rows) ||
        !read_integer(in, "a block's column count", 1, LARGEST_DIMENSION, &form->block_cols)) {
        return false;
    }
    if (!at_line_end(in)) {
        return reject(in, "a .bsmtx file has two numbers here, and a Matrix Market file starts "
                          "with %%%%MatrixMarket");
    }
    const int64_t area = form->block_rows * form->block_cols;
    if (in->matrix.rows % form->block_rows || in->matrix.cols % form->block_cols ||
        form->count % area) {
        return reject(in, "the rows, columns and entries make no whole blocks of %lld x %lld",
                      (long long)form->block_rows, (long long)form->block_cols);
    }
    form->count /= area;
    return true;
}

static bool read_on_any_line(reader *in, void *unused, const char *what, int64_t least,
                             int64_t most, int64_t *value)
{
    (void)unused;
    next_line(in);
    return read_integer(in, what, least, most, value);
}

bool read_dlmc(reader *in)
{
    in->matrix.is_pattern = true;
    compressed_form form = {.block_rows = 1, .block_cols = 1};
    if (!read_size(in, "the row count", LARGEST_DIMENSION, &in->matrix.rows)) return false;
    const bool has_blocks = !skip_comma(in);
    if (!read_size(in, "the column count", LARGEST_DIMENSION, &in->matrix.cols)) return false;
    if (skip_comma(in) == has_blocks) return reject(in, "the first line must be " FIRST_LINES);
    const number_source text = {.integer = read_on_any_line};
    return read_size(in, "the entry count", MOST_ENTRIES, &form.count) && finish_line(in) &&
           (!has_blocks || read_block_size(in, &form)) && read_offsets(in, &form, text) &&
           read_indices(in, &form, text) &&
           (!next_line(in) || reject(in, "there are more columns than the header promises")) &&
           read_values(in, &form, text);
}
