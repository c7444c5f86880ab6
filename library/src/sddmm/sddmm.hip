// The sampled product for a pattern of any format, whose entries are shared out evenly.
#include "parallel/visit_entries.hpp"
#include "sddmm/sampler.hpp"
#include "sddmm/tuning.hpp"

using namespace sp;

namespace {

// For neighbours whose entries may be in different rows. A shallow dot product takes fewer lanes
// than a team.
template <class X, class T, bool IsShallow>
struct MixedSampler : Sampler<X, T> {
    using Base = Sampler<X, T>;
    using Base::left;
    using Base::right;
    using typename Base::Pack;
    using typename Base::Rows;
    static constexpr int resident_blocks = tuning::sample::resident_blocks<sizeof(T), IsShallow>;
    struct Shared {
        Posted<uint32_t> rows[Kernel<>::Block::size / team_size];
        Posted<uint32_t> columns[Kernel<>::Block::size / team_size];
    };

    int lanes; // that share a dot product

    SP_DEVICE T dot(const Team &team, Shared &shared, uint32_t row, uint32_t column) const
    {
        if constexpr (IsShallow) {
            if (lanes == 1) return shallow_dot<1>(team.group, row, column);
            if (lanes == 2) return shallow_dot<2>(team.group, row, column);
            return shallow_dot<4>(team.group, row, column);
        } else {
            return deep_dot(team, shared, row, column);
        }
    }

    // No more than a pack for each lane.
    template <int Lanes>
    SP_DEVICE T shallow_dot(Group<> group, uint32_t row, uint32_t column) const
    {
        uint32_t rows[Lanes];
        uint32_t columns[Lanes];
        Base::gather(group, row, rows);
        Base::gather(group, column, columns);
        T sums[Lanes] = {};
        const int depth = group.rank % Lanes * Rows::size;
        if (depth < left.cols) {
            SP_UNROLL
            for (int i = 0; i < Lanes; ++i) {
                Base::add_terms(left.load(rows[i], depth), right.load(columns[i], depth), sums[i]);
            }
        }
        return Base::own_sum(group, sums);
    }

    // A panel at a time.
    SP_DEVICE T deep_dot(const Team &team, Shared &shared, uint32_t row, uint32_t column) const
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
                Base::add_terms(own, rights[i], sums[i]);
            }
        }
        return Base::own_sum(team.group, sums);
    }
};

template <class X, class T, bool IsShallow, bool IsBatch>
struct SampleRuns : MixedSampler<X, T, IsShallow> {
    int positions_per_block;

    SP_DEVICE void operator()(Kernel<>::Block block,
                              typename MixedSampler<X, T, IsShallow>::Shared &shared)
    {
        const Team team;
        const Group<> group = team.group;
        const Pattern &C = this->C;
        if constexpr (IsBatch) block.index = this->select(block.index);
        this->fetch_scalars();
        // The block's groups take turns along the positions.
        const int64_t first = block.index * positions_per_block + group.index * group.size;
        const int64_t end = smaller(C.positions, (block.index + 1) * positions_per_block);
        if (first >= end) return;
        const int64_t line = C.line_at(group, first);
        const int64_t last_line = C.line_at(group, end - 1);
        for (int64_t start = first; start < end; start += block.size) {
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
template <class X, class T, bool IsShallow, bool IsBatch>
struct SampleTile : MixedSampler<X, T, IsShallow> {
    struct Shared {
        typename MixedSampler<X, T, IsShallow>::Shared posted;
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
        if (tile.is_void) return this->spoil_share(block, tiles.count);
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
};

template <class X, class T, bool IsShallow, bool IsBatch>
rocsparse_status sample(sp_call *call, const sp_sampled_product &product)
{
    const sp_matrix &C = product.C;
    MixedSampler<X, T, IsShallow> sampler{product, lanes_per_dot(product.left)};
    const bool shares_offsets = C.batch_count == 1 || C.offsets_stride == 0;
    if (C.format == rocsparse_format_csr && shares_offsets) {
        sp_tiles tiles;
        TRY(sp_find_product_tiles(call, &C, nullptr, &tiles));
        sampler.blocks_per_member = tiles.count;
        return launch(call, tiles.count * C.batch_count,
                      SampleTile<X, T, IsShallow, IsBatch>{sampler, tiles});
    }
    // Long runs repay the search for their rows, once there are blocks enough.
    const int64_t enough =
        tuning::sample::enough_blocks_per_unit * sp_compute_units(call) * Kernel<>::threads;
    const int positions =
        Kernel<>::threads *
        static_cast<int>(smaller<int64_t>(tuning::sample::most_positions_per_lane,
                                          1 + sp_value_count(&C) * C.batch_count / enough));
    sampler.blocks_per_member = sp_divide_up(sp_value_count(&C), positions);
    return launch(call, sampler.blocks_per_member * C.batch_count,
                  SampleRuns<X, T, IsShallow, IsBatch>{sampler, positions});
}

} // namespace

rocsparse_status sp_sample_product(sp_call *call, const sp_sampled_product *product)
{
    if constexpr (!has_lanes) {
        if (product->C.format == rocsparse_format_csr && product->C.batch_count <= 1)
            return sp_sample_on_cpu(call, product);
    }
    if (sp_suits_sampled_rows(&product->C)) return sp_sample_rows(call, product);
    return with_sampled_types(*product, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        // Batches are too rare for kernels of both kinds.
        if (product->C.batch_count > 1) return sample<X, T, false, true>(call, *product);
        if constexpr (has_lanes) {
            if (lanes_per_dot(product->left) < team_size)
                return sample<X, T, true, false>(call, *product);
        }
        return sample<X, T, false, false>(call, *product);
    });
}
