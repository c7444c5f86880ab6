// BSR or blocked ELL times a dense matrix, by tile products. A block takes one strip and one panel.
// Padding is zeros in both factors, so a value of B meets only the rows whose blocks refer to it.
#include "spmm/blocks/blocks.h"
#include "spmm/blocks/stages.hpp"
#include "spmm/blocks/strip.hpp"
#include "spmm/blocks/tuning.hpp"

using namespace sp;
using namespace sp::blocks;

namespace {

template <class X, class T, class Shape>
struct MultiplyBlocks : StagedKernel<X, T, Shape> {
    using Base = StagedKernel<X, T, Shape>;
    using Base::C;
    using typename Base::Block;
    using typename Base::Stage;
    static constexpr int depth = Shape::depth;

    // The strip's columns for the next few stages. Each lane finds one for each half in turn, and
    // posts it a half early, so that the stages' own syncs are enough.
    static constexpr int half = Shape::threads;
    static_assert(half % depth == 0 && half / depth >= Shape::stages - 1);
    struct Columns {
        uint32_t rows_of_b[2 * half];
        int64_t positions[2 * half];
    };
    struct Shared {
        typename Base::Shared staged;
        Columns columns;
    };
    static_assert(sizeof(Shared) <= SP_BLOCK_SHARED_BYTES);

    Strips strips;
    const X *values;
    bool has_chunks; // the rows of blocks consist of aligned chunks
    Divisor panels, per_batch;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const int64_t batch = per_batch.divide(block.index);
        const int64_t index = block.index - batch * per_batch;
        const int64_t strip_index = panels.divide(index);
        const int64_t first_col = (index - strip_index * panels) * Shape::cols;
        const Strip strip = strips.select(batch, strip_index);
        if (strip.height == 0) return;
        const ResultTile tile{batch, strip.first_row, first_col, strip.height,
                              static_cast<int>(smaller<int64_t>(Shape::cols, C.cols - first_col))};
        if constexpr (!std::is_same_v<T, UnitSum<X>>) {
            // The units add up i8 as int32_t, which a float result must not let wrap. So it takes a
            // long strip in pieces, far shorter than the 2^17 columns at which that could happen.
            constexpr int piece_length = 8192;
            int done = 0;
            do {
                begin_round();
                const int length = smaller(piece_length, strip.length - done);
                multiply_piece(block, shared, strip, tile, done, length);
                done += length;
                C.beta.value = 1;
                block.sync();
            } while (done < strip.length);
        } else {
            multiply_piece(block, shared, strip, tile, 0, strip.length);
        }
    }

    SP_DEVICE void multiply_piece(Block block, Shared &shared, const Strip &strip,
                                  const ResultTile &tile, int first, int length)
    {
        Columns &columns = shared.columns;
        const auto find = [&](uint32_t from) {
            return length > 0 ? strips.column(strip, first + from + block.rank) : StripColumn{};
        };
        const auto post = [&](uint32_t from, const StripColumn &column) {
            columns.rows_of_b[from % (2 * half) + block.rank] = strips.row_of_b(column);
            columns.positions[from % (2 * half) + block.rank] = column.position;
        };
        StripColumn next = find(half);
        post(0, find(0));
        block.sync();

        const typename Base::LeftShare left(values + strip.first_value, strips.row_step,
                                            strip.height);
        const auto fetch = [&](Copies &copies, Stage &stage, uint32_t from, const auto &right) {
            const uint32_t *rows_of_b = columns.rows_of_b + from % (2 * half);
            const int64_t *positions = columns.positions + from % (2 * half);
            right.start(copies, stage, [&](int k) { return rows_of_b[k]; });
            if (has_chunks) {
                left.start(copies, stage.left, positions[left.column],
                           rows_of_b[left.column] != no_row);
            } else {
                load_left(stage, strip, rows_of_b, positions);
            }
            if (from % half > 0) return;
            post(from + half, next);
            next = find(from + 2 * half);
        };
        const int count = length / depth + (length % depth > 0 ? 1 : 0);
        const auto product = this->multiply(block, shared.staged, tile.batch, tile, count, fetch);
        this->finish(block, shared.staged, tile, product,
                     [&](int /*row*/, int /*column*/, Run<T> &sums) {
                         SP_UNROLL
                         for (T &sum : sums.of) {
                             sum = strip.is_broken ? no_value<T>() : sum;
                         }
                     });
    }

