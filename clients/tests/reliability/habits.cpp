#include "reliability/habits.hpp"

#include <random>

namespace {

// An entry or a block. A line is what has an offset: a row, or a column of CSC.
struct Entry {
    int64_t line, index;
    Numbers values;
};

using Entries = std::vector<Entry>;

bool has_format(const stored_matrix &A, rocsparse_format format)
{
    return A.layout.format == format;
}

bool is_coo(const stored_matrix &A)
{
    return has_format(A, rocsparse_format_coo) || has_format(A, rocsparse_format_coo_aos);
}

int64_t line_count(const stored_matrix &A)
{
    return has_format(A, rocsparse_format_csc) ? A.cols : A.rows;
}

int64_t line_length(const stored_matrix &A)
{
    return has_format(A, rocsparse_format_csc) ? A.rows : A.cols;
}

Entries entries_of(arena *memory, const stored_matrix &A)
{
    const matrix_layout &layout = A.layout;
    const auto read = [&](const void *array, int64_t count) {
        return download_indices(memory, layout.index_type, layout.base, count, array);
    };
    const int64_t area =
        has_format(A, rocsparse_format_bsr) ? layout.block_rows * layout.block_cols : 1;
    const number *values = download_values(memory, layout.value_type, A.nnz * area, A.values);
    Entries entries;
    const auto add = [&](int64_t line, int64_t index) {
        const number *first = values + static_cast<int64_t>(entries.size()) * area;
        entries.push_back({line, index, {first, first + area}});
    };
    if (is_coo(A)) {
        const int64_t stride = has_format(A, rocsparse_format_coo_aos) ? 2 : 1;
        const int64_t *rows = read(A.row_indices, A.nnz * stride);
        const int64_t *columns = stride == 2 ? rows + 1 : read(A.col_indices, A.nnz);
        for (int64_t k = 0; k < A.nnz; ++k) {
            add(rows[k * stride], columns[k * stride]);
        }
        return entries;
    }
    const int64_t *offsets =
        download_indices(memory, layout.offset_type, layout.base, line_count(A) + 1, A.offsets);
    const int64_t *indices =
        read(has_format(A, rocsparse_format_csc) ? A.row_indices : A.col_indices, A.nnz);
    for (int64_t line = 0; line < line_count(A); ++line) {
        for (int64_t k = offsets[line]; k < offsets[line + 1]; ++k) {
            add(line, indices[k]);
        }
    }
    return entries;
}

// In A's layout, but for `base`. Entries of a line past the last come after the last offset.
stored_matrix store(arena *memory, stored_matrix A, const Entries &entries, int base)
{
    Integers offsets(line_count(A) + 2);
    Integers lines;
    Integers indices;
    Integers pairs;
    Numbers values;
    for (const Entry &entry : entries) {
        ++offsets[entry.line + 1];
        lines.push_back(entry.line);
        indices.push_back(entry.index);
        pairs.insert(pairs.end(), {entry.line, entry.index});
        values.insert(values.end(), entry.values.begin(), entry.values.end());
    }
    const auto upload = [&](const Integers &items) {
        return upload_indices(memory, A.layout.index_type, base, static_cast<int64_t>(items.size()),
                              items.data());
    };
    A.nnz = static_cast<int64_t>(entries.size());
    A.values = upload_values(memory, A.layout.value_type, static_cast<int64_t>(values.size()),
                             values.data());
    if (has_format(A, rocsparse_format_coo_aos)) {
        A.row_indices = upload(pairs);
    } else if (is_coo(A)) {
        A.row_indices = upload(lines);
        A.col_indices = upload(indices);
    } else {
        accumulate_offsets(line_count(A), offsets.data());
        A.offsets =
            upload_indices(memory, A.layout.offset_type, base, line_count(A) + 1, offsets.data());
        (has_format(A, rocsparse_format_csc) ? A.row_indices : A.col_indices) = upload(indices);
    }
    return A;
}

Entries shuffled(Entries entries, bool keeps_lines)
{
    std::shuffle(entries.begin(), entries.end(), std::mt19937(1));
    if (!keeps_lines) return entries;
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry &a, const Entry &b) { return a.line < b.line; });
    return entries;
}

// The parts of a whole number are whole, so that every type holds them.
Entries split(const Entries &whole, size_t room)
{
    Entries entries;
    for (size_t k = 0; k < whole.size(); ++k) {
        entries.push_back(whole[k]);
        if (k % 3 != 0 || k / 3 >= room) continue;
        Entry part = whole[k];
        for (size_t i = 0; i < part.values.size(); ++i) {
            part.values[i] = std::trunc(part.values[i].real() / 2);
            entries.back().values[i] -= part.values[i];
        }
        entries.push_back(part);
    }
    return entries;
}

} // namespace

bool has_padding(rocsparse_format format)
{
    return format == rocsparse_format_ell || format == rocsparse_format_sell ||
           format == rocsparse_format_bell;
}

stored_matrix with_habit(arena *memory, const stored_matrix &A, Habit habit)
{
    if (habit == Habit::none || has_padding(A.layout.format) || A.nnz == 0) return A;
    Entries entries = entries_of(memory, A);
    const Entry spare{line_count(A), 0, Numbers(entries[0].values.size(), 7)};
    // No descriptor takes more entries than its matrix has places.
    const int64_t room = A.rows * A.cols - A.nnz;
    const int64_t padding = is_coo(A) ? 0 : std::min<int64_t>(room, 1500);
    int base = A.layout.base;
    switch (habit) {
    case Habit::shuffled: entries = shuffled(entries, !is_coo(A)); break;
    case Habit::split: entries = split(entries, room); break;
    case Habit::padded: entries.insert(entries.end(), padding, spare); break;
    case Habit::stray_index: entries.back().index = line_length(A); break;
    default: ++base;
    }
    if (habit != Habit::wrong_base || is_coo(A)) return store(memory, A, entries, base);

    // A stage that checks nothing then still reads an index that is one.
    entries.push_back(spare);
    stored_matrix shifted = store(memory, A, entries, base);
    --shifted.nnz;
    return shifted;
}

stored_matrix upload_with_habit(arena *memory, const host_csr &A, const matrix_layout &layout,
                                Habit habit)
{
    const bool keeps_order =
        layout.format == rocsparse_format_ell || layout.format == rocsparse_format_sell;
    if (!keeps_order || (habit != Habit::shuffled && habit != Habit::split)) {
        return with_habit(memory, upload_matrix(memory, &A, layout), habit);
    }
    const matrix_layout by_rows = csr_layout(layout.value_type, base_zero);
    const stored_matrix rows = with_habit(memory, upload_matrix(memory, &A, by_rows), habit);
    const host_csr changed = download_csr(memory, &rows);
    return upload_matrix(memory, &changed, layout);
}

stored_matrix turned_round(arena *memory, const stored_matrix &A)
{
    if (has_padding(A.layout.format)) return A;
    Entries entries = entries_of(memory, A);
    std::reverse(entries.begin(), entries.end());
    for (Entry &entry : entries) {
        entry.line = line_count(A) - 1 - entry.line;
        entry.index = line_length(A) - 1 - entry.index;
    }
    return store(memory, A, entries, A.layout.base);
}
