// Neighbouring entries of one row are added up before they go to y, so that sorted input needs few
// atomics. Any other order gives the same product.
#include "multiply/mv_operands.hpp"

using namespace sp;

namespace {

template <class Operands>
struct AddCooEntries : Kernel<> {
    using T = typename Operands::Sum;
    static constexpr int entries_per_block = 2048;
    static constexpr int entries_per_group = entries_per_block / Block::groups;

    Operands operands;
    Indices rows;
    int64_t nnz;
    int stride;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t first = block.index * entries_per_block + group.index * entries_per_group;
        const int64_t end = smaller(nnz, first + entries_per_group);
        if (first >= end) return;
        operands.prepare();

        // The run that reaches the last lane stays open for the next round.
        int64_t open_row = rows[first * stride];
        T open_sum{};
        for (int64_t start = first; start < end; start += group.size) {
            const int64_t entry = smaller(start + group.rank, end - 1);
            const int64_t row = rows[entry * stride];
            T sum = operands.value(entry) * operands.x[operands.column(entry * stride)];
            if (start + group.rank >= end) sum = T{};
            if (group.rank == 0 && row == open_row) sum += open_sum;
            if (group.rank == 0 && row != open_row) add(open_row, open_sum);

            const uint32_t heads =
                group.ballot(group.shuffle(row, group.rank + group.size - 1) != row) | 1;
            sum = sum_within_run(group, heads, sum);
            if (heads >> group.rank & 2) add(row, sum);
            open_row = group.shuffle(row, group.size - 1);
            open_sum = group.shuffle(sum, group.size - 1);
        }
        if (group.rank == 0) add(open_row, open_sum);
    }

    // The sum from the last head at or before this lane, up to this lane.
    static SP_DEVICE T sum_within_run(Group<> group, uint32_t heads, T sum)
    {
        const uint32_t heads_so_far = heads << (31 - group.rank); // this lane's at the top
        for (int distance = 1; distance < group.size; distance *= 2) {
            const T lower = group.shuffle(sum, group.rank + group.size - distance);
            if (heads_so_far >> (32 - distance) == 0) sum += lower;
        }
        return sum;
    }

    SP_DEVICE void add(int64_t row, T sum) const
    {
        atomic_add(&operands.y[row], operands.alpha.value * sum);
    }
};

} // namespace

rocsparse_status sp_add_coo_mv(sp_call *call, const sp_mv *product)
{
    const sp_matrix *A = &product->A;
    return with_operands(*product, [&](auto operands) {
        using Work = AddCooEntries<decltype(operands)>;
        return launch(call, sp_divide_up(A->nnz, Work::entries_per_block),
                      Work{{}, operands, sp_row_indices(A), A->nnz, sp_index_stride(A)});
    });
}
