#include "sort/permute.h"

#include "parallel/divisor.hpp"
#include "parallel/items.hpp"
#include "parallel/reduce.hpp"

using namespace sp;

namespace {

template <class Item>
struct MoveItems {
    sp_move move;
    Divisor length;
    Indices order; // null for none

    SP_DEVICE void operator()(int64_t item) const
    {
        const int64_t member = length.divide(item);
        const int64_t i = item - member * length;
        const int64_t source = member * move.from_stride + (order.data ? order[i] : i);
        static_cast<Item *>(move.to)[member * move.to_stride + i] =
            static_cast<const Item *>(move.from)[source];
    }
};

template <class Item>
struct MemberIfUnlike {
    const Item *items;
    Divisor length;
    int64_t stride;

    SP_DEVICE int64_t operator()(int64_t item) const
    {
        const int64_t member = length.divide(item);
        const int64_t i = item - member * length;
        return items[member * stride + i] == items[i] ? 0 : member;
    }
};

rocsparse_status move_items(sp_call *call, const sp_move &move, sp_indices order)
{
    return with_item_size(move.item_size, [&](auto item) {
        return for_each(call, move.length * move.count,
                        MoveItems<decltype(item)>{move, move.length, order});
    });
}

} // namespace

rocsparse_status sp_copy_items(sp_call *call, sp_move move)
{
    if (move.from == move.to && move.from_stride == move.to_stride) return rocsparse_status_success;
    return move_items(call, move, sp_int32s(nullptr, 0));
}

rocsparse_status sp_permute(sp_call *call, sp_move move, sp_indices order)
{
    if (move.from != move.to) return move_items(call, move, order);
    const int held = call->allocation_count;
    sp_move there = move;
    there.to = sp_scratch(call, move.length * move.count, move.item_size);
    there.to_stride = move.length;
    if (!there.to) return rocsparse_status_memory_error;
    move.from = there.to;
    move.from_stride = move.length;
    TRY(move_items(call, there, order));
    TRY(sp_copy_items(call, move));
    return sp_release_since(call, held);
}

rocsparse_status sp_find_unlike_source(sp_call *call, sp_move move, int64_t *member)
{
    const auto type = move.item_size == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;
    return with_index_type(type, [&](auto item) {
        using Item = decltype(item);
        const MemberIfUnlike<Item> term{static_cast<const Item *>(move.from), move.length,
                                        move.from_stride};
        return read_largest(call, move.length * move.count, term, member);
    });
}
