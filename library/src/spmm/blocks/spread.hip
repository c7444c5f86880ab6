// 16-bit CSR times a dense matrix, for an A that is full enough: it is spread into a dense matrix,
// which the matrix units multiply.
//
// That gets two things wrong. Its zeros make a NaN of an Inf or NaN in B, and 16 bits cannot hold
// the sum of duplicates, so their place gets a NaN. Either way the sum is not finite, and every
// such sum is worked out again from the row's own entries.
#include "core/context.h"
#include "parallel/checked_offsets.hpp"
#include "parallel/divisor.hpp"
#include "spmm/blocks/blocks.h"
#include "spmm/blocks/stages.hpp"
#include "spmm/blocks/tuning.hpp"

using namespace sp;
using namespace sp::blocks;
using namespace tuning::spread;

namespace {

struct SparseRows {
    CheckedOffsets offsets;
    Indices columns;
    const uint16_t *values;
    int64_t rows, cols;

    SparseRows(const sp_matrix &A)
        : offsets(sp_offsets(&A), A.rows, A.nnz), columns(sp_col_indices(&A)),
          values(static_cast<const uint16_t *>(A.values)), rows(A.rows), cols(A.cols)
    {
    }

    SP_DEVICE uint32_t column(int64_t entry) const
    {
        return columns.stored_low_half(entry) - columns.base;
    }
};

// A block builds a window in shared memory: 2^row_shift whole rows, or a piece of one long row.
struct SpreadRows : Kernel<> {
    static constexpr uint32_t not_a_number = 0x7fff; // in both types, whatever is or-ed into it
    static constexpr int per_chunk = sizeof(Chunk) / sizeof(uint16_t);
    [[maybe_unused]] static constexpr int resident_blocks = spreading_blocks;
    union Shared {
        Chunk chunks[window_values / per_chunk];
        uint32_t pairs[window_values / 2];
    };

    SparseRows A;
    uint16_t *dense;
    int stride, row_shift;
    Divisor windows_per_row;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const int64_t band = windows_per_row.divide(block.index);
        const int64_t first_row = band << row_shift;
        const auto first_col =
            static_cast<int>(block.index - band * windows_per_row) * window_values;
        const int width = smaller(+window_values, stride - first_col);
        const auto rows = static_cast<int>(smaller<int64_t>(1 << row_shift, A.rows - first_row));
        const int chunks = rows * width / per_chunk;
        const int lanes_per_row = block.size >> row_shift;
        const int row = (block.rank << row_shift) / block.size;
        const int rank = block.rank & (lanes_per_row - 1);
        const EntryRange range = row < rows ? A.offsets.of(first_row + row) : EntryRange{};
        SP_NO_UNROLL
        for (int i = block.rank; i < chunks; i += block.size) {
            shared.chunks[i] = {};
        }
        block.sync();

        if (range.is_broken && rank == 0) put(shared, row * width, not_a_number);
        const auto cols = static_cast<uint32_t>(smaller<int64_t>(width, A.cols - first_col));
        SP_NO_UNROLL
        for (int64_t first = range.begin + rank; first < range.end;
             first += entries_together * lanes_per_row) {
            uint32_t columns[entries_together];
            uint32_t values[entries_together];
            SP_UNROLL
            for (int i = 0; i < entries_together; ++i) {
                const int64_t entry = smaller(first + i * lanes_per_row, range.end - 1);
                columns[i] = A.column(entry) - first_col;
                values[i] = A.values[entry];
            }
            SP_UNROLL
            for (int i = 0; i < entries_together; ++i) {
                if (first + i * lanes_per_row < range.end && columns[i] < cols && values[i] != 0)
                    put(shared, row * width + columns[i], values[i]);
            }
        }
        block.sync();

        auto *to = reinterpret_cast<Chunk *>(dense + first_row * stride + first_col);
        SP_NO_UNROLL
        for (int i = block.rank; i < chunks; i += block.size) {
            to[i] = shared.chunks[i];
        }
    }

    static SP_DEVICE void put(Shared &shared, uint32_t place, uint32_t bits)
    {
        const uint32_t shift = place % 2 * 16;
        uint32_t *pair = &shared.pairs[place / 2];
        if (shared_or(pair, bits << shift) >> shift & 0xffff)
            shared_or(pair, not_a_number << shift);
    }
};

// A block takes one tile of C, and one part of the depth. If there are several parts, C is a batch
// of partial sums, with one member for each part of each of the product's own.
template <class X>
struct MultiplySpread : StagedKernel<X, float, Tile> {
    using Base = StagedKernel<X, float, Tile>;
    using Base::B;
    using Base::C;

    SparseRows A;
    const X *dense;
    int stride, part_depth;
    Divisor panels, tiles, parts;

