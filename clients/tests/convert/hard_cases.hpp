// Inputs as programs bring them, and the matrix that any arrays stand for.
#pragma once

#include "convert/generic.hpp"
#include "convert/refusals.hpp"

#include <cmath>
#include <map>
#include <utility>

// Duplicates are added up, and zeros left out.
using Elements = std::map<std::pair<int64_t, int64_t>, number>;

class HardCases : public Generic<Library> {
protected:
    // With small whole values, whose sums are exact in every type.
    host_csr whole(host_csr A)
    {
        A.values = static_cast<number *>(host_allocate(memory, A.nnz, sizeof(number)));
        for (int64_t entry = 0; entry < A.nnz; ++entry) {
            A.values[entry] = static_cast<double>(1 + entry % 7);
        }
        return A;
    }

    // Every third entry is stored twice, and every ninth three times.
    host_csr with_duplicates(const host_csr &A)
    {
        host_csr D = new_csr(memory, A.rows, A.cols, 3 * A.nnz);
        D.nnz = 0;
        for (int64_t row = 0; row < A.rows; ++row) {
            for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
                for (int copy = 0; copy < 1 + (entry % 3 == 0) + (entry % 9 == 0); ++copy) {
                    D.columns[D.nnz++] = A.columns[entry];
                }
            }
            D.offsets[row + 1] = D.nnz;
        }
        return whole(D);
    }

    Integers indices_of(const stored_matrix &A, const void *array, int64_t count)
    {
        const auto type = array == A.offsets ? A.layout.offset_type : A.layout.index_type;
        const int64_t *indices = download_indices(memory, type, A.layout.base, count, array);
        return {indices, indices + count};
    }

    // Replaces an array of A by a copy with another index, which counts from 0.
    void replace(stored_matrix &A, void *&array, int64_t count, int64_t position, int64_t index)
    {
        const auto type = array == A.offsets ? A.layout.offset_type : A.layout.index_type;
        Integers indices = download(type, count, array);
        indices[position] = index + A.layout.base;
        void *copy = poisoned_indices(memory, type, count);
        std::vector<int32_t> narrow(indices.begin(), indices.end());
        const void *from = type == i64 ? static_cast<void *>(indices.data()) : narrow.data();
        must_hip(hipMemcpy(copy, from, count * index_size(type), hipMemcpyHostToDevice));
        array = copy;
    }

    // The references sort blocks and columns, so those are made from the arrays of CSR.
    stored_matrix as_given(const host_csr &A, matrix_layout layout)
    {
        const rocsparse_format format = layout.format;
        if (format != rocsparse_format_bsr && format != rocsparse_format_csc) {
            stored_matrix S = upload_matrix(memory, &A, layout);
            if (!S.offsets && S.row_indices) shuffle_entries(S);
            return S;
        }
        layout.format = rocsparse_format_csr;
        stored_matrix S = upload_matrix(memory, &A, layout);
        S.layout.format = format;
        if (format == rocsparse_format_csc) {
            std::swap(S.rows, S.cols);
            std::swap(S.row_indices, S.col_indices);
            return S;
        }
        host_csr values = A;
        values.nnz *= layout.block_rows * layout.block_cols;
        S.values = upload_values(memory, layout.value_type, values.nnz, whole(values).values);
        return S;
    }

    // For either kind of COO.
    void shuffle_entries(stored_matrix &S)
    {
        const auto shuffled = [&](void *array, size_t item_size) {
            std::vector<char> from(S.nnz * item_size);
            std::vector<char> to(from.size());
            must_hip(hipMemcpy(from.data(), array, from.size(), hipMemcpyDeviceToHost));
            for (int64_t entry = 0; entry < S.nnz; ++entry) {
                std::copy_n(&from[entry * item_size], item_size,
                            &to[shuffled_position(5, S.nnz, entry) * item_size]);
            }
            must_hip(hipMemcpy(array, to.data(), to.size(), hipMemcpyHostToDevice));
        };
        shuffled(S.row_indices, index_size(S.layout.index_type) * (S.col_indices ? 1 : 2));
        if (S.col_indices) shuffled(S.col_indices, index_size(S.layout.index_type));
        shuffled(S.values, value_size(S.layout.value_type));
    }

    // Gives CSR, CSC or BSR more room than its offsets span, and fills that with wild entries.
    void pad(stored_matrix &S, int64_t spare)
    {
        const stored_matrix old = S;
        const array_lengths lengths = lengths_of_arrays(&old);
        S.nnz += spare;
        allocate_entries(memory, &S);
        const size_t size = index_size(S.layout.index_type);
        const auto copy = [](void *to, const void *from, size_t bytes) {
            if (bytes > 0) must_hip(hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice));
        };
        copy(S.row_indices, old.row_indices, lengths.row_indices * size);
        copy(S.col_indices, old.col_indices, lengths.col_indices * size);
        copy(S.values, old.values, lengths.values * value_size(S.layout.value_type));
    }

    Elements elements_of(const stored_matrix &A)
    {
        const matrix_layout L = A.layout;
        const array_lengths n = lengths_of_arrays(&A);
        const Integers offsets = indices_of(A, A.offsets, n.offsets);
        const Integers rows = indices_of(A, A.row_indices, n.row_indices);
        const Integers columns = indices_of(A, A.col_indices, n.col_indices);
        const Numbers values = download(L.value_type, n.values, A.values);
        Elements elements;
        const auto add = [&](int64_t row, int64_t column, int64_t position) {
            if (values.at(position) != 0.0) elements[{row, column}] += values.at(position);
        };
        const int64_t side = L.block_rows;
        for (int64_t i = 0; i < n.values && !A.offsets; ++i) {
            if (L.format == rocsparse_format_coo) add(rows[i], columns[i], i);
            if (L.format == rocsparse_format_coo_aos) add(rows[2 * i], rows[2 * i + 1], i);
            if (L.format == rocsparse_format_ell) add(i % A.rows, columns[i], i);
            if (L.format != rocsparse_format_bell) continue;
            const int64_t slot = i / A.width / side * (A.width / side) + i % A.width / side;
            add(i / A.width, columns[slot] * side + i % A.width % side, i);
        }
        const int64_t area = side * L.block_cols;
        for (int64_t line = 0; line + 1 < n.offsets; ++line) {
            for (int64_t slot = offsets[line]; slot < offsets[line + 1]; ++slot) {
                if (L.format == rocsparse_format_csr) add(line, columns.at(slot), slot);
                if (L.format == rocsparse_format_csc) add(rows.at(slot), line, slot);
                if (L.format == rocsparse_format_sell)
                    add(line * L.slice_height + slot % L.slice_height, columns.at(slot), slot);
                for (int64_t k = 0; k < area && L.format == rocsparse_format_bsr; ++k) {
                    const bool by_row = L.block_order == rocsparse_direction_row;
                    add(line * side + (by_row ? k / L.block_cols : k % side),
                        columns.at(slot) * L.block_cols + (by_row ? k % L.block_cols : k / side),
                        slot * area + k);
                }
            }
        }
        return elements;
    }

    // Of a column-major matrix.
    Elements elements_of(rocsparse_datatype type, int64_t ld, int64_t rows, int64_t cols,
                         const void *array)
    {
        const Numbers values = download(type, ld * cols, array);
        Elements elements;
        for (int64_t i = 0; i < ld * cols; ++i) {
            if (i % ld < rows && values[i] != 0.0) elements[{i % ld, i / ld}] = values[i];
        }
        return elements;
    }

    bool has_nan(rocsparse_datatype type, int64_t count, const void *array)
    {
        const Numbers values = download(type, count, array);
        return std::any_of(values.begin(), values.end(),
                           [](number value) { return std::isnan(value.real()); });
    }
};

// In scalars.
inline int64_t rows_of(const stored_matrix &A)
{
    return A.rows * (A.layout.format == rocsparse_format_bsr ? A.layout.block_rows : 1);
}

inline int64_t cols_of(const stored_matrix &A)
{
    return A.cols * (A.layout.format == rocsparse_format_bsr ? A.layout.block_cols : 1);
}
