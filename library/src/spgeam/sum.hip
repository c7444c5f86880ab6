// The count and the fill of a sum, tile by tile.
#include "spgeam/sum.h"

#include "parallel/alarm.hpp"
#include "parallel/counts.h"
#include "parallel/dispatch.hpp"
#include "spgeam/merge.hpp"

using namespace sp;
using namespace sp::spgeam;

namespace {

// Sets the tile's tail and, if they are wanted, counts its outputs in each row.
template <class Index>
struct CountSum : MergeKernel {
    static constexpr int resident_blocks = tuning::merge::resident_counts<sizeof(Index)>;

    struct Shared {
        typename MergeTile<Index>::Shared tile;
        int16_t offsets[capacity + 2];
    };

    Merge<Index> merge;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const bool has_tail = merge.cuts[block.index + 1].splits_row;
        // In place, a shared row must be known to be in order before any tile overwrites its part.
        const bool is_needed =
            merge.counts || (merge.is_in_place ? merge.shares_rows(block.index) : has_tail);
        if (block.rank == 0) merge.tails[block.index] = 0;
        if (!is_needed) return;
        const MergeTile<Index> tile(block, shared.tile, merge, [](int /*row*/, int64_t /*end*/) {});
        if (!tile.is_loaded) {
            if (block.rank == 0) merge.leave(block.index);
            return;
        }
        const int total = tile.replay(
            block, [](int /*position*/, Slots /*source*/) {},
            [&](int position, int row) {
                shared.offsets[row + 1] = static_cast<int16_t>(position);
            });
        if (block.rank == 0) shared.offsets[0] = 0;
        block.sync();
        if (shared.tile.is_left) {
            if (block.rank == 0) merge.leave(block.index);
            return;
        }
        if (block.rank == block.size - 1) {
            const int tail = merge.tails[block.index] = total - shared.offsets[tile.rows];
            if (merge.counts && has_tail)
                atomic_add<Index>(&merge.counts[tile.begin.row + tile.rows], tail);
        }
        for (int row = block.rank; merge.counts && row < tile.rows; row += block.size) {
            const Index count = shared.offsets[row + 1] - shared.offsets[row];
            if (row == 0 && tile.begin.splits_row) {
                atomic_add(&merge.counts[tile.begin.row], count);
            } else {
                merge.counts[tile.begin.row + row] = count;
            }
        }
    }
};

template <class T, class Index>
struct FillSum : MergeKernel {
    static constexpr int resident_blocks = tuning::merge::resident_fills<sizeof(T), sizeof(Index)>;

    struct Shared {
        typename MergeTile<Index>::Shared tile;
        int16_t row_ends[capacity]; // by C's offsets, among the outputs
        int outputs;
    };

    Merge<Index> merge;
    const T *values_A, *values_B;
    T *values_C;
    Scalar<T> alpha, beta;
    bool conjugates_A, conjugates_B;
    int64_t area; // the values of one entry
    Alarm alarm;

    FillSum(const sp_call *call, const Merge<Index> &tiles, const sp_sum &S, int64_t values)
        : merge(tiles), values_A(static_cast<const T *>(S.A.values)),
          values_B(static_cast<const T *>(S.B.values)), values_C(static_cast<T *>(S.C.values)),
          alpha(S.alpha), beta(S.beta), conjugates_A(S.conjugates_A), conjugates_B(S.conjugates_B),
          area(values), alarm(call)
    {
    }

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        if (merge.is_in_place && merge.left.verdict->leaves_all) return;
        if (fill(block, shared) || block.rank > 0) return;
        // The count has found shared rows in order, so C lacks some of their entries.
        if (merge.is_in_place && merge.shares_rows(block.index)) return alarm.raise();
        merge.leave(block.index);
    }

    // Writes nothing, and returns false, unless the rows are in order and have their lengths in C.
    SP_DEVICE bool fill(Block block, Shared &shared)
    {
        const Cut begin = merge.cuts[block.index];
        const CsrPattern<Index> &C = merge.C;
        const int64_t total = smaller(merge.cuts[merge.tiles].c, C.rows.nnz);
        if (has_lanes && block.rank == 0 && values_C && area == 1)
            prefetch_values(begin, merge.cuts[block.index + 1]);
        const int64_t first = begin.c + (begin.splits_row ? merge.earlier_outputs(block) : 0);

        const MergeTile<Index> tile(block, shared.tile, merge, [&](int row, int64_t offset) {
            const int64_t end = offset - first;
            shared.row_ends[row] = static_cast<int16_t>(is_inside(end, capacity + 1) ? end : -1);
        });
        if (!tile.is_loaded) return false;
        Slots *sources = shared.tile.starts;
        const int position = tile.replay(
            block, [&](int output, Slots source) { sources[output] = source; },
            [&](int end, int row) {
                if (shared.row_ends[row] != end) shared.tile.is_left = true;
            });
        if (block.rank == block.size - 1) shared.outputs = position;
        block.sync();

        const int outputs = shared.outputs;
        if (shared.tile.is_left || first < 0 || first > total - outputs) return false;
        for (int i = block.rank; C.columns && i < outputs; i += block.size) {
            C.set_column(first + i,
                         shared.tile.columns[sources[i].a >= 0 ? sources[i].a : sources[i].b]);
        }
        if (values_C) add_values(block, tile, outputs, values_C + first * area);
        return true;
    }

    // They then arrive during the merge.
    SP_DEVICE void prefetch_values(const Cut &begin, const Cut &end) const
    {
        if (!begin.is_sound || !end.is_sound) return;
        const auto prefetch = [](const T *values, int64_t from, int64_t to) {
            if (!values || !is_inside(to - from, capacity)) return;
            platform::prefetch(reinterpret_cast<const char *>(values + from),
                               reinterpret_cast<const char *>(values + to));
        };
        prefetch(values_A, begin.a, end.a);
        prefetch(values_B, begin.b, end.b);
    }

    // A matrix whose scalar is zero is not read, so a NaN in it does not survive.
    SP_DEVICE void add_values(Block block, const MergeTile<Index> &tile, int outputs, T *to)
    {
        const Slots *sources = tile.shared.starts;
        const bool reads_A = alpha.fetch() != T(0);
        const bool reads_B = beta.fetch() != T(0);
        const int64_t first_B = tile.begin.b - tile.entries_A;
        const auto sum = [&](Slots source, int64_t size, int64_t element) {
            const bool has_A = reads_A && source.a >= 0;
            const bool has_B = reads_B && source.b >= 0;
            const T a = has_A ? values_A[(tile.begin.a + source.a) * size + element] : T(0);
            const T b = has_B ? values_B[(first_B + source.b) * size + element] : T(0);
            return (has_A ? alpha.value * conjugate_if(conjugates_A, a) : T(0)) +
                   (has_B ? beta.value * conjugate_if(conjugates_B, b) : T(0));
        };
        if (area > 1) {
            for (int64_t i = block.rank; i < outputs * area; i += block.size) {
                to[i] = sum(sources[i / area], area, i % area);
            }
            return;
        }
        // C may be A or B, so loads go out together only if they all come before the stores.
        constexpr int batch = tuning::merge::batch;
        for (int first = block.rank; first < outputs; first += batch * block.size) {
            T sums[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int output = first + i * block.size;
                sums[i] = sum(
                    output < outputs ? sources[output] : Slots{Slots::absent, Slots::absent}, 1, 0);
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (first + i * block.size < outputs) to[first + i * block.size] = sums[i];
            }
        }
    }
};

