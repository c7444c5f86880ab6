// Tridiagonal systems by partition. Each lane reduces a few rows to a segment (segment.hpp), and a
// block joins its lanes' segments in a tree. If that leaves one segment for each system, the block
// solves it and goes back down. If not, each tree is only a branch, and their segments are a
// smaller problem of the same kind; once that is solved, the block repeats its elimination, which
// is cheaper than storing it.
#include "banded/segment.hpp"
#include "banded/systems.h"
#include "banded/tuning.hpp"
#include "parallel/dispatch.hpp"

namespace sp {
namespace {

constexpr int block_lanes = tuning::partition::threads;

// A block takes one branch, of 2^depth leaves, from each of several neighbouring systems.
struct Branching {
    int64_t count; // of systems
    int depth;
    int64_t branches; // in each system

    Branching(int64_t systems, int64_t leaves, int most_lanes) : count(systems), depth(0)
    {
        while ((1 << depth) < smaller<int64_t>(leaves, most_lanes)) {
            ++depth;
        }
        branches = sp_divide_up(leaves, 1 << depth);
    }

    SP_HOST_DEVICE int systems_per_block() const { return block_lanes >> depth; }
    int64_t blocks() const { return branches * sp_divide_up(count, systems_per_block()); }
    Branching of_branches() const { return {count, branches, block_lanes}; }
};

// Interleaved systems are read side by side: a sector's worth if that solves them in one pass, and
// otherwise a cache line's.
Branching branching_of_rows(const sp_systems &systems)
{
    const int size = static_cast<int>(sp_value_size(systems.type));
    const int64_t leaves = sp_divide_up(systems.rows, tuning::partition::rows_per_lane(size));
    const int bytes = leaves <= block_lanes * size / SP_GPU_SECTOR_BYTES ? SP_GPU_SECTOR_BYTES
                                                                         : SP_GPU_LINE_BYTES;
    int abreast = 1;
    while (systems.row_step > 1 && abreast < systems.count && abreast * size < bytes) {
        abreast *= 2;
    }
    return {systems.count, leaves, block_lanes / abreast};
}

// Where a lane works. Systems vary fastest over the lanes, and leaves are in bit-reversed
// order, so that each level of the tree joins the upper half of the busy lanes to the lower half.
struct Place {
    int depth;
    int64_t first_system, branch;
    int own_system, own_leaf = 0; // within the block

    SP_DEVICE Place(const Branching &branching, int64_t block, int rank) : depth(branching.depth)
    {
        const int abreast = branching.systems_per_block();
        const int64_t groups = (branching.count * (1 << depth) + block_lanes - 1) / block_lanes;
        branch = branching.branches == 1 ? 0 : block / groups;
        first_system = (block - branch * groups) * abreast;
        own_system = rank & (abreast - 1);
        for (int bit = abreast; bit < block_lanes; bit *= 2) {
            own_leaf = 2 * own_leaf + ((rank & bit) != 0);
        }
    }

    SP_DEVICE int64_t system() const { return first_system + own_system; }
    SP_DEVICE int64_t leaf() const { return (branch << depth) + own_leaf; }
};

using TreeBlock = Block<block_lanes>;

// Leaves made of the caller's rows.
template <class T, bool Pivots>
struct RowLeaves {
    static constexpr int length = tuning::partition::rows_per_lane(sizeof(T));
    using Memo = T[length - 2][Segment<T>::row_pivot];

    sp_systems systems;

    struct Position {
        int64_t system, row;
        int64_t row_offset; // the row times its step
    };

    // Calls move(i, position) for what a lane moves: its own rows if systems are interleaved, and
    // else whatever makes neighbouring lanes touch neighbouring rows. With a loop for each, a
    // compiler steps from one address to the next.
    template <class Move>
    SP_DEVICE void for_positions(TreeBlock block, const Place &place, Move move) const
    {
        if (systems.row_step > 1) {
            SP_UNROLL
            for (int i = 0; i < length; ++i) {
                const int64_t row = place.leaf() * length + i;
                move(i, Position{place.system(), row, row * systems.row_step});
            }
            return;
        }
        const int branch_rows = length << place.depth;
        SP_UNROLL
        for (int i = 0; i < length; ++i) {
            const int item = i * block.size + block.rank;
            const int64_t row = place.branch * branch_rows + (item & (branch_rows - 1));
            move(i, Position{place.first_system + (item / length >> place.depth), row, row});
        }
    }

