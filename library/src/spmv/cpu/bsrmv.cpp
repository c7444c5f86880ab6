// BSR times a vector on a CPU. The sums of a few rows of a row of blocks stay in registers while
// its blocks pass.
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/multiply_add.hpp"
#include "spmv/cpu/operands.hpp"

using namespace sp;

namespace {

template <class Operands>
struct MultiplyBlockRows {
    using T = typename Operands::Sum;
    static constexpr int values_in_line = SP_CPU_LINE_BYTES / sizeof(typename Operands::Value);

    Operands operands;
    Indices mask, begins, ends; // the mask may be null
    int64_t lines, nnz;
    int64_t block_rows, block_cols;
    bool by_rows;

    // That many rows from `top` on. `Side` is that of square blocks, or 0 for any shape. Real
    // blocks that are stored by rows sum their even and odd columns side by side.
    template <int Rows, int Side, bool ByRows>
    void multiply_band(int64_t line, int64_t top, EntryRange blocks) const
    {
        using Pair [[gnu::vector_size(2 * sizeof(RealOf<T>))]] = RealOf<T>;
        const int64_t height = Side ? Side : block_rows;
        const int64_t cols = Side ? Side : block_cols;
        const int64_t down = ByRows ? cols : 1;
        const int64_t across = ByRows ? 1 : height;
        T sums[Rows] = {};
        Pair pairs[Rows] = {};
        for (int64_t block = blocks.begin; block < blocks.end; ++block) {
            const int64_t first = block * height * cols + top * down;
            const int64_t first_column = operands.column(block) * cols;
            // Each band fetches its share of a later block.
            for (int64_t i = 0; i < Rows * cols; i += values_in_line) {
                fetch_stream(operands.values, (block * height + top) * cols + i);
            }
            int64_t j = 0;
            if constexpr (ByRows && !is_complex<T>) {
                for (; j + 2 <= cols; j += 2) {
                    const Pair inputs{operands.x[first_column + j],
                                      operands.x[first_column + j + 1]};
#pragma GCC unroll 8
                    for (int i = 0; i < Rows; ++i) {
                        const int64_t entry = first + i * down + j;
                        pairs[i] += Pair{operands.value(entry), operands.value(entry + 1)} * inputs;
                    }
                }
            }
            for (; j < cols; ++j) {
                const T input = operands.x[first_column + j];
#pragma GCC unroll 8
                for (int i = 0; i < Rows; ++i) {
                    sums[i] =
                        multiply_add(operands.value(first + i * down + j * across), input, sums[i]);
                }
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < Rows; ++i) {
            if constexpr (ByRows && !is_complex<T>) sums[i] += pairs[i][0] + pairs[i][1];
            operands.finish(line * height + top + i, blocks.is_broken ? no_value<T>() : sums[i]);
        }
    }

    // For square blocks of 16-bit values, of which a vector takes a whole row or column at once.
    template <int Side, bool ByRows>
    void multiply_narrow(int64_t line, EntryRange blocks) const
    {
        platform::FourFloats sums[Side] = {};
        for (int64_t block = blocks.begin; block < blocks.end; ++block) {
            const auto *values = operands.values + block * Side * Side;
            const auto inputs =
                load_four<Side>(operands.x.data + int64_t{operands.column(block)} * Side);
            fetch_stream(values, 0);
#pragma GCC unroll 4
            for (int i = 0; i < Side; ++i) {
                const auto own = load_four<Side>(values + i * Side);
                sums[i] += ByRows ? own * inputs : own * inputs[i];
            }
        }
#pragma GCC unroll 4
        for (int i = 0; i < Side; ++i) {
            float sum = 0;
#pragma GCC unroll 4
            for (int j = 0; j < Side; ++j) {
                sum += ByRows ? sums[i][j] : sums[j][i];
            }
            operands.finish(line * Side + i, blocks.is_broken ? no_value<T>() : sum);
        }
    }

    template <int Side, bool ByRows>
    __attribute__((flatten, noinline)) static void take(MultiplyBlockRows own, RowRange chosen)
    {
        own.operands.prepare();
        for (int64_t index = chosen.first; index < chosen.end; ++index) {
            const int64_t line = own.mask.data ? own.mask[index] : index;
            if (!is_inside(line, own.lines)) continue;
            const EntryRange blocks =
                own.nnz > 0 ? entries_between(own.begins[line], own.ends[line], own.nnz)
                            : EntryRange{};
            if constexpr (Side > 0 && widens_by_fours<typename Operands::Value>) {
                own.multiply_narrow<Side, ByRows>(line, blocks);
            } else if constexpr (Side > 0) {
                own.multiply_band<Side, Side, ByRows>(line, 0, blocks);
            } else {
                int64_t top = 0;
                for (; top + 4 <= own.block_rows; top += 4) {
                    own.multiply_band<4, 0, ByRows>(line, top, blocks);
                }
                for (; top < own.block_rows; ++top) {
                    own.multiply_band<1, 0, ByRows>(line, top, blocks);
                }
            }
        }
    }

    // Only the commonest types and sizes are worth loops of their own.
    static constexpr int largest_side =
        !std::is_same_v<typename Operands::Columns, TypedIndices<int32_t>> ? 0
        : is_complex<T>                                                    ? 3
        : sizeof(typename Operands::Value) < 4                             ? 4
                                                                           : 8;

    template <int Side = largest_side>
    void take_lines(RowRange chosen) const
    {
        if (Side == 0 || (block_rows == Side && block_cols == Side))
            return by_rows ? take<Side, true>(*this, chosen) : take<Side, false>(*this, chosen);
        if constexpr (Side > 0) take_lines<(Side > 2 ? Side - 1 : 0)>(chosen);
    }
};

} // namespace

rocsparse_status sp_bsr_mv_on_cpu(sp_call *call, const sp_mv *product, const sp_block_rows *chosen)
{
    const sp_matrix &A = product->A;
    const bool by_rows = A.block_order == rocsparse_direction_row;
    const int64_t steps = sp_value_count(&A) + chosen->count * A.block_rows;
    return with_cpu_operands(*product, [&](auto operands) {
        const MultiplyBlockRows<decltype(operands)> work{operands,     chosen->mask, sp_offsets(&A),
                                                         chosen->ends, A.rows,       A.nnz,
                                                         A.block_rows, A.block_cols, by_rows};
        const bool is_whole = !chosen->mask.data && A.nnz > 0 && chosen->count == A.rows &&
                              chosen->ends.data == sp_index_at(sp_offsets(&A), 1);
        if (is_whole) {
            return WholeRows(sp_extent_of(&A), static_cast<double>(steps))
                .run(call, [work](int64_t /*part*/, RowRange lines) { work.take_lines(lines); });
        }
        const int workers = workers_for(steps);
        return for_parts(call, workers, tuning::parts::shares_per_worker * workers, chosen->count,
                         [work](int, int64_t first, int64_t end) {
                             work.take_lines({first, end});
                         });
    });
}
