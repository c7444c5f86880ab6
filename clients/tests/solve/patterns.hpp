// Patterns that a test lists entry by entry, to store them in any format and order.
#pragma once

#include "solve/solver.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace solving {

struct Entry {
    int64_t row, column;
    Numbers values; // a row-major block, or one scalar
};

// A square matrix, whose entries are stored in this order as far as a format allows.
struct Listing {
    int64_t rows, dim;
    std::vector<Entry> entries;
};

inline Listing listing_of(const host_csr &H, int64_t dim)
{
    Listing list{H.rows / dim, dim, {}};
    for (int64_t row = 0; row < list.rows; ++row) {
        const int64_t *offsets = H.offsets + row * dim;
        for (int64_t first = 0; first < offsets[1] - offsets[0]; first += dim) {
            Entry entry{row, H.columns[offsets[0] + first] / dim, {}};
            for (int64_t i = 0; i < dim * dim; ++i) {
                entry.values.push_back(H.values[offsets[i / dim] + first + i % dim]);
            }
            list.entries.push_back(entry);
        }
    }
    return list;
}

inline Listing shuffled(Listing list)
{
    std::shuffle(list.entries.begin(), list.entries.end(), std::mt19937(1));
    return list;
}

// Each third entry, and each on the diagonal, becomes two halves in a row.
inline Listing split(const Listing &list)
{
    Listing result{list.rows, list.dim, {}};
    for (size_t i = 0; i < list.entries.size(); ++i) {
        Entry entry = list.entries[i];
        if (i % 3 == 0 || entry.row == entry.column) {
            for (number &value : entry.values) {
                value /= 2;
            }
            result.entries.push_back(entry);
        }
        result.entries.push_back(entry);
    }
    return result;
}

// Another pattern that fills the same arrays, and is as well conditioned.
inline Listing renumbered(Listing list)
{
    Integers numbers(list.rows);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), std::mt19937(2));
    for (Entry &entry : list.entries) {
        entry = {numbers[entry.row], numbers[entry.column], entry.values};
    }
    std::sort(list.entries.begin(), list.entries.end(), [](const Entry &a, const Entry &b) {
        return std::pair(a.row, a.column) < std::pair(b.row, b.column);
    });
    return list;
}

// The arrays of a listing, with zero-based indices.
struct Arrays {
    Integers offsets, row_indices, col_indices;
    Numbers values;
    int64_t width = 0;
};

constexpr int64_t padding = INT32_MIN; // of ELL, whatever the base

inline Arrays arrays_of(Listing list, rocsparse_format format)
{
    Arrays A;
    const bool is_csc = format == rocsparse_format_csc;
    const bool is_coo = format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    const auto line = [&](const Entry &entry) { return is_csc ? entry.column : entry.row; };
    Integers lengths(list.rows);
    for (const Entry &entry : list.entries) {
        A.width = std::max(A.width, ++lengths[line(entry)]);
    }
    if (format == rocsparse_format_ell) {
        A.col_indices.assign(A.width * list.rows, padding);
        A.values.assign(A.width * list.rows, not_a_number);
        for (const Entry &entry : list.entries) {
            const int64_t slot = (A.width - lengths[entry.row]--) * list.rows + entry.row;
            A.col_indices[slot] = entry.column;
            A.values[slot] = entry.values[0];
        }
        return A;
    }
    if (!is_coo) {
        std::stable_sort(list.entries.begin(), list.entries.end(),
                         [&](const Entry &a, const Entry &b) { return line(a) < line(b); });
        A.offsets = {0};
        std::partial_sum(lengths.begin(), lengths.end(), std::back_inserter(A.offsets));
    }
    for (const Entry &entry : list.entries) {
        if (is_coo || is_csc) A.row_indices.push_back(entry.row);
        if (format == rocsparse_format_coo_aos) A.row_indices.push_back(entry.column);
        if (format != rocsparse_format_coo_aos && !is_csc) A.col_indices.push_back(entry.column);
        A.values.insert(A.values.end(), entry.values.begin(), entry.values.end());
    }
    return A;
}

inline Integers &indices_of(Arrays &A)
{
    return A.col_indices.empty() ? A.row_indices : A.col_indices;
}