    SP_DEVICE void operator()(typename Base::Block block, typename Base::Shared &shared)
    {
        const int64_t member = tiles.divide(block.index);
        const int64_t batch = parts.divide(member);
        const int64_t index = block.index - member * tiles;
        const int64_t band = panels.divide(index);
        const int64_t first_row = band * Tile::rows;
        const int64_t first_col = (index - band * panels) * Tile::cols;
        const ResultTile tile{member, first_row, first_col,
                              static_cast<int>(smaller<int64_t>(Tile::rows, C.rows - first_row)),
                              static_cast<int>(smaller<int64_t>(Tile::cols, C.cols - first_col))};
        const int begin = static_cast<int>(member - batch * parts) * part_depth;
        const int end = smaller(begin + part_depth, stride);

        const typename Base::LeftShare left(dense + first_row * stride + begin, stride, tile.rows);
        const auto fetch = [&](Copies &copies, typename Base::Stage &stage, int first,
                               const auto &right) {
            left.start(copies, stage.left, static_cast<uint32_t>(first + left.column), true);
            right.start(copies, stage, [&](int k) { return begin + first + k; });
        };
        const auto product =
            this->multiply(block, shared, batch, tile, (end - begin) / Tile::depth, fetch);

        this->finish(block, shared, tile, product, [&](int row, int column, Run<float> &sums) {
            if (is_finite(sums.of[0] + sums.of[1] + sums.of[2] + sums.of[3])) return;
            const bool by_rows = C.is_by_rows();
            SP_UNROLL
            for (int i = 0; i < sums.size; ++i) {
                const int own_row = by_rows ? row : row + i;
                const int own_col = by_rows ? column + i : column;
                if (is_finite(sums.of[i]) || own_row >= tile.rows || own_col >= tile.cols) continue;
                sums.of[i] = sum_entries(batch, first_row + own_row, first_col + own_col, begin,
                                         smaller<uint32_t>(end, B.rows));
            }
        });
    }

    static SP_DEVICE bool is_finite(float value) { return magnitude(value) <= FLT_MAX; }

    // The terms of those entries of the row whose columns are from `begin` to `end`.
    SP_DEVICE float sum_entries(int64_t batch, int64_t row, int64_t column, uint32_t begin,
                                uint32_t end) const
    {
        const X *inputs = B.column(batch, column);
        const uint64_t step = B.is_turned ? 1 : B.line_bytes / sizeof(X);
        const EntryRange range = A.offsets.of(row);
        float sum = range.is_broken ? no_value<float>() : 0;
        SP_NO_UNROLL
        for (int64_t entry = range.begin; entry < range.end; ++entry) {
            const uint32_t k = A.column(entry);
            if (k < begin || k >= end) continue;
            sum += convert<float>(X{A.values[entry]}) * convert<float>(inputs[k * step]);
        }
        return sum;
    }
};

// A lane for each run of C. The partial sums have its order, and lines of whole runs.
struct AddParts {
    Results<float> C;
    const Run<float> *partials;
    int parts;
    Divisor runs_per_line, lines;

    SP_DEVICE void operator()(int64_t i)
    {
        const int64_t all_lines = runs_per_line.divide(i);
        const int64_t batch = lines.divide(all_lines);
        const int64_t line = all_lines - batch * lines;
        const int64_t place = (i - all_lines * runs_per_line) * Run<float>::size;
        const int64_t runs = lines * runs_per_line;
        const Run<float> *first = partials + batch * (parts - 1) * runs + i;
        Run<float> sums{};
        SP_NO_UNROLL
        for (int done = 0; done < parts; done += parts_together) {
            Run<float> loaded[parts_together] = {};
            SP_UNROLL
            for (int part = 0; part < parts_together; ++part) {
                if (done + part < parts) loaded[part] = first[(done + part) * runs];
            }
            SP_UNROLL
            for (int j = 0; j < parts_together * sums.size; ++j) {
                sums.of[j % sums.size] += loaded[j / sums.size].of[j % sums.size];
            }
        }
        C.fetch_scalars();
        const bool by_rows = C.is_by_rows();
        const int64_t count = smaller<int64_t>(sums.size, (by_rows ? C.cols : C.rows) - place);
        C.finish(by_rows ? C.position(batch, line, place) : C.position(batch, place, line), sums,
                 static_cast<int>(count));
    }
};

int64_t stride_of(const sp_matrix &A)
{
    return sp_round_up(A.cols, Tile::depth);
}

bool can_spread(const sp_mm &product)
{
    const sp_matrix &A = product.A;
    return has_lanes && A.format == rocsparse_format_csr && !product.transposed &&
           sp_is_16_bit(A.value_type) && A.batch_count <= 1 && A.cols <= most_cols &&
           A.rows <= most_values / stride_of(A) && product.C.cols >= least_cols &&
           product.C.cols <= SP_MOST_PACKED_COLS;
}

