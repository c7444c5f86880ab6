/* The entries that a reader gathers: their memory, their symmetry, and the compressed forms. */
#include "common/reader.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A triplet, two pointers for sorting it, and its place in the matrix. */
    BYTES_PER_ENTRY = sizeof(triplet) + 2 * sizeof(void *) + sizeof(int64_t) + sizeof(number)
};

bool has_room_for(reader *in, int64_t entries)
{
    const double bytes = (double)entries * BYTES_PER_ENTRY;
    if (bytes <= in->room) return true;
    return reject(in, "the host has no room for %lld entries, with %.0f MiB left",
                  (long long)entries, in->room / (1 << 20));
}

/* The array with space for one more item, or null. */
static void *with_space(reader *in, void *items, size_t size, int64_t count, int64_t *capacity)
{
    if (count < *capacity) return items;
    if (!has_room_for(in, count + 1)) return NULL;
    const int64_t wanted = (int64_t)fmin(2 * (double)count + 1024, in->room / BYTES_PER_ENTRY);
    void *grown = realloc(items, (size_t)wanted * size);
    if (grown) *capacity = wanted;
    if (!grown) reject(in, "the host has no room for more than %lld entries", (long long)count);
    return grown;
}

bool append_integer(reader *in, integer_list *list, int64_t value)
{
    int64_t *items = with_space(in, list->items, sizeof *items, list->count, &list->capacity);
    if (!items) return false;
    list->items = items;
    items[list->count++] = value;
    return true;
}

bool add_entry(reader *in, int64_t row, int64_t column, number value)
{
    matrix_entries *A = &in->matrix;
    if (in->symmetry == SKEW && row == column && value != 0) {
        return reject(in, "a skew-symmetric matrix has only zeros on its diagonal");
    }
    if (in->symmetry != GENERAL && !append_integer(in, &in->lines, in->line)) return false;
    triplet *entries = with_space(in, A->entries, sizeof *entries, A->count, &in->capacity);
    if (!entries) return false;
    A->entries = entries;
    entries[A->count++] = (triplet){row, column, value};
    return true;
}

/* Symmetry. */

static number mirrored(symmetry kind, number value)
{
    if (kind == SKEW) return -value;
    return kind == HERMITIAN ? conj(value) : value;
}

static triplet in_lower_triangle(const triplet *entry)
{
    return entry->row >= entry->column ? *entry : (triplet){entry->column, entry->row, 0};
}

/* An entry and its mirror image are equal. */
static int compare_pairs(const void *left, const void *right)
{
    const triplet a = in_lower_triangle(*(const triplet *const *)left);
    const triplet b = in_lower_triangle(*(const triplet *const *)right);
    return a.row != b.row ? compare_indices(&a.row, &b.row) : compare_indices(&a.column, &b.column);
}

/* What a file has at two places that mirror each other. */
typedef struct {
    number below, above;
    bool has_below, has_above;
    const triplet *last; /* in the file */
} entry_pair;

static entry_pair take_pair(const reader *in, const triplet **order, int64_t *position)
{
    const int64_t first = *position;
    entry_pair pair = {.last = order[first]};
    for (; *position < in->matrix.count && compare_pairs(&order[first], &order[*position]) == 0;
         ++*position) {
        const triplet *entry = order[*position];
        if (entry->row == entry->column) continue;
        *(entry->row > entry->column ? &pair.below : &pair.above) += entry->value;
        *(entry->row > entry->column ? &pair.has_below : &pair.has_above) = true;
        if (entry > pair.last) pair.last = entry;
    }
    return pair;
}

/* A matrix that was computed, perhaps in single precision, is symmetric only up to rounding. */
static bool agrees(const reader *in, const entry_pair *pair, double largest)
{
    if (in->matrix.is_pattern) return pair->has_below == pair->has_above;
    const number image = mirrored(in->symmetry, pair->below);
    if (image == pair->above) return true;
    const double size = fmin(cabs(image), cabs(pair->above));
    if (isnan(cabs(image)) && isnan(cabs(pair->above))) return true;
    return cabs(image - pair->above) <= 1e-6 * size + 1e-14 * largest;
}

/* Some programs, such as Eigen, put the name of a symmetry over the whole matrix. That is so if
 * any entry comes with its mirror image, and then all must. */