// Each of these breaks a pattern.
inline std::vector<std::function<void(Arrays &, int64_t)>> faults(bool has_offsets)
{
    std::vector<std::function<void(Arrays &, int64_t)>> list = {
        [](Arrays &A, int64_t rows) { indices_of(A).back() = rows; },
        [](Arrays &A, int64_t) { indices_of(A)[indices_of(A).size() / 2] = -5; },
        [](Arrays &A, int64_t) {
            (A.row_indices.empty() ? A.col_indices : A.row_indices)[0] = INT32_MAX - 1;
        },
    };
    if (!has_offsets) return list;
    list.emplace_back([](Arrays &A, int64_t) { A.offsets[0] = -1; });
    list.emplace_back([](Arrays &A, int64_t) { ++A.offsets.back(); });
    list.emplace_back([](Arrays &A, int64_t) { A.offsets[4] = INT32_MAX - 1; });
    list.emplace_back([](Arrays &A, int64_t) { std::swap(A.offsets[2], A.offsets[3]); });
    return list;
}

class SolvePatterns : public WithSolver<Library> {
protected:
    static int64_t dim_of(rocsparse_format format)
    {
        return format == rocsparse_format_bsr ? 2 : 1;
    }

    Listing listing(const Variant &v, rocsparse_format format)
    {
        return listing_of(small(v, static_cast<int>(dim_of(format))), dim_of(format));
    }

    host_csr matrix_of(const Listing &list)
    {
        std::vector<triplet> scalars;
        for (const Entry &entry : list.entries) {
            for (int64_t i = 0; i < list.dim * list.dim; ++i) {
                scalars.push_back({entry.row * list.dim + i / list.dim,
                                   entry.column * list.dim + i % list.dim, entry.values[i]});
            }
        }
        const int64_t rows = list.rows * list.dim;
        return csr_from_triplets(memory, rows, rows, static_cast<int64_t>(scalars.size()),
                                 scalars.data());
    }

    stored_matrix store(const Variant &v, rocsparse_format format, int64_t rows,
                        const Arrays &arrays)
    {
        const auto put = [&](rocsparse_indextype type, Integers indices) {
            for (int64_t &index : indices) {
                index = index == padding ? -1 : index + v.base;
            }
            return indices.empty() ? nullptr : upload(type, indices);
        };
        stored_matrix A{};
        A.layout = layout_of(v, format);
        A.rows = A.cols = rows;
        A.nnz = static_cast<int64_t>(arrays.values.size()) / dim_of(format) / dim_of(format);
        A.width = arrays.width;
        A.offsets = put(A.layout.offset_type, arrays.offsets);
        A.row_indices = put(A.layout.index_type, arrays.row_indices);
        A.col_indices = put(A.layout.index_type, arrays.col_indices);
        A.values = upload(v.type, arrays.values);
        return A;
    }

    // Each variant meets each format. Shapes and operands take turns.
    void for_cases(
        const std::function<void(const Variant &, rocsparse_format, Shape, Operands)> &body)
    {
        int turn = 0;
        for_variants(some_variants(Api::generic), [&](const Variant &v) {
            for (const auto format : formats) {
                const Shape s = shape(turn * 5 + turn / 12);
                const Operands operands = some_operands()[(turn + turn / 6) % 6];
                SCOPED_TRACE(
                    joined({name_of(format), name_of(s), counted(operands.sides, "sides")}));
                body(v, format, s, operands);
                ++turn;
            }
        });
    }

    Numbers spsv(rocsparse_spmat_descr A, const Numbers &b, bool analyses = true)
    {
        const auto size = static_cast<int64_t>(b.size());
        void *result = poisoned_values(memory, f64, size);
        const auto x = new_dnvec_descr(memory, f64, size, upload(f64, b));
        const auto y = new_dnvec_descr(memory, f64, size, result);
        for (const auto stage : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute}) {
            if (stage == rocsparse_spsv_stage_preprocess && !analyses) continue;
            EXPECT_OK(rocsparse_spsv(handle, plain, scalar({}, 1), A, x, y, f64,
                                     rocsparse_spsv_alg_default, stage, nullptr, nullptr));
        }
        return download(f64, size, result);
    }

    void expect_one_two_three(const Numbers &x, double factor = 1)
    {
        for (int i = 0; i < 3; ++i) {
            EXPECT_NEAR(x[i].real(), factor * (i + 1), 1e-15);
        }
    }
};

} // namespace solving
