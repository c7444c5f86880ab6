// A tile of C as a long chain of tile products. A stage holds one link's two factors in shared
// memory, and the next stages are on their way while it is multiplied.
#pragma once

#include "parallel/tile_product.hpp"
#include "spmm/blocks/dense_operands.hpp"

namespace sp::blocks {

// The part of C that a block computes.
struct ResultTile {
    int64_t batch, first_row, first_col;
    int rows, cols;
};

// A lane's share of the copies into a factor: one column of chunks, in every row_step-th row.
template <class X, int Rows, int Cols, int Threads>
struct Share {
    using Target = Factor<X, Rows, Cols>;
    static constexpr int width = sizeof(Chunk) / sizeof(X);
    static constexpr int per_row = Cols / width;
    static constexpr int row_step = Threads / per_row;
    static_assert(Threads % per_row == 0);

    int row = kept(static_cast<int>(static_cast<unsigned>(platform::thread_rank()) / per_row));
    int column = kept((platform::thread_rank() & (per_row - 1)) * width);
    uint32_t place = kept(Target::place(row, column));

    // Calls visit(rows, to) for each chunk, which is that far below the lane's first.
    template <class Visit>
    SP_DEVICE void for_chunks(Target &target, Visit visit) const
    {
        if (Rows < row_step && row >= Rows) return;
        SP_UNROLL
        for (int rows = 0; rows < Rows; rows += row_step) {
            visit(rows, target.at(place, rows));
        }
    }
};

// For a factor whose rows are the same lines of a matrix in every stage, each `step` values after
// the last. The stage decides where in the lines each column of chunks is.
template <class X, int Rows, int Cols, int Threads>
struct LineShare : Share<X, Rows, Cols, Threads> {
    const X *first;
    uint32_t step;
    int lines; // from the lane's first

    SP_DEVICE LineShare(const X *matrix, uint32_t line_step, int line_count)
        : first(kept(matrix + (this->row < line_count ? int64_t{this->row} * line_step : 0))),
          step(line_step), lines(kept(line_count - this->row))
    {
    }

    SP_DEVICE void start(Copies &copies, Factor<X, Rows, Cols> &target, int64_t position,
                         bool exists) const
    {
        const X *from = first + (exists ? position : 0);
        const int count = exists ? lines : 0;
        this->for_chunks(target, [&](int rows, X *to) {
            copies.start(to, from, uint64_t{step} * (rows * sizeof(X)), rows < count);
        });
    }
};

// Copies the right factor from B. row_of_b(k) is the row that its row k comes from, and any beyond
// the last, such as no_row, stands for zeros.
template <class X, class Shape, bool IsTurned>
struct RightShare : Share<X, Shape::depth, Shape::cols, Shape::threads> {
    const X *first;
    uint32_t row_bytes, rows;

    SP_DEVICE RightShare(const Inputs<X> &B, int64_t batch, const ResultTile &tile)
        : first(kept(B.column(batch, tile.first_col + this->column))), row_bytes(B.line_bytes),
          rows(kept(this->column < tile.cols ? B.rows : 0))
    {
    }

    template <class Stage, class RowOfB>
    SP_DEVICE void start(Copies &copies, Stage &stage, RowOfB row_of_b) const
    {
        this->for_chunks(stage.right, [&](int below, X *to) {
            const uint32_t from = row_of_b(this->row + below);
            copies.start(to, first, uint64_t{from} * row_bytes, from < rows);
        });
    }
};

// Here the rows of a chunk must follow each other in B.
template <class X, class Shape>
struct RightShare<X, Shape, true> {
    LineShare<X, Shape::cols, Shape::depth, Shape::threads> share;
    uint32_t rows;

    SP_DEVICE RightShare(const Inputs<X> &B, int64_t batch, const ResultTile &tile)
        : share(B.column(batch, tile.first_col), B.line_bytes / sizeof(X), tile.cols), rows(B.rows)
    {
    }

    template <class Stage, class RowOfB>
    SP_DEVICE void start(Copies &copies, Stage &stage, RowOfB row_of_b) const
    {
        const uint32_t from = row_of_b(share.column);
        share.start(copies, stage.turned, from, from < rows);
    }
};

// Shape has rows, cols, depth, stages, threads and resident_blocks. Results are of type T.
template <class X, class T, class Shape>
struct StagedKernel : Kernel<Shape::threads> {
    using Block = sp::Block<Shape::threads>;
    using Product = TileProduct<X, Shape::rows, Shape::cols, Shape::depth, Shape::threads>;
    using LeftShare = LineShare<X, Shape::rows, Shape::depth, Shape::threads>;
    static constexpr int resident_blocks = Shape::resident_blocks;

