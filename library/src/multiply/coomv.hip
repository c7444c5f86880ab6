// Neighbouring entries of one row are added up before they go to y, so that sorted input needs few
// atomics. Any other order gives the same product.
#include "multiply/mv_operands.hpp"

using namespace sp;

#ifndef XC
#define XC 4
#endif
namespace {

template <class Operands>
struct AddCooEntries : Kernel<> {
    using T = typename Operands::Sum;
    using Index = typename Operands::Columns::Index;
    static constexpr int entries_per_block = 2048;
    static constexpr int entries_per_group = entries_per_block / Block::groups;
    static constexpr int rounds_together = has_lanes ? XC : 1;

    Operands operands;
    typename Operands::Columns rows;
    int64_t nnz;
    int stride;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t first = block.index * entries_per_block + group.index * entries_per_group;
        if (first >= nnz) return;
        const int count = static_cast<int>(smaller<int64_t>(nnz - first, entries_per_group));
        operands.prepare();

        // The run that reaches the last lane stays open for the next round.
        Index open_row = -1;
        T open_sum{};
        for (int done = 0; done < count; done += rounds_together * group.size) {
            Index own_rows[rounds_together];
            T terms[rounds_together];
            SP_UNROLL
            for (int i = 0; i < rounds_together; ++i) {
                const int64_t entry =
                    first + smaller(done + i * group.size + group.rank, count - 1);
                own_rows[i] = rows[entry * stride];
                terms[i] = operands.value(entry) * operands.x[operands.column(entry * stride)];
            }
            SP_UNROLL
            for (int i = 0; i < rounds_together; ++i) {
                const bool exists = done + i * group.size + group.rank < count;
                add_round(group, own_rows[i], exists ? terms[i] : T{}, open_row, open_sum);
            }
        }
        if (group.rank == 0) add(open_row, open_sum);
    }

    // The open run is rank 0's.
    SP_DEVICE void add_round(Group<> group, Index row, T sum, Index &open_row, T &open_sum) const
    {
        const int before = group.rank + group.size - 1;
        const Index row_before = group.shuffle(row, before);
        if (group.rank == 0 && row == open_row) sum += open_sum;
        if (group.rank == 0 && row != open_row && open_row >= 0) add(open_row, open_sum);

        const uint32_t followers = group.ballot(row_before == row) & ~1U;
        uint32_t unfinished = followers; // lanes whose run reaches back by the distance
        for (int distance = 1; unfinished; distance *= 2) {
            const T lower = group.shuffle(sum, group.rank + group.size - distance);
            if (unfinished >> group.rank & 1) sum += lower;
            unfinished &= unfinished << distance;
        }
        if (group.rank + 1 < group.size && !(followers >> group.rank & 2)) add(row, sum);
        open_row = row_before;
        open_sum = group.shuffle(sum, before);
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
