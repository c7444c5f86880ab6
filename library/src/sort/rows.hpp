// What the two sorts of rows share.
#pragma once

#include "parallel/items.hpp"
#include "sort/sort.h"

namespace sp {

// Columns as they are stored, and the items that go with them, which may be null.
template <class Index, class Item>
struct Entries {
    Index *columns;
    Item *items;

    SP_DEVICE Item item(int64_t i) const { return items ? items[i] : Item{}; }
    SP_DEVICE void set(int64_t i, Index column, Item item) const
    {
        columns[i] = column;
        if (items) items[i] = item;
    }
};

// The arrays of a sort. `from` may be `to`, and `spare` is as long.
struct SortArrays {
    struct Side {
        void *columns, *items;
    } from, to, spare;
    rocsparse_indextype index_type;
    size_t item_size;

    // Calls work(from, to, spare) with each side as Entries.
    template <class Work>
    rocsparse_status with_types(Work work) const
    {
        return with_index_type(index_type, [&](auto index) {
            return with_item_size(from.items ? item_size : sizeof index, [&](auto item) {
                using Index = decltype(index);
                using Item = decltype(item);
                const auto typed = [](Side side) {
                    return Entries<Index, Item>{static_cast<Index *>(side.columns),
                                                static_cast<Item *>(side.items)};
                };
                return work(typed(from), typed(to), typed(spare));
            });
        });
    }
};

// What sp_sort_rows calls where there are no lanes. The survey is that of A's offsets.
rocsparse_status sort_rows_on_cpu(sp_call *call, const sp_matrix &A, const SortArrays &arrays,
                                  const sp_offset_survey *survey);

} // namespace sp