// The clocks of one compute unit that spreading saves, or loses.
double saved_clocks(const sp_mm &product, int terms_per_clock)
{
    const auto batches = static_cast<double>(product.C.batch_count);
    const auto values = static_cast<double>(sp_round_up(product.A.rows, Tile::rows)) *
                        static_cast<double>(stride_of(product.A));
    const int64_t entries = product.A.nnz + entries_per_row * product.A.rows;
    const double sparse_terms =
        static_cast<double>(entries) * static_cast<double>(product.C.cols) * batches;
    const double dense_terms =
        values * static_cast<double>(sp_round_up(product.C.cols, Tile::cols)) * batches;
    return sparse_terms / sparse_terms_per_clock - dense_terms / terms_per_clock -
           values / values_per_clock;
}

rocsparse_status spread(sp_call *call, const sp_matrix &A, uint16_t *dense)
{
    const auto stride = static_cast<int>(stride_of(A));
    int row_shift = 0;
    while (2 << row_shift <= smaller(window_values / stride, +SpreadRows::Block::size)) {
        ++row_shift;
    }
    const int64_t windows_per_row = sp_divide_up(stride, window_values);
    return launch(call, sp_divide_up(A.rows, 1 << row_shift) * windows_per_row,
                  SpreadRows{{}, A, dense, stride, row_shift, windows_per_row});
}

template <class X>
rocsparse_status multiply(sp_call *call, const sp_mm &product, const uint16_t *dense)
{
    const sp_strided &C = product.C;
    const auto stride = static_cast<int>(stride_of(product.A));
    const int64_t panels = sp_divide_up(C.cols, Tile::cols);
    const int64_t tiles = sp_divide_up(C.rows, Tile::rows) * panels;
    // Too few tiles to fill the device are cut along the depth.
    const int64_t wanted_parts = larger<int64_t>(1, Tile::resident_blocks * sp_compute_units(call) /
                                                        (tiles * C.batch_count));
    const auto part_depth = static_cast<int>(sp_round_up(
        larger<int64_t>(least_part_depth, sp_divide_up(stride, wanted_parts)), Tile::depth));
    const int64_t parts = sp_divide_up(stride, part_depth);
    const auto multiply_into = [&](const Results<float> &results) {
        return launch(call, tiles * parts * C.batch_count,
                      MultiplySpread<X>{{{}, product.B, results},
                                        product.A,
                                        reinterpret_cast<const X *>(dense),
                                        stride,
                                        part_depth,
                                        panels,
                                        tiles,
                                        parts});
    };
    const Results<float> results(C, product.alpha, product.beta);
    if (parts == 1) return multiply_into(results);

    const bool by_rows = C.col_stride == 1;
    sp_strided lines = by_rows ? C : sp_strided_transposed(C);
    lines.batch_count *= parts;
    sp_strided partials;
    TRY(sp_padded_twin(call, &lines, rocsparse_datatype_f32_r, &partials));
    TRY(multiply_into(
        {by_rows ? partials : sp_strided_transposed(partials), sp_constant(1), sp_constant(0)}));
    const int64_t runs_per_line = partials.row_stride / Run<float>::size;
    return for_each(call, C.batch_count * lines.rows * runs_per_line,
                    AddParts{results, static_cast<const Run<float> *>(partials.values),
                             static_cast<int>(parts), runs_per_line, lines.rows});
}

} // namespace

size_t sp_spread_size(const sp_mm *product)
{
    if (!can_spread(*product) || saved_clocks(*product, most_terms_per_clock) <= 0) return 0;
    return sp_scratch_size(product->A.rows * stride_of(product->A), sizeof(uint16_t));
}

bool sp_suits_spread_mm(const sp_call *call, const sp_mm *product)
{
    if (sp_spread_size(product) == 0) return false;
    const bool is_half = product->A.value_type == rocsparse_datatype_f16_r;
    const platform::UnitSpeed speed = platform::unit_speed(
        call->context->device, is_half ? unit_input<Half> : unit_input<Bfloat16>);
    const int64_t launches = extra_launches * speed.clocks_per_launch * sp_compute_units(call);
    return speed.terms_per_clock > 0 &&
           saved_clocks(*product, speed.terms_per_clock) > static_cast<double>(launches);
}

rocsparse_status sp_spread_mm([[maybe_unused]] sp_call *call, [[maybe_unused]] sp_mm product)
{
    if constexpr (has_lanes) {
        if (!is_turned(product.B)) TRY(sp_pack(call, &product.B));
        auto *dense = scratch_for<uint16_t>(call, product.A.rows * stride_of(product.A));
        if (!dense) return rocsparse_status_memory_error;
        TRY(spread(call, product.A, dense));
        return product.A.value_type == rocsparse_datatype_f16_r
                   ? multiply<Half>(call, product, dense)
                   : multiply<Bfloat16>(call, product, dense);
    }
    return rocsparse_status_internal_error;
}
