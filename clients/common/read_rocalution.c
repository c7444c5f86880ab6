/* rocALUTION's binary format: a line of text; a version, rows, columns, entries, the offsets and
 * the columns; then the values, as doubles or as pairs of them. The integers have 32 bits, but from
 * version 3.0 the three sizes have 64, and so have offsets that need them. */
#include "common/reader.h"

#include <string.h>

enum {
    FIRST_WIDE_VERSION = 30000
};

static bool read_of_size(reader *in, void *size, const char *what, int64_t least, int64_t most,
                         int64_t *value)
{
    return read_binary(in, what, *(const size_t *)size, least, most, value);
}

/* Only the file's length tells real values from complex ones. */
static bool read_parts(reader *in)
{
    matrix_entries *A = &in->matrix;
    arena temporary = {0};
    double *parts = host_allocate(&temporary, 2 * A->count, sizeof *parts);
    for (int64_t i = 0; i < 2 * A->count && (i != A->count || has_more_bytes(in)); ++i) {
        if (!read_bytes(in, "a value", &parts[i], sizeof *parts)) break;
        A->is_complex = i >= A->count;
    }
    for (int64_t i = 0; i < A->count; ++i) {
        A->entries[i].value =
            A->is_complex ? make_number(parts[2 * i], parts[2 * i + 1]) : parts[i];
    }
    arena_close(&temporary);
    if (has_more_bytes(in)) return reject(in, "there are more values than the header promises");
    return !in->error;
}

bool read_rocalution(reader *in)
{
    static const char first_line[] = "#rocALUTION binary csr file\n";
    if (!bytes_start_with(in, first_line)) {
        return reject(in, "the first line must be '#rocALUTION binary csr file'");
    }
    in->taken += strlen(first_line);
    int64_t version = 0;
    if (!read_binary(in, "the version", sizeof(int32_t), 0, INT32_MAX, &version)) return false;
    const size_t size = version >= FIRST_WIDE_VERSION ? sizeof(int64_t) : sizeof(int32_t);
    compressed_form form = {.block_rows = 1, .block_cols = 1};
    if (!read_binary(in, "the row count", size, 0, LARGEST_DIMENSION, &in->matrix.rows) ||
        !read_binary(in, "the column count", size, 0, LARGEST_DIMENSION, &in->matrix.cols) ||
        !read_binary(in, "the entry count", size, 0, MOST_ENTRIES, &form.count)) {
        return false;
    }
    size_t offset_size = form.count > INT32_MAX ? sizeof(int64_t) : sizeof(int32_t);
    const number_source offsets = {read_of_size, .state = &offset_size};
    const number_source columns = {read_of_size, .state = &(size_t){sizeof(int32_t)}};
    return read_offsets(in, &form, offsets) && read_indices(in, &form, columns) &&
           read_values(in, &form, columns) && read_parts(in);
}