// Unless the caller has.
void arm_alarm(sp_call *call, const sp_sum_leftovers &left)
{
    if (!call->alarm) call->alarm = &left.verdict->alarm;
}

// Cuts the merge into tiles, and counts.
template <class Index>
rocsparse_status count_tiles(sp_call *call, Merge<Index> &merge)
{
    merge.cuts = scratch_for<Cut>(call, merge.tiles + 1);
    merge.tails = scratch_for<int>(call, merge.tiles);
    merge.left = {scratch_for<sp_sum_verdict>(call, 1),
                  scratch_for<sp_row_range>(call, merge.tiles), merge.tiles};
    if (!merge.cuts || !merge.tails || !merge.left.verdict || !merge.left.tiles)
        return rocsparse_status_memory_error;
    arm_alarm(call, merge.left);
    TRY(for_each(call, merge.tiles + 1, merge));
    return launch(call, merge.tiles, CountSum<Index>{{}, merge});
}

// Gives C the room that its arrays are known to have.
sp_sum with_room(sp_sum S)
{
    if (const sp_matrix *host = sp_host_of_sum(&S)) S.C.nnz = host->nnz;
    if (S.C.nnz == 0) S.C.nnz = INT64_MAX;
    return S;
}

bool is_empty(const sp_sum &S)
{
    return S.C.rows == 0 || S.C.cols == 0 || S.A.nnz + S.B.nnz == 0;
}

} // namespace

rocsparse_status sp_sum_offsets(sp_call *call, const sp_sum *S)
{
    const sp_matrix &C = S->C;
    if (is_empty(*S)) return sp_fill_indices(call, C.rows + 1, sp_offsets(&C), 0);
    sp_indices counts;
    TRY(sp_scratch_indices(call, C.rows, C.index_type, &counts));
    sp_sum_leftovers left{};
    if constexpr (has_lanes) {
        TRY(with_index_type(C.index_type, [&](auto index) {
            Merge<decltype(index)> merge(*S, 1, counts.data);
            TRY(count_tiles(call, merge));
            left = merge.left;
            return rocsparse_status_success;
        }));
    } else {
        TRY(sp_count_sum_on_cpu(call, S, counts, &left));
        arm_alarm(call, left);
    }
    TRY(sp_sum_unordered(call, S, left, counts));
    return sp_checked_prefix_sum(call, C.rows, counts, sp_offsets(&C), S->A.nnz + S->B.nnz);
}

rocsparse_status sp_sum_entries(sp_call *call, const sp_sum *S)
{
    const sp_matrix &C = S->C;
    if (is_empty(*S)) return rocsparse_status_success;
    const int64_t area = C.values ? larger<int64_t>(C.block_rows * C.block_cols, 1) : 1;
    const sp_sum sum = with_room(*S);
    if constexpr (!has_lanes) {
        const bool has_all =
            S->A.nnz > 0 && S->B.nnz > 0 && S->A.values && S->B.values && C.values && C.col_indices;
        if (has_all && area == 1 && !sp_host_of_sum(S)) {
            sp_sum_leftovers left{};
            TRY(sp_fill_sum_on_cpu(call, &sum, &left));
            arm_alarm(call, left);
            return sp_sum_unordered(call, &sum, left, sp_indices{});
        }
    }
    return with_floating_and_index_type(C.value_type, C.index_type, [&](auto value, auto index) {
        Merge<decltype(index)> merge(sum, area, nullptr);
        TRY(count_tiles(call, merge));
        TRY(launch(call, merge.tiles,
                   FillSum<decltype(value), decltype(index)>(call, merge, sum, area)));
        return sp_sum_unordered(call, &sum, merge.left, sp_indices{});
    });
}
