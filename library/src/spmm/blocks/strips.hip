// BSR or blocked ELL times a dense matrix, for small blocks and for types that have no tile
// product. A group takes one strip and one panel, and its teams share out the strip's columns. A
// lane holds a run of C for each row of the strip, so that what it loads of B serves them all.
#include "parallel/multiply_add.hpp"
#include "spmm/blocks/blocks.h"
#include "spmm/blocks/dense_operands.hpp"
#include "spmm/blocks/strip.hpp"
#include "spmm/blocks/tuning.hpp"

using namespace sp;
using namespace sp::blocks;

namespace {

template <class X, class T, int Height>
struct MultiplyStrips : Kernel<tuning::block_strips::threads> {
    static constexpr int run = Run<T>::size;
    static constexpr int together = tuning::block_strips::rows_together<Height>;
    static constexpr int lanes = SP_GROUP_LANES;
    static constexpr int resident_blocks = tuning::block_strips::resident_blocks<T, Height>;
    static_assert(Height % run == 0);

    // A round's columns of the strip.
    struct Board {
        alignas(Run<uint32_t>) uint32_t rows_of_b[lanes];
        Run<T> values[Height / run][lanes];
    };
    union OfGroup {
        Board board;
        alignas(Run<T>) T sums[Height][(lanes + 1) * run];
    };
    // Where the sums go. It waits here, since the loop has no registers to spare.
    struct Target {
        int64_t origin;
        unsigned cols;
        bool is_broken;
    };
    struct Shared {
        OfGroup of[threads / lanes];
        Target targets[threads / lanes];
    };

    // One of those, as it was loaded.
    struct Column {
        StripColumn place;
        X values[Height];
    };

    Strips strips;
    const X *values;
    Inputs<X> B;
    Results<T> C;
    int team_shift; // a team has 2^this lanes, and a panel a run for each
    Divisor blocks_per_pass, panels;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Group<> group;
        const int64_t pass = blocks_per_pass.divide(block.index);
        const int64_t index = (block.index - pass * blocks_per_pass) * block.groups + group.index;
        if (index >= strips.count) return;
        const int64_t batch = panels.divide(pass);
        const int64_t first_col = (pass - batch * panels) * run << team_shift;
        const Strip strip = strips.select(batch, index);
        if (strip.height == 0) return;
        B.values = B.column(batch, first_col + (group.rank & ((1 << team_shift) - 1)) * run);

        values += strip.first_value;
        if (group.rank == 0) {
            const int64_t cols = smaller<int64_t>(run << team_shift, C.cols - first_col);
            shared.targets[group.index] = {C.position(batch, strip.first_row, first_col),
                                           static_cast<unsigned>(cols), strip.is_broken};
        }
        OfGroup &own = shared.of[group.index];
        Run<T> sums[Height] = {};
        if (strip.length > 0) multiply(group, own.board, strip, sums);
        group.sync();
        SP_UNROLL
        for (int row = 0; row < Height; ++row) {
            *reinterpret_cast<Run<T> *>(&own.sums[row][group.rank * run]) = sums[row];
        }
        group.sync();
        finish(group, own, shared.targets[group.index], strip.height);
    }

    SP_DEVICE Column load(const Strip &strip, uint32_t i) const
    {
        Column column{strips.column(strip, i), {}};
        const X *first = values + column.place.position;
        SP_UNROLL
        for (int row = 0; row < Height; ++row) {
            if (row < strip.height) column.values[row] = first[strips.rows_down(row)];
        }
        return column;
    }

    SP_DEVICE void multiply(Group<> group, Board &board, const Strip &strip,
                            Run<T> (&sums)[Height]) const
    {
        Column next = load(strip, group.rank);
        for (int left = strip.length; left > 0; left -= lanes) {
            begin_round();
            group.sync();
            const uint32_t row_of_b = strips.row_of_b(next.place);
            board.rows_of_b[group.rank] = row_of_b;
            SP_UNROLL
            for (int first = 0; first < Height; first += run) {
                Run<T> factors;
                SP_UNROLL
                for (int i = 0; i < run; ++i) {
                    factors.of[i] = row_of_b == no_row ? T{} : convert<T>(next.values[first + i]);
                }
                board.values[first / run][group.rank] = factors;
            }
            group.sync();
            if (left > lanes) next = load(strip, strip.length - left + lanes + group.rank);
            SP_NO_UNROLL
            for (int first = (group.rank >> team_shift) * together; first < smaller(left, +lanes);
                 first += together * lanes >> team_shift) {
                add_columns(board, first, sums);
            }
        }
    }

