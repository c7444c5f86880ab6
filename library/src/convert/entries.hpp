// The columns and values of a matrix, whatever its format. A pattern has no values.
#pragma once

#include "core/matrix.h"
#include "parallel/dispatch.hpp"

namespace sp {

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

} // namespace sp
