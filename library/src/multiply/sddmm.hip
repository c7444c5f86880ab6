// Each lane finds one entry. Its team then forms the dot products of all their entries together, a
// panel at a time, and hands each lane its own.
#include "multiply/panel.hpp"
#include "multiply/pattern.hpp"
#include "multiply/sddmm.h"

using namespace sp;

#ifndef XS
#define XS 3
#endif
namespace {

template <class X, class T>
struct SampleProduct : Kernel<> {
    using Rows = Panel<X, panel_width<X>>;
    using Pack = typename Rows::Pack;
    static constexpr int positions_per_block = 1024;
    static constexpr int resident_blocks = sizeof(T) > 4 ? 2 : XS;

    Pattern C;
    Values<T> values;
    Rows left, right;
    Scalar<T> alpha, beta;
    bool by_rows;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Team team;
        const Group<> group = team.group;
        fetch(alpha);
        fetch(beta);
        // A group takes a whole row, or else the block's groups take turns along the positions.
        int64_t line = block.index * block.groups + group.index;
        if (by_rows && line >= C.rows) return;
        int64_t last_line = line;
        const int64_t first = by_rows
                                  ? C.offsets[line]
                                  : block.index * positions_per_block + group.index * group.size;
        const int64_t end = by_rows ? C.offsets[line + 1]
                                    : smaller(C.positions, (block.index + 1) * positions_per_block);
        if (first >= end) return;
        if (!by_rows) {
            line = C.line_at(group, first);
            last_line = C.line_at(group, end - 1);
        }
        for (int64_t start = first; start < end; start += by_rows ? group.size : block.size) {
            const Place place = C.at(smaller(start + group.rank, end - 1), line, last_line);
            const bool is_entry = start + group.rank < end && C.holds(place);
            const T sum = dot(team, static_cast<uint32_t>(smaller(place.row, C.rows - 1)),
                              is_entry ? static_cast<uint32_t>(place.column) : no_row);
            if (is_entry) values.update(place.position, alpha.value * sum, beta.value);
            if (!has_lanes && C.format == rocsparse_format_csr) line = place.row;
        }
    }

    static SP_DEVICE void fetch(Scalar<T> &scalar)
    {
        if constexpr (std::is_same_v<X, Half>) {
            if (scalar.device && scalar.type == rocsparse_datatype_f16_r) {
                scalar.value = convert<T>(*static_cast<const Half *>(scalar.device));
                return;
            }
        }
        scalar.fetch();
    }

    SP_DEVICE T dot(const Team &team, uint32_t row, uint32_t column) const
    {
        // Neighbours mostly share their row of the left factor, so only a new one is loaded.
        const uint32_t row_before = team.from(larger(team.rank - 1, 0), row);
        const uint32_t changes = team.ballot(row != row_before);
        uint32_t rows[team_size];
        uint32_t columns[team_size];
        SP_UNROLL
        for (int i = 0; i < team_size; ++i) {
            rows[i] = team.from(i, row);
            columns[i] = team.from(i, column);
        }
        T sums[team_size] = {};
        for (int64_t depth = team.rank * Rows::size; depth < left.cols; depth += panel_width<X>) {
            Pack lefts[1];
            Pack rights[team_size];
            left.load(depth, {rows[0]}, lefts);
            right.load(depth, columns, rights);
            SP_UNROLL
            for (int i = 0; i < team_size; ++i) {
                if (i > 0 && changes >> i & 1) left.load(depth, {rows[i]}, lefts);
                SP_UNROLL
                for (int j = 0; j < Rows::size; ++j) {
                    sums[i] += convert<T>(lefts[0][j]) * convert<T>(rights[i][j]);
                }
            }
        }
        // Each exchange halves the sums that a lane still holds.
        SP_UNROLL
        for (int half = team_size / 2; half > 0; half /= 2) {
            const bool keeps_upper = team.rank & half;
            SP_UNROLL
            for (int i = 0; i < half; ++i) {
                const T given = keeps_upper ? sums[i] : sums[i + half];
                const T kept = keeps_upper ? sums[i + half] : sums[i];
                sums[i] = kept + team.from(team.rank ^ half, given);
            }
        }
        return sums[0];
    }
};

} // namespace

rocsparse_status sp_sample_product(sp_call *call, const sp_sampled_product *product)
{
    const sp_matrix &C = product->C;
    const auto sample = [&](auto input, auto sum) {
        using Work = SampleProduct<decltype(input), decltype(sum)>;
        const bool by_rows = sp_has_many_full_rows(&C);
        const int64_t blocks = by_rows
                                   ? sp_divide_up(C.rows, Work::Block::groups)
                                   : sp_divide_up(sp_value_count(&C), Work::positions_per_block);
        return launch(call, blocks,
                      Work{{},
                           C,
                           {C.values, C.value_type},
                           product->left,
                           product->right,
                           product->alpha,
                           product->beta,
                           by_rows});
    };
    const rocsparse_datatype type = product->left.type;
    if (type == rocsparse_datatype_f16_r) return sample(Half{}, float{});
    if (type == rocsparse_datatype_bf16_r) return sample(Bfloat16{}, float{});
    return with_floating_type(type, [&](auto value) { return sample(value, value); });
}
