// Dense to blocked ELL. One pass marks the blocks that have a nonzero, and the marks of each row of
// blocks give its width and its columns. Then each value is fetched from the dense matrix.
#include "convert/bits.hpp"
#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/divisor.hpp"

using namespace sp;

namespace {

// Reads in the order of memory. A line is a row or a column, whichever is contiguous.
template <class T>
struct MarkBlocks : Kernel<> {
    static constexpr int batch = tuning::dense_to_bell::batch;
    static constexpr int items = batch * threads;

    const T *values;
    int64_t count, ld;
    Divisor length, side;
    IsNonzero test;
    uint8_t *marks;
    int64_t line_step, place_step; // among the marks

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first = block.index * items;
        const int64_t first_line = length.divide(first);
        const int64_t skipped = first - first_line * length;
        const auto own = static_cast<int>(smaller<int64_t>(items, count - first));
        for (int start = block.rank; start < own; start += batch * block.size) {
            T loaded[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t item = skipped + smaller(start + i * block.size, own - 1);
                const int64_t lines = length.divide(item);
                loaded[i] = values[(first_line + lines) * ld + item - lines * length];
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (!test.keeps(loaded[i])) continue;
                const int64_t item = skipped + smaller(start + i * block.size, own - 1);
                const int64_t lines = length.divide(item);
                marks[side.divide(first_line + lines) * line_step +
                      side.divide(item - lines * length) * place_step] = 1;
            }
        }
    }
};

// A group counts the marks of a row of blocks. Given columns, it lists as many as there is room
// for.
struct ListBlocks : Kernel<> {
    static constexpr int rows_per_block = threads / SP_GROUP_LANES;

    const uint8_t *marks;
    int64_t rows, cols, width;
    Indices columns;
    int64_t *widest;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(rows, (block.index + 1) * rows_per_block);
        for (int64_t row = block.index * rows_per_block + Group<>().index; row < end;
             row += block.groups) {
            begin_round();
            list(row);
        }
    }

    SP_DEVICE void list(int64_t row) const
    {
        const Group<> group;
        int64_t count = 0;
        for (int64_t first = 0; first < cols; first += group.size) {
            begin_round();
            const int64_t column = first + group.rank;
            const bool is_marked = column < cols && marks[row * cols + column] != 0;
            const uint32_t votes = group.ballot(is_marked);
            const int64_t slot = count + group.count_before(votes);
            if (is_marked && slot < width) columns.set(row * width + slot, column);
            count += count_bits(votes);
        }
        for (int64_t slot = count + group.rank; slot < width; slot += group.size) {
            columns.set(row * width + slot, -1);
        }
        if (group.rank == 0 && count > load_relaxed(widest)) atomic_max(widest, count);
    }
};

// From a column-major matrix, neighbouring lanes take neighbouring rows, and each a run of values
// that fills the sectors which it writes.
template <class T>
struct FetchValues {
    static constexpr int run = tuning::dense_to_bell::run;

    DenseArray<T> dense;
    EntryArrays<T> ell;
    Divisor side, width, rows;
    int64_t slots; // of a row

    SP_DEVICE void operator()(int64_t i) const
    {
        if (dense.col_step == 1) {
            const int64_t row = width.divide(i);
            ell.values[i] = fetch(row, i - row * width);
            return;
        }
        const int64_t runs_before = rows.divide(i);
        const int64_t row = i - runs_before * rows;
        const int64_t first = runs_before * run;
        T fetched[run];
        SP_UNROLL
        for (int j = 0; j < run; ++j) {
            fetched[j] = fetch(row, first + j);
        }
        SP_UNROLL
        for (int j = 0; j < run; ++j) {
            if (first + j < width) ell.values[row * width + first + j] = fetched[j];
        }
    }

    SP_DEVICE T fetch(int64_t row, int64_t place) const
    {
        const int64_t slot = side.divide(place);
        if (slot >= slots) return T{};
        const int64_t block_column = ell.columns[side.divide(row) * slots + slot];
        const int64_t column = (block_column - slot) * side + place;
        return block_column >= 0 && column < dense.cols ? dense.at(row, column) : T{};
    }
};

rocsparse_status mark_blocks(sp_call *call, const sp_dense_matrix &D, int64_t side, uint8_t *marks)
{
    const bool is_by_row = D.order == rocsparse_order_row;
    const int64_t across = sp_divide_up(D.cols, side);
    TRY_HIP(call, hipMemsetAsync(marks, 0, sp_divide_up(D.rows, side) * across, call->stream));
    return with_value_size(D.value_type, [&](auto value) {
        using T = decltype(value);
        using Mark = MarkBlocks<T>;
        return launch(call, sp_divide_up(D.rows * D.cols, Mark::items),
                      Mark{{},
                           static_cast<const T *>(D.values),
                           D.rows * D.cols,
                           D.ld,
                           is_by_row ? D.cols : D.rows,
                           side,
                           {magnitude_bits(D.value_type)},
                           marks,
                           is_by_row ? across : 1,
                           is_by_row ? 1 : across});
    });
}

int64_t count_marks(const sp_dense_matrix &D, const sp_matrix &E)
{
    return sp_divide_up(D.rows, E.block_rows) * sp_divide_up(D.cols, E.block_cols);
}

} // namespace

size_t sp_dense_to_bell_size(const sp_dense_matrix *D, const sp_matrix *E)
{
    return sp_scratch_size(1, sizeof(int64_t)) + sp_scratch_size(count_marks(*D, *E), 1);
}

rocsparse_status sp_list_dense_blocks(sp_call *call, const sp_dense_matrix *D, const sp_matrix *E,
                                      int64_t *most_blocks)
{
    auto *widest = scratch_for<int64_t>(call, 1);
    auto *marks = scratch_for<uint8_t>(call, count_marks(*D, *E));
    if (!widest || !marks) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(widest, 0, sizeof *widest, call->stream));
    TRY(mark_blocks(call, *D, E->block_rows, marks));
    const int64_t rows = sp_divide_up(D->rows, E->block_rows);
    TRY(launch(call, sp_divide_up(rows, ListBlocks::rows_per_block),
               ListBlocks{{},
                          marks,
                          rows,
                          sp_divide_up(D->cols, E->block_cols),
                          sp_pattern_of_blocks(E).width,
                          sp_col_indices(E),
                          widest}));
    return sp_read_back(call, most_blocks, widest, sizeof *widest);
}

rocsparse_status sp_fetch_dense_blocks(sp_call *call, const sp_dense_matrix *D, const sp_matrix *E)
{
    const int64_t rows = D->rows;
    return with_value_size(D->value_type, [&](auto value) {
        using Fetch = FetchValues<decltype(value)>;
        const Fetch fetch{*D, *E, E->block_rows, E->width, rows, sp_pattern_of_blocks(E).width};
        const int64_t run = fetch.dense.col_step == 1 ? 1 : Fetch::run;
        return for_each(call, rows * sp_divide_up(E->width, run), fetch);
    });
}