    // Passes values from the lanes that move them to those that own them, or back.
    template <bool ToOwners>
    SP_DEVICE void exchange(TreeBlock block, const Place &place, T *shared, T *values) const
    {
        if (systems.row_step > 1) return;
        // The padding spreads the owners, whose leaves are far apart, over all the banks.
        constexpr unsigned unpadded_run =
            block_lanes * length * sizeof(T) / (SP_SHARED_BANKS * SP_BANK_BYTES);
        const int first_owned = ((place.own_system << place.depth) + place.own_leaf) * length;
        const auto slot = [&](bool is_owner, int i) -> T & {
            const unsigned item = is_owner ? first_owned : i * block.size + block.rank;
            return shared[item + item / unpadded_run + (is_owner ? i : 0)];
        };
        block.sync();
        SP_UNROLL
        for (int i = 0; i < length; ++i) {
            slot(!ToOwners, i) = values[i];
        }
        block.sync();
        SP_UNROLL
        for (int i = 0; i < length; ++i) {
            values[i] = slot(ToOwners, i);
        }
    }

    // Rows outside the systems are those of the identity.
    SP_DEVICE Segment<T> reduce(TreeBlock block, const Place &place, T *shared, Memo &memo) const
    {
        T values[4][length];
        for_positions(block, place, [&](int i, Position where) {
            const int64_t row = where.row;
            const bool exists = contains(where);
            const int64_t at = where.row_offset + where.system * systems.matrix_step;
            const auto diagonal = [&](int k) {
                return static_cast<const T *>(systems.diagonals[k]);
            };
            values[0][i] = exists && row > 0 ? diagonal(1)[at] : T(0);
            values[1][i] = exists ? diagonal(2)[at] : T(1);
            values[2][i] = exists && row + 1 < systems.rows ? diagonal(3)[at] : T(0);
            values[3][i] = exists ? x(where) : T(0);
        });
        SP_UNROLL
        for (T(&array)[length] : values) {
            exchange<true>(block, place, shared, array);
        }
        const auto row = [&](int i) {
            return Row<T>{values[0][i], values[1][i], values[2][i], values[3][i]};
        };
        auto segment = Segment<T>::of(row(0), row(1));
        SP_UNROLL
        for (int i = 2; i < length; ++i) {
            segment.template append<Pivots>(row(i), memo[i - 2]);
        }
        return segment;
    }

    SP_DEVICE void expand(TreeBlock block, const Place &place, T *shared, const Memo &memo,
                          T *ends) const
    {
        T values[length] = {ends[first_own]};
        SP_UNROLL
        for (int i = length - 1; i > 0; --i) {
            values[i] = ends[last_own];
            if (i > 1) Segment<T>::undo_append(memo[i - 2], ends);
        }
        exchange<false>(block, place, shared, values);
        for_positions(block, place, [&](int i, Position where) {
            if (contains(where)) x(where) = values[i];
        });
    }

    SP_DEVICE bool contains(Position at) const
    {
        return at.system < systems.count && at.row < systems.rows;
    }

    SP_DEVICE T &x(Position at) const
    {
        return static_cast<T *>(systems.x)[at.row_offset + at.system * systems.x_step];
    }
};

// Leaves that are the branches of the level below. Each one's ends replace its top equation.
template <class T>
struct BranchLeaves {
    struct Memo {};

    Segment<T> *segments;
    int64_t count, branches;

    SP_DEVICE bool contains(const Place &place) const
    {
        return place.system() < count && place.leaf() < branches;
    }

    SP_DEVICE Segment<T> &at(int64_t system, int64_t branch) const
    {
        return segments[system * branches + branch];
    }

    SP_DEVICE Segment<T> reduce(TreeBlock /*block*/, const Place &place, T * /*shared*/,
                                Memo & /*memo*/) const
    {
        const Row<T> identity = {T(0), T(1), T(0), T(0)};
        return contains(place) ? at(place.system(), place.leaf())
                               : Segment<T>::of(identity, identity);
    }