    // Value by value, for blocks of any shape. A lane takes some rows of one column, and its
    // neighbours go the way that the blocks do.
    SP_DEVICE void load_left(Stage &stage, const Strip &strip, const uint32_t *rows_of_b,
                             const int64_t *positions) const
    {
        constexpr unsigned row_step = Shape::threads / depth;
        constexpr int together =
            smaller<int>(Shape::rows / row_step, tuning::block_tiles::values_together);
        const unsigned rank = platform::thread_rank();
        const bool by_rows = strips.col_step == 1;
        const unsigned k = by_rows ? rank % depth : rank / row_step;
        const unsigned first_row = by_rows ? rank / depth : rank % row_step;
        const int rows = rows_of_b[k] == no_row ? 0 : strip.height;
        const X *column = values + strip.first_value + positions[k];
        SP_NO_UNROLL
        for (unsigned top = first_row; top < Shape::rows; top += together * row_step) {
            X loaded[together] = {};
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const int row = static_cast<int>(top + i * row_step);
                if (row < rows) loaded[i] = column[strips.rows_down(row)];
            }
            const uint32_t place = stage.left.place(top, k);
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                *stage.left.at(place, i * row_step) = loaded[i];
            }
        }
    }
};

template <class X>
bool has_chunks(const Strips &strips, const void *values)
{
    const Pattern &A = strips.A;
    const uint64_t lengths = (A.block_cols | strips.row_step | A.cols) * sizeof(X);
    return A.col_step == 1 && (lengths | reinterpret_cast<uintptr_t>(values)) % sizeof(Chunk) == 0;
}

template <class X, class T, class Shape>
rocsparse_status multiply(sp_call *call, const sp_mm &product)
{
    const Strips strips(product.A, Shape::rows);
    const int64_t panels = sp_divide_up(product.C.cols, Shape::cols);
    const int64_t per_batch = strips.count * panels;
    const MultiplyBlocks<X, T, Shape> work{
        {{}, product.B, {product.C, product.alpha, product.beta}},
        strips,
        static_cast<const X *>(product.A.values),
        has_chunks<X>(strips, product.A.values),
        panels,
        per_batch};
    return launch(call, per_batch * product.C.batch_count, work);
}

template <class X, class T>
rocsparse_status multiply_narrow(sp_call *call, const sp_mm &product)
{
    using namespace tuning::block_tiles;
    const int64_t rows = product.A.block_rows;
    const int64_t cols = product.C.cols;
    const auto fills_device = [&](auto shape) {
        const int64_t tiles = Strips(product.A, shape.rows).count * sp_divide_up(cols, shape.cols);
        return tiles * product.C.batch_count >= least_tiles_per_unit * sp_compute_units(call);
    };
    if (rows <= Low<X>::rows) return multiply<X, T, Low<X>>(call, product);
    if (rows > Middle<X>::rows && fills_device(High<X>{}))
        return multiply<X, T, High<X>>(call, product);
    const bool ends_in_a_wide_panel = (cols - 1) % Wide<X>::cols >= Middle<X>::cols;
    if (ends_in_a_wide_panel && fills_device(Wide<X>{}))
        return multiply<X, T, Wide<X>>(call, product);
    return multiply<X, T, Middle<X>>(call, product);
}

} // namespace

rocsparse_status sp_block_mm_by_tiles([[maybe_unused]] sp_call *call,
                                      [[maybe_unused]] const sp_mm *product)
{
    using namespace tuning::block_tiles;
    if constexpr (has_lanes) {
        switch (product->B.type) {
        case rocsparse_datatype_f16_r: return multiply_narrow<Half, float>(call, *product);
        case rocsparse_datatype_bf16_r: return multiply_narrow<Bfloat16, float>(call, *product);
        case rocsparse_datatype_i8_r:
            return product->C.type == rocsparse_datatype_i32_r
                       ? multiply_narrow<int8_t, int32_t>(call, *product)
                       : multiply_narrow<int8_t, float>(call, *product);
        default:
            return product->A.block_rows <= LowDoubles::rows
                       ? multiply<double, double, LowDoubles>(call, *product)
                       : multiply<double, double, HighDoubles>(call, *product);
        }
    }
    return rocsparse_status_internal_error;
}
