// Kernels that do much arithmetic on indices run far faster in 32 bits. They are templates on one
// of these two forms of Indices, and compute in its `Index`.
#pragma once

#include "core/matrix.h"
#include "parallel/numbers.hpp"

namespace sp {

struct NarrowIndices {
    using Index = int32_t;

    int32_t *data;
    int base;

    NarrowIndices(const sp_indices &indices)
        : data(static_cast<int32_t *>(indices.data)), base(indices.base)
    {
    }

    SP_DEVICE explicit NarrowIndices(const Indices &indices)
        : data(static_cast<int32_t *>(indices.data)), base(indices.base)
    {
    }

    SP_DEVICE int32_t operator[](int32_t i) const { return data[i] - base; }
    SP_DEVICE void set(int32_t i, int32_t value) const { data[i] = value + base; }
};

struct AnyIndices : Indices {
    using Index = int64_t;
    using Indices::Indices;

    SP_DEVICE explicit AnyIndices(const Indices &indices) : Indices(indices) {}
};

// Whether A has 32-bit arrays, and is so small that two of its positions or indices add up safely.
inline bool is_narrow(const sp_matrix &A)
{
    return A.offset_type == rocsparse_indextype_i32 && A.index_type == rocsparse_indextype_i32 &&
           larger(larger(A.nnz, larger(A.rows, A.cols)), larger(A.block_rows, A.block_cols)) <=
               INT32_MAX / 2;
}

} // namespace sp
