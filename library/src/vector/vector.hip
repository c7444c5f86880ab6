#include "vector/vector.h"

#include "core/context.h"
#include "parallel/values.hpp"
#include "vector/tuning.hpp"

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

template <class T>
struct DotTerm {
    bool conjugated;
    Indices indices;
    Values<T> x, y;

    SP_DEVICE T operator[](int64_t i) const
    {
        return conjugate_if(conjugated, x[i]) * y[indices[i]];
    }
};

constexpr int most_runs = tuning::dot::most_runs;
constexpr int shortest_run = tuning::dot::shortest_run;

// Each block adds up its run of the terms.
template <class T, class Terms>
struct SumRuns : Kernel<> {
    Terms terms;
    int64_t count, run;
    T *sums;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(count, (block.index + 1) * run);
        T sum{};
        for (int64_t i = block.index * run + block.rank; i < end; i += block.size) {
            sum += terms[i];
        }
        sum = block.sum(sum);
        if (block.rank == 0) sums[block.index] = sum;
    }
};

template <class T>
rocsparse_status sum_terms(sp_call *call, int64_t count, DotTerm<T> terms, T *partials, T *total)
{
    using First = SumRuns<T, DotTerm<T>>;
    const int64_t run = shortest_run * sp_divide_up(count, int64_t{shortest_run} * most_runs);
    if (count <= run) return launch(call, 1, First{{}, terms, count, run, total});
    const int64_t runs = sp_divide_up(count, run);
    TRY(launch(call, runs, First{{}, terms, count, run, partials}));
    return launch(call, 1, SumRuns<T, const T *>{{}, partials, runs, runs, total});
}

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
    return sp_scratch_size(most_runs + 1, sizeof(Complex<double>));
}

rocsparse_status sp_dot(sp_call *call, bool conjugated, const sp_sparse_vector *x, const void *y,
                        rocsparse_datatype sum_type, void *result)
{
    const bool is_for_host = call->context->pointer_mode == rocsparse_pointer_mode_host;
    return with_sum_type(sum_type, [&](auto sum) {
        using T = decltype(sum);
        auto *partials = scratch_for<T>(call, most_runs + 1);
        if (!partials) return rocsparse_status_memory_error;
        T *total = is_for_host ? partials + most_runs : static_cast<T *>(result);
        const DotTerm<T> terms{
            conjugated, indices_of(x), {x->values, x->value_type}, {y, x->value_type}};
        TRY(sum_terms(call, x->nnz, terms, partials, total));
        return is_for_host ? sp_return_to_host(call, result, total, sizeof(T))
                           : rocsparse_status_success;
    });
}
