// B and C, as the kernels of this folder read and write them.
#pragma once

#include "dense/strided.h"
#include "parallel/values.hpp"

namespace sp::blocks {

// Neighbouring values that one instruction loads or stores.
template <class T, int Size = SP_PACK_BYTES / sizeof(T)>
struct alignas(Size * sizeof(T)) Run {
    static constexpr int size = Size;
    T of[Size];
};

// Stands for the row of B that padding meets, or a block outside the matrix.
constexpr uint32_t no_row = UINT32_MAX;

// Whether a kernel that can should read the transpose of B, which is packed as it lies.
inline bool is_turned(const sp_strided &B)
{
    const sp_strided transpose = sp_strided_transposed(B);
    return B.col_stride != 1 && sp_is_packed(&transpose);
}

// A B that is packed, or turned. A line is a row, or else a column.
template <class X>
struct Inputs {
    const X *values;
    int64_t cols, batch_stride;
    bool is_turned;
    uint32_t rows, line_bytes;

    Inputs(const sp_strided &B)
        : values(static_cast<const X *>(B.values)), cols(B.cols), batch_stride(B.batch_stride),
          is_turned(B.col_stride != 1), rows(static_cast<uint32_t>(B.rows)),
          line_bytes(static_cast<uint32_t>((is_turned ? B.col_stride : B.row_stride) * sizeof(X)))
    {
    }

    // Where the column starts. A lane beyond the last column reads the first.
    SP_DEVICE const X *column(int64_t batch, int64_t index) const
    {
        const int64_t step = is_turned ? line_bytes / sizeof(X) : 1;
        return values + batch * batch_stride + (index < cols ? index * step : 0);
    }

    SP_DEVICE uint64_t bytes_to(uint32_t line) const { return uint64_t{line} * line_bytes; }
};

// C = alpha * sum + beta * C, for a C of any order, and of type T or one of 16 bits.
template <class T>
struct Results {
    Values<T> values;
    int64_t rows, cols, row_stride, col_stride, batch_stride;
    Scalar<T> alpha, beta;
    bool is_aligned; // the first value

    Results(const sp_strided &C, sp_scalar alpha_scalar, sp_scalar beta_scalar)
        : values(C.values, C.type), rows(C.rows), cols(C.cols), row_stride(C.row_stride),
          col_stride(C.col_stride), batch_stride(C.batch_stride), alpha(alpha_scalar),
          beta(beta_scalar), is_aligned(reinterpret_cast<uintptr_t>(C.values) % SP_PACK_BYTES == 0)
    {
    }

    SP_DEVICE void fetch_scalars()
    {
        alpha.fetch();
        beta.fetch();
    }

    // Else its columns are contiguous.
    SP_DEVICE bool is_by_rows() const { return col_stride == 1; }

    SP_DEVICE int64_t position(int64_t batch, int64_t row, int64_t column) const
    {
        return batch * batch_stride + row * row_stride + column * col_stride;
    }

    SP_DEVICE void finish(int64_t at, T sum) const
    {
        values.update(at, alpha.value * sum, beta.value);
    }

    // The first `count` sums, which are neighbours in memory.
    SP_DEVICE void finish(int64_t at, const Run<T> &sums, int count) const
    {
        if (count >= sums.size && is_aligned && (at & (sums.size - 1)) == 0) {
            if constexpr (std::is_same_v<T, float>) {
                if (values.type == rocsparse_datatype_f16_r) return finish_whole<Half>(at, sums);
                if (values.type == rocsparse_datatype_bf16_r)
                    return finish_whole<Bfloat16>(at, sums);
            }
            return finish_whole<T>(at, sums);
        }
        SP_UNROLL
        for (int i = 0; i < sums.size; ++i) {
            if (i < count) finish(at + i, sums.of[i]);
        }
    }

private:
    template <class Stored>
    SP_DEVICE void finish_whole(int64_t at, const Run<T> &sums) const
    {
        using Whole = Run<Stored, Run<T>::size>;
        auto *to = reinterpret_cast<Whole *>(static_cast<Stored *>(values.data) + at);
        Whole whole{};
        if (beta.value != T(0)) whole = *to;
        SP_UNROLL
        for (int i = 0; i < sums.size; ++i) {
            const T old = convert<T>(whole.of[i]);
            whole.of[i] = convert<Stored>(plus_scaled(alpha.value * sums.of[i], beta.value, old));
        }
        *to = whole;
    }
};

} // namespace sp::blocks