    SP_DEVICE void add_columns(const Board &board, int first, Run<T> (&sums)[Height]) const
    {
        const auto rows =
            *reinterpret_cast<const Run<uint32_t, together> *>(&board.rows_of_b[first]);
        Run<X, run> inputs[together] = {};
        SP_UNROLL
        for (int k = 0; k < together; ++k) {
            if (rows.of[k] == no_row) continue;
            const char *from = reinterpret_cast<const char *>(B.values) + B.bytes_to(rows.of[k]);
            inputs[k] = *reinterpret_cast<const Run<X, run> *>(from);
        }
        SP_UNROLL
        for (int k = 0; k < together; ++k) {
            SP_UNROLL
            for (int top = 0; top < Height; top += run) {
                const Run<T> factors = board.values[top / run][first + k];
                SP_UNROLL
                for (int i = 0; i < run * run; ++i) {
                    T &sum = sums[top + i / run].of[i % run];
                    sum = multiply_add(factors.of[i / run], convert<T>(inputs[k].of[i % run]), sum);
                }
            }
        }
    }

    // Adds up the teams' sums. Neighbouring lanes go the way that C does.
    SP_DEVICE void finish(Group<> group, const OfGroup &own, Target target, int rows)
    {
        C.fetch_scalars();
        const unsigned width = run << team_shift;
        const bool by_rows = C.is_by_rows();
        const unsigned count = by_rows ? rows * width : Height * target.cols;
        SP_NO_UNROLL
        for (unsigned i = group.rank; i < count; i += lanes) {
            const int row = static_cast<int>(by_rows ? i / run >> team_shift : i % Height);
            const unsigned column = by_rows ? i & (width - 1) : i / Height;
            if (row >= rows || column >= target.cols) continue;
            T sum = target.is_broken ? no_value<T>() : own.sums[row][column];
            SP_NO_UNROLL
            for (unsigned other = column + width; other < lanes * run; other += width) {
                sum += own.sums[row][other];
            }
            C.finish(target.origin + C.position(0, row, column), sum);
        }
    }
};

template <class X, class T, int Height>
rocsparse_status multiply(sp_call *call, const sp_mm &product, const Strips &strips)
{
    using Work = MultiplyStrips<X, T, Height>;
    // A round has `together` columns for each team.
    int team_shift = 0;
    while (1 << team_shift < Work::together ||
           (1 << team_shift < Work::lanes && Work::run << team_shift < product.C.cols)) {
        ++team_shift;
    }
    const int64_t panels = sp_divide_up(product.C.cols, Work::run << team_shift);
    const int64_t blocks = sp_divide_up(strips.count, Work::Block::groups);
    return launch(call, blocks * panels * product.C.batch_count,
                  Work{{},
                       strips,
                       static_cast<const X *>(product.A.values),
                       product.B,
                       {product.C, product.alpha, product.beta},
                       team_shift,
                       blocks,
                       panels});
}

// Takes the lowest kernel that is high enough.
template <class X, class T, int Height = larger(2, Run<T>::size)>
rocsparse_status multiply_lowest(sp_call *call, const sp_mm &product)
{
    constexpr int most_rows = tuning::block_strips::most_rows<X>;
    const Strips strips(product.A, most_rows);
    if constexpr (Height < most_rows) {
        if (strips.height > Height)
            return multiply_lowest<X, T, Height + larger(2, Run<T>::size)>(call, product);
    }
    return multiply<X, T, Height>(call, product, strips);
}

} // namespace

rocsparse_status sp_block_mm_by_strips([[maybe_unused]] sp_call *call,
                                       [[maybe_unused]] const sp_mm *product)
{
    if constexpr (has_lanes) {
        return with_input_and_sum_type(
            product->B.type, sp_sum_type(product->C.type), [&](auto input, auto sum) {
                return multiply_lowest<decltype(input), decltype(sum)>(call, *product);
            });
    }
    return rocsparse_status_internal_error;
}
