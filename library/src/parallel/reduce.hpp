// The sum or the maximum of many integers.
#pragma once

#include "core/scratch.h"
#include "parallel/numbers.hpp"

namespace sp {

template <class Term, class Combine>
struct ReduceIntegers : Kernel<> {
    static constexpr int items = 4096;

    int64_t count;
    Term term;
    int64_t *result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(count, (block.index + 1) * items);
        int64_t partial = 0;
        for (int64_t i = block.index * items + block.rank; i < end; i += block.size) {
            partial = Combine{}(partial, static_cast<int64_t>(term(i)));
        }
        partial = block.reduce(partial, Combine{});
        if (block.rank > 0) return;
        if constexpr (std::is_same_v<Combine, Add>) {
            atomic_add(result, partial);
        } else {
            atomic_max(result, partial);
        }
    }
};

// Sets *result to scratch that holds 0 combined, by Add or Larger, with term(i) for each i.
template <class Term, class Combine>
rocsparse_status reduce_integers(sp_call *call, int64_t count, const Term &term, Combine /*how*/,
                                 int64_t **result)
{
    using Work = ReduceIntegers<Term, Combine>;
    *result = static_cast<int64_t *>(sp_scratch(call, 1, sizeof(int64_t)));
    if (!*result) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(*result, 0, sizeof(int64_t), call->stream));
    return launch(call, sp_divide_up(count, Work::items), Work{{}, count, term, *result});
}

} // namespace sp
