// A dense matrix of either order, as kernels address it.
#pragma once

#include "convert/dense.h"
#include "convert/entries.hpp"

namespace sp {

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

} // namespace sp
