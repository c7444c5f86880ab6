#include "reliability/outcome.hpp"

extern "C" {
#include "common/target.h"
}

#include <sstream>

namespace {

// A matrix's arrays on the host, with indices from 0.
class Arrays {
public:
    explicit Arrays(const stored_matrix &A) : layout(A.layout), lengths(lengths_of_arrays(&A))
    {
        offsets = read(layout.offset_type, lengths.offsets, A.offsets);
        rows = read(layout.index_type, lengths.row_indices, A.row_indices);
        columns = read(layout.index_type, lengths.col_indices, A.col_indices);
        values = download_values(&memory, layout.value_type, lengths.values, A.values);
    }
    Arrays(const Arrays &) = delete;
    Arrays &operator=(const Arrays &) = delete;
    ~Arrays() { arena_close(&memory); }

    // Calls visit(line, slot). Offsets that lead out of the arrays are cut short.
    void for_slots(const std::function<void(int64_t, int64_t)> &visit) const
    {
        const int64_t slots = std::max(lengths.row_indices, lengths.col_indices);
        for (int64_t line = 0; line + 1 < lengths.offsets; ++line) {
            for (int64_t slot = std::max<int64_t>(offsets[line], 0);
                 slot < std::min(offsets[line + 1], slots); ++slot) {
                visit(line, slot);
            }
        }
    }

    const matrix_layout layout;
    const array_lengths lengths;
    const int64_t *offsets, *rows, *columns;
    const number *values;

private:
    const int64_t *read(rocsparse_indextype type, int64_t count, const void *array)
    {
        return download_indices(&memory, type, layout.base, count, array);
    }

    arena memory{};
};

double tolerance_of(rocsparse_datatype type)
{
    if (type == f32 || type == c32) return 1e-5;
    return type == f64 || type == c64 ? 1e-13 : 0;
}

bool is_near(number expected, number found, double tolerance)
{
    const bool are_nans = std::isnan(std::abs(expected)) && std::isnan(std::abs(found));
    return expected == found || are_nans || std::abs(expected - found) <= tolerance;
}

} // namespace

Result matrix_result(const stored_matrix &A)
{
    const Arrays a(A);
    Result result{A.layout.value_type, false, {}};
    const auto add = [&](int64_t row, int64_t column, int64_t position) {
        if (column >= 0) result.elements[{row, column}] += a.values[position];
    };
    const int64_t height = A.layout.slice_height;
    const int64_t side = A.layout.block_rows;
    const int64_t area = side * A.layout.block_cols;
    switch (A.layout.format) {
    case rocsparse_format_csr:
        a.for_slots([&](int64_t row, int64_t k) { add(row, a.columns[k], k); });
        break;
    case rocsparse_format_csc:
        a.for_slots([&](int64_t column, int64_t k) { add(a.rows[k], column, k); });
        break;
    case rocsparse_format_sell:
        a.for_slots([&](int64_t slice, int64_t k) {
            add(slice * height + (k - a.offsets[slice]) % height, a.columns[k], k);
        });
        break;
    case rocsparse_format_bsr:
        a.for_slots([&](int64_t row, int64_t k) {
            for (int64_t i = 0; i < area; ++i) {
                add(row, a.columns[k] * area + i, k * area + i);
            }
        });
        break;
    default:
        for (int64_t k = 0; k < a.lengths.values; ++k) {
            if (A.layout.format == rocsparse_format_coo) add(a.rows[k], a.columns[k], k);
            if (A.layout.format == rocsparse_format_coo_aos)
                add(a.rows[2 * k], a.rows[2 * k + 1], k);
            if (A.layout.format == rocsparse_format_ell) add(k % A.rows, a.columns[k], k);
            if (A.layout.format != rocsparse_format_bell) continue;
            const int64_t row = k / A.width;
            const int64_t column = a.columns[row / side * (A.width / side) + k % A.width / side];
            add(row, column * side + k % side, k);
        }
    }
    return result;
}

Result array_result(rocsparse_datatype type, const std::string &bytes)
{
    Numbers items(bytes.size() / value_size(type));
    unpack_values(type, static_cast<int64_t>(items.size()), bytes.data(), items.data());
    Result result{type, true, {}};
    for (const number &item : items) {
        result.elements.insert(result.elements.end(), {{result.elements.size(), 0}, item});
    }
    return result;
}

std::string outcome_difference(const Outcome &expected, const Outcome &found)
{
    if (expected.size() != found.size()) return "the number of results differs";
    for (size_t i = 0; i < expected.size(); ++i) {
        auto ours = expected[i].elements;
        auto theirs = found[i].elements;
        if (expected[i].is_array) theirs.erase(theirs.lower_bound({ours.size(), 0}), theirs.end());
        double largest = 0;
        for (const auto &[place, value] : ours) {
            if (std::isfinite(std::abs(value))) largest = std::max(largest, std::abs(value));
            theirs.try_emplace(place);
        }
        for (const auto &[place, value] : theirs) {
            if (is_near(ours[place], value, largest * tolerance_of(expected[i].type))) continue;
            std::ostringstream text;
            text << "result " << i << " has " << value << " at (" << place.first << ", "
                 << place.second << "), and not " << ours[place];
            return text.str();
        }
    }
    return "";
}
