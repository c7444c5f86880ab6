// The typed forms of a product with a vector, on a CPU.
#pragma once

#include "parallel/parts.hpp"
#include "spmv/mv_operands.hpp"

namespace sp {

// A half on a CPU that has_half_instructions().
struct NativeHalf {
    uint16_t bits;

    explicit operator float() const { return platform::half_by_instruction(bits); }
};

template <class X>
constexpr bool widens_by_fours = std::is_same_v<X, NativeHalf> || std::is_same_v<X, Bfloat16>;

// The first four of such values.
template <class X>
platform::FourFloats widen_four(platform::EightShorts bits)
{
    if constexpr (std::is_same_v<X, NativeHalf>) return platform::halves_by_instruction(bits);
    return bit_cast<platform::FourFloats>(
        __builtin_shufflevector(platform::EightShorts{}, bits, 0, 8, 1, 9, 2, 10, 3, 11));
}

// The first `Count` of four values, and then zeros.
template <int Count = 4, class X>
platform::FourFloats load_four(const X *values)
{
    using Longs [[gnu::vector_size(16)]] = uint64_t;
    uint64_t bits = 0;
    if constexpr (Count == 3) { // in one piece, they would go by way of the stack
        uint32_t two = 0;
        std::memcpy(&two, values, sizeof two);
        bits = two | uint64_t{values[2].bits} << 32;
    } else {
        std::memcpy(&bits, values, Count * sizeof(X));
    }
    return widen_four<X>((platform::EightShorts)Longs{bits, 0});
}

// As with_operands. Inputs of 8 and 16 bits, which are chosen for speed, get a form of their own
// for 32-bit indices, in which halves are widened by one instruction.
template <class Work>
rocsparse_status with_cpu_operands(const sp_mv &product, Work work)
{
    using Narrow = TypedIndices<int32_t>;
    if (product.A.index_type == rocsparse_indextype_i32) {
        if (product.y_type == rocsparse_datatype_i32_r)
            return work(MvOperands<int8_t, int8_t, int32_t, Narrow>(product));
        if (product.x_type == rocsparse_datatype_bf16_r)
            return work(MvOperands<Bfloat16, Bfloat16, float, Narrow>(product));
        if (product.x_type == rocsparse_datatype_f16_r && platform::has_half_instructions())
            return work(MvOperands<NativeHalf, NativeHalf, float, Narrow>(product));
    }
    return with_operands(product, work);
}

} // namespace sp
