// The typed form of sp_mv, which the kernels of every format share.
#pragma once

#include "multiply/mv.h"
#include "parallel/dispatch.hpp"

namespace sp {

template <class T, class Index>
struct MvOperands {
    using Sum = T;

    const T *values;
    const Index *columns;
    const T *x;
    T *y;
    Scalar<T> alpha, beta;
    int base;
    bool conjugated;

    MvOperands(const sp_mv &product)
        : values(static_cast<const T *>(product.A.values)),
          columns(static_cast<const Index *>(product.A.col_indices)),
          x(static_cast<const T *>(product.x)), y(static_cast<T *>(product.y)),
          alpha(product.alpha), beta(product.beta), base(product.A.properties.base),
          conjugated(product.conjugated)
    {
    }

    SP_DEVICE void prepare()
    {
        alpha.fetch();
        beta.fetch();
    }

    SP_DEVICE Index column(int64_t entry) const { return load_once(columns + entry) - base; }
    SP_DEVICE T value(int64_t entry) const
    {
        return conjugate_if(conjugated, load_once(values + entry));
    }
    SP_DEVICE T term(int64_t entry) const { return value(entry) * x[column(entry)]; }
    SP_DEVICE void finish(int64_t row, T sum) const
    {
        y[row] = plus_scaled(alpha.value * sum, beta.value, y[row]);
    }
};

// Calls work(operands) with the product's types.
template <class Work>
rocsparse_status with_operands(const sp_mv &product, Work work)
{
    return with_floating_and_index_type(
        product.A.value_type, product.A.index_type, [&](auto value, auto index) {
            return work(MvOperands<decltype(value), decltype(index)>(product));
        });
}

} // namespace sp
