// Matrices as the kernels that move values address them.
#pragma once

#include "core/matrix.h"
#include "parallel/dispatch.hpp"

namespace sp {

// The columns and values of any format. A pattern has no values.
template <class T>
struct EntryArrays {
    Indices columns;
    T *values;

    EntryArrays(const sp_matrix &A)
        : columns(sp_col_indices(&A)), values(static_cast<T *>(A.values))
    {
    }

    SP_DEVICE T value(int64_t position) const { return values ? values[position] : T{}; }

    SP_DEVICE void set(int64_t position, int64_t column, T value) const
    {
        columns.set(position, column);
        if (values) values[position] = value;
    }

    // The column that stands for -1 under either base.
    SP_DEVICE int64_t padding() const { return -1 - columns.base; }
};

// A dense matrix of either order.
template <class T>
struct DenseArray {
    T *values;
    int64_t rows, cols, row_step, col_step;

    DenseArray(const sp_dense_matrix &D)
        : values(static_cast<T *>(D.values)), rows(D.rows), cols(D.cols),
          row_step(D.order == rocsparse_order_row ? D.ld : 1),
          col_step(D.order == rocsparse_order_row ? 1 : D.ld)
    {
    }

    SP_DEVICE T &at(int64_t row, int64_t column) const
    {
        return values[row * row_step + column * col_step];
    }
};

// A dense matrix as the source of filter_pieces.hpp, with CSR or COO as the result. `Test` has
// prepare() and keeps().
template <class T, class Test>
struct DenseEntries : Test {
    DenseArray<T> dense;
    EntryArrays<T> result;
    Indices result_rows;
    int stride;

    DenseEntries(const Test &test, const sp_dense_matrix &D, const sp_matrix &C)
        : Test(test), dense(D), result(C), result_rows(sp_row_indices(&C)),
          stride(sp_index_stride(&C))
    {
    }

    SP_DEVICE T value(int64_t row, int64_t column) const
    {
        return load_once(&dense.at(row, column));
    }
    SP_DEVICE void store(int64_t position, int64_t row, int64_t column, T value) const
    {
        result.values[position] = value;
        result.columns.set(position * stride, column);
        if (result_rows.data) result_rows.set(position * stride, row);
    }
};

} // namespace sp
