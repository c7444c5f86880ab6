#include "vector/vector.h"

#include "parallel/values.hpp"
#include "vector/sum_terms.hpp"

using namespace sp;

namespace {

Indices indices_of(const sp_sparse_vector *x)
{
    return sp_indices_of(x->indices, x->index_type, x->base);
}

template <class T>
struct RotateEntry {
    Scalar<T> c, s;
    Indices indices;
    T *x, *y;

    SP_DEVICE void operator()(int64_t i)
    {
        const int64_t index = indices[i];
        const T old_x = x[i];
        const T old_y = y[index];
        x[i] = std::fma(c.fetch(), old_x, fused_product(s.fetch(), old_y));
        y[index] = std::fma(c.value, old_y, -fused_product(s.value, old_x));
    }
};

template <class T>
struct MoveEntry {
    sp_move move;
    Indices indices;
    T *x, *y;

    SP_DEVICE void operator()(int64_t i) const
    {
        T &element = y[indices[i]];
        if (move != SP_SCATTER) x[i] = element;
        if (move != SP_GATHER) element = move == SP_SCATTER ? x[i] : T{};
    }
};

template <class T, class Array = Values<T>>
struct DotTerm {
    bool conjugated;
    Indices indices;
    Array x, y;

    SP_DEVICE T operator[](int64_t i) const
    {
        return conjugate_if(conjugated, x[i]) * y[indices[i]];
    }
};

} // namespace

rocsparse_status sp_rotate_vectors(sp_call *call, sp_scalar c, sp_scalar s,
                                   const sp_sparse_vector *x, void *y)
{
    return with_floating_type(x->value_type, [&](auto value) {
        using T = decltype(value);
        return for_each(
            call, x->nnz,
            RotateEntry<T>{c, s, indices_of(x), static_cast<T *>(x->values), static_cast<T *>(y)});
    });
}

rocsparse_status sp_move_entries(sp_call *call, sp_move move, const sp_sparse_vector *x, void *y)
{
    return with_value_size(x->value_type, [&](auto value) {
        using T = decltype(value);
        return for_each(
            call, x->nnz,
            MoveEntry<T>{move, indices_of(x), static_cast<T *>(x->values), static_cast<T *>(y)});
    });
}

size_t sp_dot_scratch_size(void)
{
    return sp_scratch_size(tuning::dot::most_runs + 1, sizeof(Complex<double>));
}

rocsparse_status sp_dot(sp_call *call, bool conjugated, const sp_sparse_vector *x, const void *y,
                        rocsparse_datatype sum_type, void *result)
{
    return with_sum_type(sum_type, [&](auto sum) {
        using T = decltype(sum);
        if constexpr (!has_lanes) { // a CPU would pay for the branches on the type
            const DotTerm<T, const T *> plain{conjugated, indices_of(x),
                                              static_cast<const T *>(x->values),
                                              static_cast<const T *>(y)};
            if (x->value_type == sum_type)
                return return_sum<T>(call, x->nnz, plain, static_cast<T *>(result));
        }
        const DotTerm<T> terms{
            conjugated, indices_of(x), {x->values, x->value_type}, {y, x->value_type}};
        return return_sum<T>(call, x->nnz, terms, static_cast<T *>(result));
    });
}