    struct Stage {
        typename Product::Left left;
        union {
            typename Product::Right right;
            typename Product::Turned turned; // if B is
        };
    };

    // The sums leave through shared memory, a band of rows at a time, in the order of C.
    static constexpr int run = Run<T>::size;
    static constexpr int band_rows = smaller(Shape::rows, Shape::cols > 128 ? 32 : 64);
    union Shared {
        Stage stages[Shape::stages];
        alignas(Run<T>) T by_rows[band_rows][Shape::cols + 2 * run];
        alignas(Run<T>) T by_columns[Shape::cols][band_rows + run];
    };
    static_assert(sizeof(Shared) <= SP_BLOCK_SHARED_BYTES);

    Inputs<X> B;
    Results<T> C;

    // The sum of that many products with the batch's B. fetch(copies, stage, first, right) starts
    // to fill a stage with the factors from that depth on, where `right` is a RightShare. The block
    // syncs before each fetch, from the one that fills the last stage.
    template <class Fetch>
    SP_DEVICE Product multiply(Block block, Shared &shared, int64_t batch, const ResultTile &tile,
                               int count, Fetch fetch) const
    {
        Product product(tile.cols, B.is_turned);
        if (B.is_turned) {
            add<true>(block, shared, {B, batch, tile}, count, fetch, product);
        } else {
            add<false>(block, shared, {B, batch, tile}, count, fetch, product);
        }
        return product;
    }

    // Writes the tile. correct(row, column, sums) may first change a run of sums that starts there,
    // and goes along the row or the column, as C does.
    template <class Correct>
    SP_DEVICE void finish(Block block, Shared &shared, const ResultTile &tile,
                          const Product &product, Correct correct)
    {
        C.fetch_scalars();
        SP_NO_UNROLL
        for (int top = 0; top < tile.rows; top += band_rows) {
            begin_round();
            block.sync();
            if (C.is_by_rows()) {
                product.for_sums(top, top + band_rows, [&](int row, int column, auto sum) {
                    shared.by_rows[row - top][column] = static_cast<T>(sum);
                });
            } else {
                product.for_sums(top, top + band_rows, [&](int row, int column, auto sum) {
                    shared.by_columns[column][row - top] = static_cast<T>(sum);
                });
            }
            block.sync();
            finish_band(block, shared, tile, top, correct);
        }
    }

private:
    template <bool IsTurned, class Fetch>
    static SP_DEVICE void add(Block block, Shared &shared,
                              const RightShare<X, Shape, IsTurned> &right, int count, Fetch &fetch,
                              Product &product)
    {
        constexpr int lead = Shape::stages - 1;
        Copies copies;
        int next = 0;
        SP_NO_UNROLL
        for (int link = 0; link < count + lead; ++link) {
            begin_round();
            if (link >= lead) {
                copies.template finish_all_but<lead - 1>();
                block.sync();
            }
            if (link < count) fetch(copies, shared.stages[next], link * Shape::depth, right);
            copies.close_batch();
            next = next == lead ? 0 : next + 1;
            if (link < lead) continue;
            Stage &oldest = shared.stages[next];
            if constexpr (IsTurned) {
                product.add_turned(oldest.left, oldest.turned);
            } else {
                product.add(oldest.left, oldest.right);
            }
        }
    }

    template <class Correct>
    SP_DEVICE void finish_band(Block block, const Shared &shared, const ResultTile &tile, int top,
                               Correct correct) const
    {
        static_assert(Block::size * run % Shape::cols == 0 && Block::size * run % band_rows == 0);
        // A line is a row or a column, whichever is contiguous. A lane keeps its place in the line.
        const bool by_rows = C.is_by_rows();
        const int rows = smaller(+band_rows, tile.rows - top);
        const unsigned first = block.rank * run;
        const int place = by_rows ? first % Shape::cols : first % band_rows;
        const int count = (by_rows ? tile.cols : rows) - place;
        if (count <= 0) return;
        const int lines = by_rows ? rows : tile.cols;
        const int step = by_rows ? block.size * run / Shape::cols : block.size * run / band_rows;
        const int64_t line_stride = by_rows ? C.row_stride : C.col_stride;
        const int64_t origin = C.position(tile.batch, tile.first_row + top, tile.first_col) + place;
        SP_NO_UNROLL
        for (int line = by_rows ? first / Shape::cols : first / band_rows; line < lines;
             line += step) {
            Run<T> sums = *reinterpret_cast<const Run<T> *>(
                by_rows ? &shared.by_rows[line][place] : &shared.by_columns[line][place]);
            correct(top + (by_rows ? line : place), by_rows ? place : line, sums);
            C.finish(origin + line * line_stride, sums, count);
        }
    }
};

} // namespace sp::blocks