    SP_DEVICE void expand(TreeBlock /*block*/, const Place &place, T * /*shared*/,
                          const Memo & /*memo*/, const T *ends) const
    {
        if (contains(place)) copy_values<4>(ends, at(place.system(), place.leaf()).top);
    }
};

template <class T, bool Pivots, class Leaves>
struct Tree : Kernel<block_lanes> {
    static constexpr int resident_blocks = tuning::partition::resident_blocks<sizeof(T)>;
    static constexpr int cell_size = Segment<T>::join_pivots;

    // A lane's cell holds its segment, then the pivots of joining it, then its ends.
    struct Shared {
        T values[threads * cell_size];
    };

    Branching branching;
    Leaves leaves;
    BranchLeaves<T> roots; // if a system has several branches
    bool only_reduces;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const Place place(branching, block.index, block.rank);
        const int abreast = branching.systems_per_block();
        typename Leaves::Memo memo;
        Segment<T> segment = leaves.reduce(block, place, shared.values, memo);
        T *cell = shared.values + block.rank * cell_size;

        block.sync();
        for (int half = threads / 2; half >= abreast; half /= 2) {
            begin_round();
            if (block.rank >= half && block.rank < 2 * half) {
                copy_values<5>(segment.top, cell);
                copy_values<5>(segment.bottom, cell + 5);
            }
            block.sync();
            if (block.rank >= half) continue;
            Segment<T> next;
            copy_values<5>(cell + half * cell_size, next.top);
            copy_values<5>(cell + half * cell_size + 5, next.bottom);
            segment.template join<Pivots>(next, cell + half * cell_size);
        }

        T ends[4] = {};
        if (block.rank < abreast && place.system() < branching.count) {
            if (branching.branches == 1) {
                segment.template solve<Pivots>(ends);
            } else if (only_reduces) {
                roots.at(place.system(), place.branch) = segment;
            } else {
                copy_values<4>(roots.at(place.system(), place.branch).top, ends);
            }
        }
        if (only_reduces) return;

        for (int half = abreast; half < threads; half *= 2) {
            begin_round();
            if (block.rank < half) {
                Segment<T>::undo_join(cell + half * cell_size, ends, cell + half * cell_size);
            }
            block.sync();
            if (block.rank >= half && block.rank < 2 * half) copy_values<4>(cell, ends);
        }
        leaves.expand(block, place, shared.values, memo, ends);
    }
};

template <class T, bool Pivots, class Leaves>
// NOLINTNEXTLINE(misc-no-recursion): each level has a fraction of the last one's leaves
rocsparse_status solve(sp_call *call, const Branching &branching, const Leaves &leaves)
{
    using Work = Tree<T, Pivots, Leaves>;
    BranchLeaves<T> roots = {nullptr, branching.count, branching.branches};
    if (branching.branches > 1) {
        roots.segments = scratch_for<Segment<T>>(call, branching.count * branching.branches);
        if (!roots.segments) return rocsparse_status_memory_error;
        TRY(launch(call, branching.blocks(), Work{{}, branching, leaves, roots, true}));
        TRY((solve<T, true>(call, branching.of_branches(), roots)));
    }
    return launch(call, branching.blocks(), Work{{}, branching, leaves, roots, false});
}

} // namespace
} // namespace sp

size_t sp_banded_scratch(const sp_systems *systems)
{
    const size_t size = sp_value_size(systems->type);
    if (!sp::has_lanes || systems->reach > 1)
        return sp_scratch_size(systems->rows * systems->count, size * 2 * systems->reach);
    size_t bytes = SP_ALIGNMENT; // never 0, since a null buffer is refused
    for (auto level = sp::branching_of_rows(*systems); level.branches > 1;
         level = level.of_branches()) {
        bytes += sp_scratch_size(level.count * level.branches, sizeof(sp::Segment<char>) * size);
    }
    return bytes;
}

rocsparse_status sp_solve_banded(sp_call *call, const sp_systems *systems)
{
    if constexpr (sp::has_lanes) {
        if (systems->reach > 1) return sp_solve_banded_by_lu(call, systems);
        const sp::Branching branching = sp::branching_of_rows(*systems);
        return sp::with_floating_type(systems->type, [&](auto value) {
            using T = decltype(value);
            return systems->needs_pivoting
                       ? sp::solve<T, true>(call, branching, sp::RowLeaves<T, true>{*systems})
                       : sp::solve<T, false>(call, branching, sp::RowLeaves<T, false>{*systems});
        });
    } else {
        return sp_solve_banded_by_lu(call, systems);
    }
}
