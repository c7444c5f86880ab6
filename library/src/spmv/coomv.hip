// Neighbouring entries of one row are added up before they go to y, so that sorted input needs few
// atomics. Any other order gives the same product. An index out of range spoils y's first element.
#include "spmv/mv_operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

template <class Operands>
struct AddCooEntries : Kernel<> {
    using T = typename Operands::Sum;
    using Index = typename Operands::Columns::Index;
    static constexpr int entries_per_block = tuning::coomv::entries_per_block;
    static constexpr int entries_per_group = entries_per_block / Block::groups;
    static constexpr int per_lane = tuning::coomv::per_lane;

    Operands operands;
    typename Operands::Columns rows;
    int64_t nnz, row_count, col_count;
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
        for (int done = 0; done < count; done += per_lane * group.size) {
            Index own_rows[per_lane];
            T terms[per_lane];
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                const int own = done + group.rank * per_lane + i;
                const int64_t entry = first + smaller(own, count - 1);
                const Index row = rows[entry * stride];
                const Index column = operands.column(entry * stride);
                const bool is_in_range = is_inside(row, row_count) && is_inside(column, col_count);
                const T value = operands.value(entry);
                const T term =
                    (is_in_range ? value : no_value<T>()) * operands.x[is_in_range ? column : 0];
                own_rows[i] = is_in_range ? row : 0;
                terms[i] = own < count ? term : T{};
            }
            add_round(group, own_rows, terms, open_row, open_sum);
        }
        if (group.rank == 0) add(open_row, open_sum);
    }

    // The open run is rank 0's.
    SP_DEVICE void add_round(Group<> group, const Index *own_rows, const T *terms, Index &open_row,
                             T &open_sum) const
    {
        // First the sum of the run that each lane leaves open, over all the lanes that it covers.
        const int before = group.rank + group.size - 1;
        const Index row_before = group.shuffle(own_rows[per_lane - 1], before);
        Index row = group.rank == 0 ? open_row : row_before;
        bool only_continues = own_rows[0] == row;
        T sum = group.rank == 0 && only_continues ? open_sum + terms[0] : terms[0];
        SP_UNROLL
        for (int i = 1; i < per_lane; ++i) {
            only_continues = only_continues && own_rows[i] == own_rows[i - 1];
            sum = own_rows[i] == own_rows[i - 1] ? sum + terms[i] : terms[i];
        }
        uint32_t unfinished = group.ballot(only_continues) & ~1U;
        for (int distance = 1; unfinished; distance *= 2) {
            const T lower = group.shuffle(sum, group.rank + group.size - distance);
            if (unfinished >> group.rank & 1) sum += lower;
            unfinished &= unfinished << distance;
        }
        const T sum_before = group.shuffle(sum, before);

        // Then each lane closes the runs that end before one of its entries.
        sum = group.rank == 0 ? open_sum : sum_before;
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            if (own_rows[i] != row && row >= 0) add(row, sum);
            sum = own_rows[i] == row ? sum + terms[i] : terms[i];
            row = own_rows[i];
        }
        open_row = row_before;
        open_sum = sum_before;
    }

    SP_DEVICE void add(int64_t row, T sum) const
    {
        atomic_add(&operands.y[row], operands.alpha.value * sum);
    }
};

} // namespace

rocsparse_status sp_add_coo_mv(sp_call *call, const sp_mv *product)
{
    if constexpr (!has_lanes) return sp_add_coo_mv_on_cpu(call, product);
    const sp_matrix *A = &product->A;
    return with_operands(*product, [&](auto operands) {
        using Work = AddCooEntries<decltype(operands)>;
        return launch(
            call, sp_divide_up(A->nnz, Work::entries_per_block),
            Work{{}, operands, sp_row_indices(A), A->nnz, A->rows, A->cols, sp_index_stride(A)});
    });
}
