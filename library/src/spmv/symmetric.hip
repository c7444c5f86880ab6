// A quick survey finds the sides of the diagonal that have entries. Only if both do, a search looks
// for an entry whose image is stored, and that soon ends where the whole matrix is.
#include "spmv/symmetric.hpp"

#include "parallel/bundle.hpp"
#include "parallel/narrow.hpp"
#include "parallel/values.hpp"
#include "parallel/visit_entries.hpp"
#include "spmv/extras.hpp"
#include "spmv/mv.h"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

struct Findings {
    int32_t has_lower, has_upper, is_doubled;

    SP_DEVICE void note(bool lower, bool upper)
    {
        if (lower && !load_relaxed(&has_lower)) store_relaxed(&has_lower, 1);
        if (upper && !load_relaxed(&has_upper)) store_relaxed(&has_upper, 1);
    }
};

struct SurveyTile : TileKernel {
    using Shared = SlotRows;
    [[maybe_unused]] static constexpr int resident_blocks =
        tuning::visit_entries::resident_blocks<sizeof(int64_t)>;

    Tiles tiles;
    Indices columns;
    Findings *findings;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const Group<> group;
        const Tile tile = tiles.from_plan(block.index);
        int64_t own[slots_per_lane];
        shared.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) { own[i] = columns[entry]; });
        });
        // A tile that no longer fits leaves it to the search.
        bool lower = tile.is_void || !tiles.fits(block.index);
        bool upper = lower;
        for_own_slots(block, tile, [&](int i, int64_t entry) {
            const int64_t row = tile.first_row + shared.rows[entry - tile.first_entry];
            lower |= own[i] < row;
            upper |= own[i] > row;
        });
        lower = group.ballot(lower) != 0;
        upper = group.ballot(upper) != 0;
        if (group.rank == 0) findings->note(lower, upper);
    }
};

// The same where there are no lanes.
template <class Columns>
struct SurveyRows : Kernel<> {
    static constexpr int rows_per_block = tuning::kernel::items_per_cpu_block;

    CheckedOffsets offsets;
    Columns columns;
    Findings *findings;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const EntryRange all = offsets.of_all();
        const int64_t end = smaller(offsets.rows, (block.index + 1) * rows_per_block);
        int64_t least = 0;
        int64_t most = 0;
        for (int64_t row = block.index * rows_per_block; row < end; ++row) {
            const EntryRange range = all.part(offsets[row], offsets[row + 1]);
            for (auto entry = static_cast<typename Columns::Index>(range.begin); entry < range.end;
                 ++entry) {
                least = smaller(least, columns[entry] - row);
                most = larger(most, columns[entry] - row);
            }
        }
        findings->note(least<0, most> 0);
    }
};

// Groups take turns along the rows, which may be unsorted, and a lane looks for each image.
struct SearchImages : Kernel<> {
    CheckedOffsets offsets;
    Indices columns;
    Findings *findings;
    int64_t blocks;

    SP_DEVICE bool is_over() const { return load_relaxed(&findings->is_doubled) != 0; }

    SP_DEVICE void look_for(int64_t row, int64_t column) const
    {
        const EntryRange range = offsets.of(row);
        for (int64_t entry = range.begin; entry < range.end && !is_over(); ++entry) {
            if (columns[entry] == column) store_relaxed(&findings->is_doubled, 1);
        }
    }

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!findings->has_lower || !findings->has_upper) return;
        const Group<> group;
        for (int64_t row = block.index * block.groups + group.index;
             row < offsets.rows && !is_over(); row += blocks * block.groups) {
            const EntryRange range = offsets.of(row);
            for (int64_t i = range.begin + group.rank; i < range.end && !is_over();
                 i += group.size) {
                if (is_inside(columns[i], row)) look_for(columns[i], row);
            }
        }
    }
};

// A group for each row.
template <class T>
struct SumCountedEntries : Kernel<> {
    CheckedOffsets offsets;
    Indices columns;
    Values<T> values, x;
    T *y;
    Scalar<T> alpha, beta;
    Extras<T> extras;
    Mirroring mirroring;
    bool conjugated;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t row = block.index * block.groups + group.index;
        if (row >= offsets.rows) return;
        mirroring.fetch();
        const EntryRange range = offsets.of(row);
        T sum = range.is_broken ? no_value<T>() : T{};
        for (int64_t entry = range.begin + group.rank; entry < range.end; entry += group.size) {
            const int64_t column = columns[entry];
            if (!mirroring.counts(row, column)) continue;
            sum += conjugate_if(conjugated, values[entry]) *
                   (is_inside(column, offsets.rows) ? x[column] : no_value<T>());
        }
        sum = alpha.fetch() * group.sum(sum);
        if (group.rank == 0) y[row] = extras.added_to(plus_scaled(sum, beta.fetch(), y[row]), row);
    }
};

} // namespace

rocsparse_status sp_find_mirroring(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                   sp_mirroring *mirroring)
{
    auto *findings = scratch_for<Findings>(call, 1);
    if (!findings) return rocsparse_status_memory_error;
    *mirroring = {&findings->is_doubled, A->properties.fill == rocsparse_fill_mode_lower};
    TRY_HIP(call, hipMemsetAsync(findings, 0, sizeof *findings, call->stream));
    const CheckedOffsets offsets(sp_offsets(A), A->rows, A->nnz);
    if constexpr (has_lanes) {
        sp_tiles tiles;
        TRY(sp_find_product_tiles(call, A, plan, &tiles));
        TRY(launch(call, tiles.count, SurveyTile{{}, tiles, sp_col_indices(A), findings}));
    } else {
        const auto survey = [&](auto columns) {
            using Work = SurveyRows<decltype(columns)>;
            return launch(call, sp_divide_up(A->rows, Work::rows_per_block),
                          Work{{}, offsets, columns, findings});
        };
        TRY(is_narrow(*A) ? survey(NarrowIndices(sp_col_indices(A)))
                          : survey(AnyIndices(sp_col_indices(A))));
    }
    const int64_t blocks = smaller(sp_divide_up(A->rows, tuning::symmetric::rows_per_block),
                                   tuning::symmetric::blocks_per_unit * sp_compute_units(call));
    return launch(call, blocks, SearchImages{{}, offsets, sp_col_indices(A), findings, blocks});
}

rocsparse_status sp_unmirrored_mv(sp_call *call, const sp_mv *product, sp_mirroring mirroring)
{
    const sp_matrix &A = product->A;
    return with_sum_type(product->y_type, [&](auto sum) {
        using T = decltype(sum);
        using Work = SumCountedEntries<T>;
        return launch_light(call, sp_divide_up(A.rows, Work::Block::groups),
                            Work{{},
                                 {sp_offsets(&A), A.rows, A.nnz},
                                 sp_col_indices(&A),
                                 {A.values, A.value_type},
                                 {product->x, product->x_type},
                                 static_cast<T *>(product->y),
                                 product->alpha,
                                 product->beta,
                                 product->extras,
                                 mirroring,
                                 product->conjugated});
    });
}
