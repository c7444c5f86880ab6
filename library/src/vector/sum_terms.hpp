// The sum of many terms, in an order that depends only on their number.
#pragma once

#include "core/context.h"
#include "parallel/numbers.hpp"
#include "vector/tuning.hpp"

namespace sp {

// A type that is too large for the block's own sum overloads this.
template <class T>
SP_DEVICE T sum_over(Kernel<>::Block block, T value)
{
    return block.sum(value);
}

// Each block adds up its run of the terms.
template <class T, class Terms, class Result>
struct SumRuns : Kernel<> {
    Terms terms;
    int64_t count, run;
    Result *sums;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(count, (block.index + 1) * run);
        T sum{};
        for (int64_t i = block.index * run + block.rank; i < end; i += block.size) {
            sum += terms[i];
        }
        sum = sum_over(block, sum);
        if (block.rank == 0) sums[block.index] = static_cast<Result>(sum);
    }
};

template <class T, class Terms, class Result>
rocsparse_status sum_terms(sp_call *call, int64_t count, const Terms &terms, T *partials,
                           Result *total)
{
    constexpr int64_t shortest_run = tuning::dot::shortest_run;
    const int64_t run = shortest_run * sp_divide_up(count, shortest_run * tuning::dot::most_runs);
    if (count <= run)
        return launch(call, 1, SumRuns<T, Terms, Result>{{}, terms, count, run, total});
    const int64_t runs = sp_divide_up(count, run);
    TRY(launch(call, runs, SumRuns<T, Terms, T>{{}, terms, count, run, partials}));
    return launch(call, 1, SumRuns<T, const T *, Result>{{}, partials, runs, runs, total});
}

// Adds up terms[i], which are Ts, and gives the caller the sum where the pointer mode says.
template <class T, class Terms, class Result>
rocsparse_status return_sum(sp_call *call, int64_t count, const Terms &terms, Result *result)
{
    static_assert(sizeof(Result) <= sizeof(T));
    auto *partials = scratch_for<T>(call, tuning::dot::most_runs + 1);
    if (!partials) return rocsparse_status_memory_error;
    if (call->context->pointer_mode == rocsparse_pointer_mode_device)
        return sum_terms(call, count, terms, partials, result);
    auto *total = reinterpret_cast<Result *>(partials + tuning::dot::most_runs);
    TRY(sum_terms(call, count, terms, partials, total));
    return sp_return_to_host(call, result, total, sizeof *result);
}

} // namespace sp