static bool is_whole(reader *in)
{
    const matrix_entries *A = &in->matrix;
    bool has_below = false;
    bool has_above = false;
    double largest = 0;
    for (int64_t i = 0; i < A->count; ++i) {
        has_below |= A->entries[i].row > A->entries[i].column;
        has_above |= A->entries[i].row < A->entries[i].column;
        const double size = number_magnitude(A->entries[i].value);
        if (isfinite(size) && size > largest) largest = size;
    }
    if (!has_below || !has_above) return false;

    arena temporary = {0};
    const triplet **order = host_allocate(&temporary, A->count, sizeof(const triplet *));
    for (int64_t i = 0; i < A->count; ++i) {
        order[i] = &A->entries[i];
    }
    qsort(order, (size_t)A->count, sizeof(const triplet *), compare_pairs);
    bool has_images = false;
    const triplet *odd = NULL;
    for (int64_t position = 0; position < A->count;) {
        const entry_pair pair = take_pair(in, order, &position);
        has_images |= pair.has_below && pair.has_above;
        if (!agrees(in, &pair, largest) && (!odd || pair.last < odd)) odd = pair.last;
    }
    arena_close(&temporary);
    if (has_images && odd) {
        in->line = in->lines.items[odd - A->entries];
        reject(in,
               "the file has both triangles, but row %lld, column %lld does not mirror row %lld, "
               "column %lld, so the symmetry must be general",
               (long long)odd->row + 1, (long long)odd->column + 1, (long long)odd->column + 1,
               (long long)odd->row + 1);
    }
    return has_images;
}

bool expand_symmetry(reader *in)
{
    const symmetry kind = in->symmetry;
    const int64_t count = kind == GENERAL || is_whole(in) ? 0 : in->matrix.count;
    in->symmetry = GENERAL;
    free(in->lines.items);
    in->lines = (integer_list){0};
    for (int64_t i = 0; i < count && !in->error; ++i) {
        const triplet entry = in->matrix.entries[i];
        if (entry.row != entry.column) {
            add_entry(in, entry.column, entry.row, mirrored(kind, entry.value));
        }
    }
    return !in->error;
}

/* Compressed forms. A line is a row or a column, of blocks if there are any. */

static int64_t line_count(const reader *in, const compressed_form *form, bool of_columns)
{
    return of_columns ? in->matrix.cols / form->block_cols : in->matrix.rows / form->block_rows;
}

bool read_offsets(reader *in, const compressed_form *form, number_source from)
{
    const int64_t lines = line_count(in, form, form->is_by_column);
    const int64_t first = form->leading_diagonal + form->base;
    const int64_t last = form->count + form->base;
    int64_t offset = 0;
    if (!from.integer(in, from.state, "the first offset", first, first, &offset)) return false;
    for (int64_t line = 0; line < lines; ++line) {
        const int64_t least = line + 1 == lines && last > offset ? last : offset;
        if (!from.integer(in, from.state, "an offset", least, last, &offset) ||
            !append_integer(in, &in->offsets, offset - form->base)) {
            return false;
        }
    }
    return offset == last || reject(in, "a matrix with no %s can have no entries",
                                    form->is_by_column ? "columns" : "rows");
}

bool read_indices(reader *in, const compressed_form *form, number_source from)
{
    const int64_t most = line_count(in, form, !form->is_by_column) - 1 + form->base;
    const char *what = form->is_by_column ? "a row" : "a column";
    for (int64_t i = 0; i < form->count; ++i) {
        int64_t index = 0;
        const int64_t least = i < form->leading_diagonal ? 0 : form->base;
        if (!from.integer(in, from.state, what, least, most, &index) ||
            !append_integer(in, &in->indices, index - form->base)) {
            return false;
        }
    }
    return true;
}

static bool read_block(reader *in, const compressed_form *form, number_source from, int64_t row,
                       int64_t column)
{
    const int64_t height = form->block_rows;
    const int64_t width = form->block_cols;
    for (int64_t i = 0; i < height * width; ++i) {
        number value = 1;
        const int64_t down = form->is_by_column_in_block ? i % height : i / width;
        const int64_t across = form->is_by_column_in_block ? i / height : i % width;
        if (from.value && !from.value(in, from.state, &value)) return false;
        if (!add_entry(in, row * height + down, column * width + across, value)) return false;
    }
    return true;
}

bool read_values(reader *in, const compressed_form *form, number_source from)
{
    /* A few bytes can stand for a huge block of a pattern. */
    if (!has_room_for(in, form->count * form->block_rows * form->block_cols)) return false;
    int64_t entry = 0;
    for (; entry < form->leading_diagonal; ++entry) {
        if (!read_block(in, form, from, entry, entry)) return false;
    }
    for (int64_t line = 0; line < in->offsets.count; ++line) {
        for (; entry < in->offsets.items[line]; ++entry) {
            const int64_t index = in->indices.items[entry];
            const bool is_read = form->is_by_column ? read_block(in, form, from, index, line)
                                                    : read_block(in, form, from, line, index);
            if (!is_read) return false;
        }
    }
    return true;
}
