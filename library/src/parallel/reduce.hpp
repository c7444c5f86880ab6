// The sum or the maximum of many integers.
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/tuning.hpp"

namespace sp {

template <class Term, class Combine, int Items>
struct ReduceIntegers : Kernel<> {
    int64_t count;
    Term term;
    int64_t *result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(count, (block.index + 1) * Items);
        int64_t partial = 0;
        for (int64_t i = block.index * Items + block.rank; i < end; i += block.size) {
            partial = Combine{}(partial, static_cast<int64_t>(term(i)));
        }
        if (!result) return;
        partial = block.reduce(partial, Combine{});
        if (block.rank > 0) return;
        if constexpr (std::is_same_v<Combine, Add>) {
            atomic_add(result, partial);
        } else if (partial > load_relaxed(result)) {
            atomic_max(result, partial);
        }
    }
};

// Calls term(i) for each i, and combines the values into *result, unless that is null. Combine is
// Add or Larger, and starts from 0. A block takes `Items` terms.
template <class Combine, int Items = tuning::reduce::items_per_block, class Term>
rocsparse_status reduce_into(sp_call *call, int64_t count, const Term &term, int64_t *result)
{
    using Work = ReduceIntegers<Term, Combine, Items>;
    return launch(call, sp_divide_up(count, Items), Work{{}, count, term, result});
}

// Sets *result to scratch that holds the same.
template <class Term, class Combine>
rocsparse_status reduce_integers(sp_call *call, int64_t count, const Term &term, Combine /*how*/,
                                 int64_t **result)
{
    *result = scratch_for<int64_t>(call, 1);
    if (!*result) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(*result, 0, sizeof(int64_t), call->stream));
    return reduce_into<Combine>(call, count, term, *result);
}

// The largest term, on the host. Blocks.
template <class Term>
rocsparse_status read_largest(sp_call *call, int64_t count, const Term &term, int64_t *largest)
{
    int64_t *found = nullptr;
    TRY(reduce_integers(call, count, term, Larger{}, &found));
    return sp_read_back(call, largest, found, sizeof *largest);
}

template <class Predicate>
struct DistanceFromEnd {
    int64_t count;
    Predicate holds;

    SP_DEVICE int64_t operator()(int64_t i) const { return holds(i) ? count - i : 0; }
};

// The first i for which holds(i), or else the count, on the host. Blocks.
template <class Predicate>
rocsparse_status read_first(sp_call *call, int64_t count, const Predicate &holds, int64_t *first)
{
    int64_t distance = 0;
    TRY(read_largest(call, count, DistanceFromEnd<Predicate>{count, holds}, &distance));
    *first = count - distance;
    return rocsparse_status_success;
}

} // namespace sp
