// A sparse matrix times a dense one, entry by entry, with atomics, for any format and operation.
#include "spmm/mm.h"
#include "spmm/tuning.hpp"
#include "spmv/by_entries.hpp"

using namespace sp;

namespace {

// A lane for each column. Neighbouring entries of one row are added up before they go to C.
template <class X, class T>
struct AddEntryRows : EntryKernel<T> {
    using Base = EntryKernel<T>;
    static constexpr int width = SP_GROUP_LANES; // of a panel
    static constexpr int per_lane = width / Group<>::size;
    static constexpr int together = tuning::mm_by_entries::together;
    struct Item {
        int64_t c_row, b_start;
        T value;
    };
    struct Shared {
        Item items[Base::Block::groups][Base::run];
    };

    sp_strided B, C;
    int64_t blocks_per_pass, panels;

    SP_DEVICE void operator()(typename Base::Block block, Shared &shared)
    {
        const Group<> group;
        const int64_t pass = block.index / blocks_per_pass;
        const int64_t batch = pass / panels;
        const int64_t column = (pass - batch * panels) * width + group.rank;
        const int64_t first_value = this->A.select(batch);
        Item *items = shared.items[group.index];
        const int count =
            this->for_run(group, block.index - pass * blocks_per_pass, [&](int i, Place place) {
                items[i] = {place.row, place.column * B.row_stride,
                            this->value(place, first_value)};
            });
        group.sync();
        if (column >= C.cols) return;
        this->alpha.fetch();
        add_items(items, count, static_cast<int>(smaller<int64_t>(per_lane, C.cols - column)),
                  static_cast<const X *>(B.values) + batch * B.batch_stride + column * B.col_stride,
                  static_cast<T *>(C.values) + batch * C.batch_stride + column * C.col_stride);
    }

    SP_DEVICE void add_items(const Item *items, int count, int columns, const X *b, T *c) const
    {
        const int own = has_lanes ? 1 : columns;
        T sums[per_lane] = {};
        int64_t open_row = -1;
        const auto open = [&](int64_t row) {
            for (int j = 0; j < own; ++j) {
                if (open_row >= 0)
                    atomic_add(&c[open_row * C.row_stride + j * C.col_stride],
                               this->alpha.value * sums[j]);
                sums[j] = T{};
            }
            open_row = row;
        };
        for (int first = 0; first < count; first += together) {
            X inputs[together][per_lane];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                for (int j = 0; j < own; ++j) {
                    inputs[i][j] =
                        b[items[smaller(first + i, count - 1)].b_start + j * B.col_stride];
                }
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                if (first + i >= count) break;
                const Item &item = items[first + i];
                if (item.c_row != open_row) open(item.c_row);
                for (int j = 0; j < own; ++j) {
                    sums[j] += item.value * convert<T>(inputs[i][j]);
                }
            }
        }
        open(-1);
    }
};

} // namespace

rocsparse_status sp_add_mm_by_entries(sp_call *call, const sp_mm *product)
{
    const sp_strided &C = product->C;
    if constexpr (!has_lanes) {
        const sp_matrix &A = product->A;
        const bool scatters =
            sp_is_coo(&A) || (A.format == rocsparse_format_csr && product->transposed);
        if (scatters && sp_is_plain_mm(product) && product->B.col_stride == 1 && C.col_stride == 1)
            return sp_add_mm_on_cpu(call, product);
    }
    return with_input_and_sum_type(product->B.type, C.type, [&](auto input, auto sum) {
        using Work = AddEntryRows<decltype(input), decltype(sum)>;
        const int64_t blocks = sp_divide_up(sp_value_count(&product->A), Work::positions_per_block);
        const int64_t panels = sp_divide_up(C.cols, Work::width);
        return launch(call, blocks * panels * C.batch_count,
                      Work{{*product}, product->B, C, blocks, panels});
    });
}
