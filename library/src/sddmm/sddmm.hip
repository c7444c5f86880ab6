// Each lane finds one entry. Its team then forms the dot products of all their entries together, a
// panel at a time, and hands each lane its own.
#include "dense/panel.hpp"
#include "parallel/pattern.hpp"
#include "parallel/visit_entries.hpp"
#include "sddmm/sddmm.h"
#include "sddmm/tuning.hpp"

using namespace sp;

namespace {

template <class X, class T>
struct Sampler : Kernel<> {
    using Rows = Panel<X, panel_width<X>>;
    using Pack = typename Rows::Pack;
    static constexpr int resident_blocks = tuning::sample::resident_blocks<sizeof(T)>;
    struct Shared {
        Posted<uint32_t> rows[Block::size / team_size], columns[Block::size / team_size];
    };

    Pattern C;
    Values<T> values;
    Rows left, right;
    Scalar<T> alpha, beta;
    int64_t blocks_per_member = 0;
    int64_t first_value = 0;

    // Moves on to the matrices of the batch that the block serves, and returns its index there.
    // A single matrix has kernels without this, whose addresses are constants and take no
    // registers.
    SP_DEVICE int64_t select(int64_t block)
    {
        if (block < blocks_per_member) return block;
        const int64_t member = block / blocks_per_member;
        first_value = C.select(member);
        left.values += member * left.batch_stride;
        right.values += member * right.batch_stride;
        return block - member * blocks_per_member;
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

    SP_DEVICE void fetch_scalars()
    {
        fetch(alpha);
        fetch(beta);
    }

    SP_DEVICE void store(int64_t position, T sum) const
    {
        values.update(first_value + position, alpha.value * sum, beta.value);
    }

    SP_DEVICE T dot(const Team &team, Shared &shared, uint32_t row, uint32_t column) const
    {
        team.group.sync();
        shared.rows[team.index].by[team.rank] = row;
        shared.columns[team.index].by[team.rank] = column;
        team.group.sync();
        // Neighbours mostly share their row of the left factor: the first's, or else the last's.
        const uint32_t *rows = shared.rows[team.index].by;
        const uint32_t first_row = rows[0];
        const uint32_t last_row = rows[team_size - 1];
        const uint32_t changes = team.ballot(row != rows[larger(team.rank - 1, 0)]);
        T sums[team_size] = {};
        for (int depth = team.rank * Rows::size; depth < left.cols; depth += panel_width<X>) {
            const Posted<uint32_t> columns = shared.columns[team.index];
            Pack own = left.load(first_row, depth);
            const Pack last = left.load(last_row, depth);
            Pack rights[team_size];
            SP_UNROLL
            for (int i = 0; i < team_size; ++i) {
                rights[i] = right.load(columns.by[i], depth);
            }
            SP_UNROLL
            for (int i = 0; i < team_size; ++i) {
                if (i > 0 && changes >> i & 1)
                    own = rows[i] == last_row ? last : left.load(rows[i], depth);
                SP_UNROLL
                for (int j = 0; j < Rows::size; ++j) {
                    sums[i] += convert<T>(own[j]) * convert<T>(rights[i][j]);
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

template <class X, class T, bool IsBatch>
struct SampleRuns : Sampler<X, T> {
    bool by_rows;
    int positions_per_block;

    SP_DEVICE void operator()(Kernel<>::Block block, typename Sampler<X, T>::Shared &shared)
    {
        const Team team;
        const Group<> group = team.group;
        const Pattern &C = this->C;
        if constexpr (IsBatch) block.index = this->select(block.index);
        this->fetch_scalars();
        // A group takes a whole row, or else the block's groups take turns along the positions.
        int64_t line = block.index * block.groups + group.index;
        if (by_rows && line >= C.rows) return;
        int64_t last_line = line;
        int64_t first = block.index * positions_per_block + group.index * group.size;
        int64_t end = smaller(C.positions, (block.index + 1) * positions_per_block);
        if (by_rows) {
            const EntryRange range = C.offsets.of(line);
            if (range.is_broken && group.rank == 0) this->store(line, no_value<T>());
            first = range.begin;
            end = range.end;
        }
        if (first >= end) return;
        if (!by_rows) {
            line = C.line_at(group, first);
            last_line = C.line_at(group, end - 1);
        }
        for (int64_t start = first; start < end; start += by_rows ? group.size : block.size) {
            begin_round();
            const Place place = C.at(smaller(start + group.rank, end - 1), line, last_line);
            const bool is_entry = start + group.rank < end && C.holds(place);
            if (start + group.rank < end && !is_entry && C.is_fault(place))
                this->store(place.position, no_value<T>());
            const int64_t row = is_inside(place.row, C.rows) ? place.row : C.rows - 1;
            const T sum = this->dot(team, shared, static_cast<uint32_t>(row),
                                    is_entry ? static_cast<uint32_t>(place.column) : 0);
            if (is_entry) this->store(place.position, sum);
        }
    }
};

// For CSR: a tile's rows and columns are all found at once, so no round waits for them.
template <class X, class T, bool IsBatch>
struct SampleTile : Sampler<X, T> {
    struct Shared {
        typename Sampler<X, T>::Shared posted;
        SlotRows slots;
        uint32_t columns[SP_TILE_CAPACITY];
    };

    Tiles tiles;

    SP_DEVICE void operator()(TileBlock block, Shared &shared)
    {
        const Team team;
        if constexpr (IsBatch) block.index = this->select(block.index);
        const Tile tile = tiles[block.index];
        this->fetch_scalars();
        if (tile.is_void) return spoil(block);
        if (tile.entries == 0) return;
        shared.slots.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                shared.columns[i * block.size + block.rank] =
                    static_cast<uint32_t>(this->C.col_indices[entry]);
            });
        });
        for (int slot = block.rank; slot - team.group.rank < tile.entries; slot += block.size) {
            begin_round();
            const int64_t row = tile.first_row + shared.slots.rows[smaller(slot, tile.entries - 1)];
            const bool is_entry = slot < tile.entries && shared.columns[slot] < this->C.cols;
            const T sum = this->dot(team, shared.posted, static_cast<uint32_t>(row),
                                    is_entry ? shared.columns[slot] : 0);
            if (slot < tile.entries)
                this->store(tile.first_entry + slot, is_entry ? sum : no_value<T>());
        }
    }

    // The offsets are broken, so it takes a share of the array instead.
    SP_DEVICE void spoil(TileBlock block) const
    {
        const int64_t share = this->C.positions / tiles.count + 1;
        const int64_t end = smaller(this->C.positions, (block.index + 1) * share);
        SP_NO_UNROLL
        for (int64_t i = block.index * share + block.rank; i < end; i += block.size) {
            this->values.set(this->first_value + i, no_value<T>());
        }
    }
};

} // namespace

rocsparse_status sp_sample_product(sp_call *call, const sp_sampled_product *product)
{
    const sp_matrix &C = product->C;
    const auto sample = [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        Sampler<X, T> sampler{{},
                              C,
                              {C.values, C.value_type},
                              product->left,
                              product->right,
                              product->alpha,
                              product->beta};
        const bool by_rows = sp_has_many_full_rows(&C);
        const bool shares_offsets = C.batch_count == 1 || C.offsets_stride == 0;
        if (!by_rows && C.format == rocsparse_format_csr && shares_offsets) {
            sp_tiles tiles;
            TRY(sp_find_product_tiles(call, &C, nullptr, &tiles));
            sampler.blocks_per_member = tiles.count;
            if (C.batch_count == 1)
                return launch(call, tiles.count, SampleTile<X, T, false>{sampler, tiles});
            return launch(call, tiles.count * C.batch_count,
                          SampleTile<X, T, true>{sampler, tiles});
        }
        // Long runs repay the search for their rows, once there are blocks enough.
        const int64_t enough =
            tuning::sample::enough_blocks_per_unit * sp_compute_units(call) * Kernel<>::threads;
        const int positions =
            Kernel<>::threads *
            static_cast<int>(smaller<int64_t>(tuning::sample::most_positions_per_lane,
                                              1 + sp_value_count(&C) * C.batch_count / enough));
        const int64_t blocks = by_rows ? sp_divide_up(C.rows, Kernel<>::Block::groups)
                                       : sp_divide_up(sp_value_count(&C), positions);
        sampler.blocks_per_member = blocks;
        if (C.batch_count == 1)
            return launch(call, blocks, SampleRuns<X, T, false>{sampler, by_rows, positions});
        return launch(call, blocks * C.batch_count,
                      SampleRuns<X, T, true>{sampler, by_rows, positions});
    };
    const rocsparse_datatype type = product->left.type;
    if (type == rocsparse_datatype_f16_r) return sample(Half{}, float{});
    if (type == rocsparse_datatype_bf16_r) return sample(Bfloat16{}, float{});
    return with_floating_type(type, [&](auto value) { return sample(value, value); });
}
