// Where the values of GEBSR lie.
#pragma once

#include "core/matrix.h"
#include "parallel/divisor.hpp"

namespace sp {

struct BlockShape {
    Divisor rows, cols;
    bool is_by_row;

    BlockShape(const sp_matrix &B)
        : rows(B.block_rows), cols(B.block_cols),
          is_by_row(B.block_order == rocsparse_direction_row)
    {
    }

    SP_HOST_DEVICE int64_t area() const { return rows * cols; }
    SP_DEVICE int64_t position(int64_t block, int64_t i, int64_t j) const
    {
        return block * area() + (is_by_row ? i * cols + j : j * rows + i);
    }
};

} // namespace sp
