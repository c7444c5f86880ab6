// A team of neighbouring lanes takes a band of rows of one row of blocks. Each lane keeps one
// place within the block, so that together they read the values in the order in which those lie.
#include "parallel/divisor.hpp"
#include "parallel/multiply_add.hpp"
#include "spmv/mv_operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

// A team reads `blocks` blocks at once, and of each `rows` by `cols` values.
struct TeamShape {
    int rows, cols, blocks;
    int shift; // it has 1 << shift lanes, of which some may be idle
    Divisor by_rows = rows, by_cols = cols;
};

constexpr int loads_together = tuning::bsrmv::loads_together;

TeamShape team_for(const sp_matrix &A)
{
    constexpr int64_t most = Group<>::size;
    const bool by_row = A.block_order == rocsparse_direction_row;
    const int64_t along = smaller(most, by_row ? A.block_cols : A.block_rows);
    const int64_t across = smaller(most / along, by_row ? A.block_rows : A.block_cols);
    const int64_t wanted =
        along * across * larger<int64_t>(1, A.nnz / A.rows / tuning::bsrmv::blocks_per_lane);
    int shift = 0;
    while (1 << shift < smaller(most, wanted)) {
        ++shift;
    }
    return {static_cast<int>(by_row ? across : along), static_cast<int>(by_row ? along : across),
            static_cast<int>((1 << shift) / (along * across)), shift};
}

template <class Operands>
struct MultiplyBlockRows : Kernel<> {
    using T = typename Operands::Sum;
    static constexpr int resident_blocks = tuning::bsrmv::resident_blocks<sizeof(T)>;

    Operands operands;
    Indices mask, begins, ends; // the mask may be null
    int64_t lines, nnz;
    TeamShape team;
    int64_t teams, bands; // in all, and for one row of blocks
    int block_rows, block_cols, row_step, col_step;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        operands.prepare();
        multiply((block.index * threads + block.rank) >> team.shift,
                 block.rank & ((1 << team.shift) - 1));
    }

    SP_DEVICE void multiply(int64_t index, int rank) const
    {
        const Group<> group;
        const int64_t chosen = bands > 1 ? index / bands : index;
        const int partner = team.by_rows.divide(rank); // among the lanes of one row
        const int partners = team.cols * team.blocks;
        const int row = static_cast<int>(index - chosen * bands - partner) * team.rows + rank;
        const int64_t line = index < teams && mask.data ? mask[chosen] : chosen;
        const bool works =
            index < teams && is_inside(line, lines) && row < block_rows && partner < partners;

        T sum{};
        if (works && nnz > 0) {
            const EntryRange range = entries_between(begins[line], ends[line], nnz);
            const int own_block = team.by_cols.divide(partner);
            const int64_t first = range.begin + own_block;
            const int64_t end = range.end;
            if (range.is_broken) sum = no_value<T>();
            // Few loads fit in registers, so those of the later rounds start out as a hint.
            if (rank == 0 && bands == 1) {
                const int64_t area = int64_t{block_rows} * block_cols;
                platform::prefetch(reinterpret_cast<const char *>(operands.values + first * area),
                                   reinterpret_cast<const char *>(operands.values + end * area));
            }
            for (int column = partner - own_block * team.cols; column < block_cols;
                 column += team.cols) {
                sum += sum_at(row, column, first, end);
            }
        }
        for (int distance = 1; distance < partners; distance *= 2) {
            const T later = group.shuffle(sum, group.rank + distance * team.rows);
            if (partner + distance < partners) sum += later;
        }
        if (works && partner == 0) operands.finish(line * block_rows + row, sum);
    }

    // The terms at one place in the block, over this lane's blocks.
    SP_DEVICE T sum_at(int row, int column, int64_t first, int64_t end) const
    {
        const int64_t area = int64_t{block_rows} * block_cols;
        const int64_t within = int64_t{row} * row_step + int64_t{column} * col_step;
        T sum{};
        for (; first < end; first += loads_together * team.blocks) {
            const int last = static_cast<int>(smaller<int64_t>(end - first - 1, INT32_MAX));
            T values[loads_together];
            T inputs[loads_together];
            SP_UNROLL
            for (int i = 0; i < loads_together; ++i) {
                const int64_t slot = first + smaller(i * team.blocks, last);
                values[i] = operands.value(slot * area + within);
                inputs[i] = operands.x[int64_t{operands.column(slot)} * block_cols + column];
            }
            SP_UNROLL
            for (int i = 0; i < loads_together; ++i) {
                const T longer = multiply_add(values[i], inputs[i], sum);
                if (i * team.blocks <= last) sum = longer;
            }
        }
        return sum;
    }
};

} // namespace

rocsparse_status sp_bsr_mv(sp_call *call, const sp_mv *product, const sp_block_rows *chosen)
{
    if constexpr (!has_lanes) return sp_bsr_mv_on_cpu(call, product, chosen);
    const sp_matrix &A = product->A;
    const TeamShape team = team_for(A);
    const int64_t bands = sp_divide_up(A.block_rows, team.rows);
    const int64_t teams = chosen->count * bands;
    const auto rows = static_cast<int>(A.block_rows);
    const auto cols = static_cast<int>(A.block_cols);
    const bool by_row = A.block_order == rocsparse_direction_row;
    return with_operands(*product, [&](auto operands) {
        using Work = MultiplyBlockRows<decltype(operands)>;
        return launch(call, sp_divide_up(teams << team.shift, Work::threads),
                      Work{{},
                           operands,
                           chosen->mask,
                           sp_offsets(&A),
                           chosen->ends,
                           A.rows,
                           A.nnz,
                           team,
                           teams,
                           bands,
                           rows,
                           cols,
                           by_row ? cols : 1,
                           by_row ? 1 : rows});
    });
}
