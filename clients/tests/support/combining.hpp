// What the tests of sums and products share.
#pragma once

#include "support/bad_arguments.hpp"

extern "C" {
#include "reference/combine.h"
#include "reference/formats.h"
}

#include <algorithm>
#include <cmath>
#include <optional>
#include <random>
#include <vector>

constexpr auto by_row = rocsparse_direction_row;
constexpr auto by_column = rocsparse_direction_column;

// A null pointer stands for no value.
using Optional = std::optional<number>;

// The arguments that typed routines take for one matrix.
#define PATTERN(M) descr(M), (M).nnz, (M).offsets, (M).col_indices
#define ENTRIES(M) (M).values, (M).offsets, (M).col_indices
#define MATRIX(M) descr(M), (M).nnz, ENTRIES(M)

inline matrix_layout in_other_base(matrix_layout layout)
{
    layout.base = layout.base == base_zero ? base_one : base_zero;
    return layout;
}

inline matrix_layout block_layout(const Variant &v, rocsparse_direction order, int side)
{
    matrix_layout layout = v.layout(rocsparse_format_bsr);
    layout.block_order = order;
    layout.block_rows = layout.block_cols = side;
    return layout;
}

template <class Base>
class Combining : public Base {
protected:
    using Base::memory;

    rocsparse_mat_descr descr(const stored_matrix &A)
    {
        return new_mat_descr(memory, A.layout.base);
    }

    stored_matrix store(const host_csr &A, matrix_layout layout)
    {
        return upload_matrix(memory, &A, layout);
    }

    // Blocks, for BSR.
    host_csr entries(const stored_matrix &A) { return download_csr(memory, &A); }

    const void *pointer_to(const Variant &v, Optional value)
    {
        return value ? this->scalar(v, *value) : nullptr;
    }

    host_csr with_lengths(const Variant &v, int64_t cols, const Integers &lengths, uint64_t seed)
    {
        const host_csr A = matrix_with_row_lengths(memory, static_cast<int64_t>(lengths.size()),
                                                   cols, lengths.data(), seed);
        return rounded_csr(memory, v.type, &A);
    }

    host_csr scattered(const Variant &v, int64_t rows, int64_t cols, int64_t length, uint64_t seed)
    {
        return with_lengths(v, cols, Integers(rows, std::min(length, cols)), seed);
    }

    // The same matrix, with every `period`th entry stored as two halves.
    host_csr with_duplicates(const host_csr &A, int64_t period)
    {
        host_csr split = new_csr(memory, A.rows, A.cols, A.nnz + (A.nnz + period - 1) / period);
        int64_t next = 0;
        for (int64_t row = 0; row < A.rows; ++row) {
            for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
                const int parts = entry % period == 0 ? 2 : 1;
                for (int part = 0; part < parts; ++part, ++next) {
                    split.columns[next] = A.columns[entry];
                    split.values[next] = A.values[entry] / static_cast<double>(parts);
                }
            }
            split.offsets[row + 1] = next;
        }
        return split;
    }

    // Shuffles the entries of every `period`th row in place.
    static host_csr shuffled(host_csr A, int64_t period = 1)
    {
        std::mt19937_64 random(A.nnz);
        for (int64_t row = 0; row < A.rows; row += period) {
            const int64_t first = A.offsets[row];
            for (int64_t entry = first + 1; entry < A.offsets[row + 1]; ++entry) {
                const int64_t other = first + static_cast<int64_t>(random() % (entry - first + 1));
                std::swap(A.columns[entry], A.columns[other]);
                std::swap(A.values[entry], A.values[other]);
            }
        }
        return A;
    }

    // Spare capacity: the arrays go on with entries that no row has.
    stored_matrix store_padded(const host_csr &A, matrix_layout layout, int64_t spare)
    {
        host_csr longer = new_csr(memory, A.rows + 1, A.cols, A.nnz + spare);
        std::copy_n(A.offsets, A.rows + 1, longer.offsets);
        longer.offsets[A.rows + 1] = longer.nnz;
        std::fill_n(std::copy_n(A.columns, A.nnz, longer.columns), spare, A.cols + 1000000);
        std::fill_n(std::copy_n(A.values, A.nnz, longer.values), spare, not_a_number);
        stored_matrix stored = store(longer, layout);
        stored.rows = A.rows;
        return stored;
    }

    // Copies of A that are each broken in one way, in a row near the given one.
    std::vector<stored_matrix> broken_copies(const host_csr &H, matrix_layout layout, int64_t row)
    {
        const stored_matrix A = store(H, layout);
        const auto changed = [&](void *stored_matrix::*array, int64_t place, int64_t value) {
            const bool is_offset = array == &stored_matrix::offsets;
            const auto type = is_offset ? layout.offset_type : layout.index_type;
            Integers indices = this->download(type, is_offset ? A.rows + 1 : A.nnz, A.*array);
            indices[place] = value + layout.base;
            stored_matrix copy = A;
            copy.*array = this->upload(type, indices);
            return copy;
        };
        std::vector<stored_matrix> copies;
        for (const int64_t column :
             {int64_t{-1}, int64_t{-2000000000}, A.cols, int64_t{2000000000}}) {
            const int64_t entry = column < 0 ? H.offsets[row] : H.offsets[row + 1] - 1;
            copies.push_back(changed(&stored_matrix::col_indices, entry, column));
        }
        for (const int64_t offset :
             {H.offsets[row] - 1, int64_t{-2000000000}, int64_t{2000000000}}) {
            copies.push_back(changed(&stored_matrix::offsets, row + 1, offset));
        }
        copies.push_back(changed(&stored_matrix::offsets, A.rows, A.nnz + 1));
        return copies;
    }

    // What a stage leaves that can neither be right nor refuse.
    void expect_spoilt(const stored_matrix &C)
    {
        const Numbers values = this->download(C.layout.value_type, C.nnz, C.values);
        EXPECT_TRUE(std::all_of(values.begin(), values.end(),
                                [](number value) { return std::isnan(value.real()); }));
        const Integers columns = this->download(C.layout.index_type, C.nnz, C.col_indices);
        EXPECT_TRUE(std::all_of(columns.begin(), columns.end(), [&](int64_t column) {
            return column >= C.layout.base && column < C.cols + C.layout.base;
        }));
    }

    void expect_exact(const host_csr &expected, const host_csr &found)
    {
        EXPECT_SAME(csr_difference(memory, &expected, &found));
    }

    void expect_near(const rounded_matrix &expected, const stored_matrix &C)
    {
        const host_csr found = entries(C);
        EXPECT_SAME(matrix_difference(memory, C.layout.value_type, &expected, &found));
    }
};
