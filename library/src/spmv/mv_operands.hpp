// The typed form of sp_mv, which the kernels of every format share.
#pragma once

#include "parallel/checked_offsets.hpp"
#include "parallel/narrow.hpp"
#include "parallel/values.hpp"
#include "spmv/extras.hpp"
#include "spmv/mv.h"

namespace sp {

// Indices that are read once, of a width that is known when compiling.
template <class Stored>
struct TypedIndices {
    using Index = Stored;

    const Index *data;
    int base;

    TypedIndices(const sp_indices &indices)
        : data(static_cast<const Index *>(indices.data)), base(indices.base)
    {
    }

    SP_DEVICE Index operator[](int64_t i) const { return load_once(data + i) - base; }
};

template <class X, class T>
struct Widened {
    const X *data;

    SP_DEVICE T operator[](int64_t i) const { return convert<T>(data[i]); }
};

// A's values are of type A, x's of type X, and y's of type T.
template <class A, class X, class T, class IndexArray>
struct MvOperands {
    using Value = A;
    using Input = X;
    using Sum = T;
    using Columns = IndexArray;

    const A *values;
    Columns columns;
    Widened<X, T> x;
    T *y;
    Scalar<T> alpha, beta;
    Extras<T> extras;
    bool conjugated;

    MvOperands(const sp_mv &product)
        : values(static_cast<const A *>(product.A.values)),
          columns(sp_col_indices(&product.A)), x{static_cast<const X *>(product.x)},
          y(static_cast<T *>(product.y)), alpha(product.alpha), beta(product.beta),
          extras(product.extras), conjugated(product.conjugated)
    {
    }

    SP_DEVICE void prepare()
    {
        alpha.fetch();
        beta.fetch();
    }

    SP_DEVICE typename Columns::Index column(int64_t entry) const { return columns[entry]; }
    SP_DEVICE T value(int64_t entry) const
    {
        return convert<T>(conjugate_if(conjugated, load_once(values + entry)));
    }
    SP_DEVICE T term(int64_t entry) const { return value(entry) * x[column(entry)]; }
    SP_DEVICE void finish(int64_t row, T sum) const
    {
        y[row] = extras.added_to(plus_scaled(alpha.value * sum, beta.value, y[row]), row);
    }

    // For a broken pattern, in a product whose rows are not those of y.
    SP_DEVICE void spoil(int64_t row) const { atomic_add(&y[row], no_value<T>()); }
};

// Calls work(value, input, sum) with the types of A, x and y.
template <class Work>
rocsparse_status with_value_types(const sp_mv &product, Work work)
{
    const rocsparse_datatype type = product.A.value_type;
    return with_input_and_sum_type(product.x_type, product.y_type, [&](auto input, auto sum) {
        using X = decltype(input);
        if constexpr (std::is_same_v<X, Complex<double>>) {
            if (type == rocsparse_datatype_f64_r) return work(double{}, input, sum);
            if (type == rocsparse_datatype_f32_c) return work(Complex<float>{}, input, sum);
        } else if constexpr (sizeof(X) == 8) {
            if (type == rocsparse_datatype_f32_r) return work(float{}, input, sum);
        }
        return work(input, input, sum);
    });
}

// Calls work(operands) with the product's types.
template <class Work>
rocsparse_status with_typed_operands(const sp_mv &product, Work work)
{
    return with_value_types(product, [&](auto value, auto input, auto sum) {
        using A = decltype(value);
        using X = decltype(input);
        using T = decltype(sum);
        return with_index_type(product.A.index_type, [&](auto index) {
            return work(MvOperands<A, X, T, TypedIndices<decltype(index)>>(product));
        });
    });
}

// The same, but mixed precisions share one form for both index widths, which halves their
// instantiations.
template <class Work>
rocsparse_status with_operands(const sp_mv &product, Work work)
{
    return with_value_types(product, [&](auto value, auto input, auto sum) {
        using T = decltype(sum);
        if constexpr (!std::is_same_v<decltype(value), T>) {
            return work(MvOperands<decltype(value), decltype(input), T, AnyIndices>(product));
        } else {
            return with_index_type(product.A.index_type, [&](auto index) {
                return work(MvOperands<T, T, T, TypedIndices<decltype(index)>>(product));
            });
        }
    });
}

} // namespace sp
