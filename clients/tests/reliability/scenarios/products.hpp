// What the scenarios of SpMV, SpMM and SDDMM have in common.
#pragma once

#include "reliability/scene.hpp"

// A 0 stands for the scene's type.
struct Precisions {
    rocsparse_datatype matrix, operand, result, compute;

    Precisions in(const Scene &s) const
    {
        return matrix ? *this : Precisions{s.type, s.type, s.type, s.type};
    }

    std::string name() const
    {
        return matrix ? std::string("_") + type_name(matrix) + "_to_" + type_name(result) : "";
    }
};

constexpr auto f16 = rocsparse_datatype_f16_r;
constexpr auto bf16 = rocsparse_datatype_bf16_r;
constexpr auto i8 = rocsparse_datatype_i8_r;
constexpr Precisions uniform{};
constexpr Precisions mixed_precisions[] = {
    {i8, i8, rocsparse_datatype_i32_r, rocsparse_datatype_i32_r},
    {i8, i8, f32, f32},
    {f16, f16, f16, f32},
    {bf16, bf16, f32, f32},
    {f32, f64, f64, f64},
    {c32, c64, c64, c64},
    {f32, c32, c32, c32},
    {f64, c64, c64, c64},
};

inline std::string suffix(rocsparse_operation operation)
{
    return operation == plain ? "" : "_transposed";
}

// Whether the product goes row by row, with no atomics.
inline Bits bits_of(rocsparse_format format, rocsparse_operation operation)
{
    const bool is_by_rows = format == rocsparse_format_csr && operation == plain;
    return is_by_rows ? Bits::always_same : Bits::same_on_request;
}

// A matrix, and the shape of op(A) in scalars.
struct Operand {
    stored_matrix stored;
    int64_t rows, cols;
};

inline Operand operand(Scene &s, Shape shape, matrix_layout layout, rocsparse_operation operation,
                       rocsparse_datatype type = {}, Role of_values = input)
{
    if (type) layout.value_type = type;
    const stored_matrix A = s.matrix(shape, layout, of_values);
    const bool has_blocks = layout.format == rocsparse_format_bsr;
    const int64_t rows = A.rows * (has_blocks ? layout.block_rows : 1);
    const int64_t cols = A.cols * (has_blocks ? layout.block_cols : 1);
    return operation == plain ? Operand{A, rows, cols} : Operand{A, cols, rows};
}
