// Between CSR and GEBSR on a CPU, a row of blocks at a time. On the way to blocks, the rows of one
// row of blocks are merged. That takes tidy rows, and anything else is left to to_blocks.hip.
#include "convert/blocks.h"
#include "convert/bits.hpp"
#include "convert/block_shape.hpp"
#include "parallel/alarm.hpp"
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/narrow.hpp"

#include <algorithm>

using namespace sp;

namespace {

// Short rows cannot afford a call of memcmp.
template <class Index>
bool are_equal(const Index *one, const Index *other, int64_t count)
{
    Index differences = 0;
    for (int64_t i = 0; i < count; ++i) {
        differences |= one[i] ^ other[i];
    }
    return differences == 0;
}

template <class Index>
struct MergeRows {
    CsrPattern<Index> A;
    BlockShape shape;
    int64_t rows, cols;

    RowRange rows_of(RowRange lines) const
    {
        return {smaller(lines.first * shape.rows, rows), smaller(lines.end * shape.rows, rows)};
    }

    // Calls visit(rank, block column) for each block, perhaps repeatedly. Returns their number.
    template <class Visit>
    int64_t for_blocks(int64_t line, Visit visit) const
    {
        RowSpan spans[SP_MOST_MERGED_ROWS];
        const int count = distinct_rows(line, spans);
        int64_t blocks = 0;
        if (count == 1) {
            Index before = -1;
            for (int64_t i = spans[0].begin; i < spans[0].begin + spans[0].length; ++i) {
                const Index column = shape.cols.divide(A.column(i));
                blocks += std::exchange(before, column) != column ? 1 : 0;
                visit(blocks - 1, column);
            }
            return blocks;
        }
        for (int64_t right = 0;; ++blocks) {
            int64_t least = INT64_MAX;
            for (RowSpan *span = spans; span < spans + count; ++span) {
                for (; span->length > 0 && A.column(span->begin) < right; --span->length) {
                    ++span->begin;
                }
                if (span->length > 0) least = smaller<int64_t>(least, A.column(span->begin));
            }
            if (least == INT64_MAX) return blocks;
            const Index column = shape.cols.divide(static_cast<Index>(least));
            visit(blocks, column);
            right = (column + int64_t{1}) * shape.cols;
        }
    }

    // Leaves out each row that has the columns of the one before, as most do in whole blocks.
    int distinct_rows(int64_t line, RowSpan *spans) const
    {
        const RowRange own = rows_of({line, line + 1});
        if (A.rows.begin(own.first) == A.rows.begin(own.end)) return 0;
        int count = 0;
        for (int64_t row = own.first; row < own.end; ++row) {
            const RowSpan span = A.rows[row];
            const Index *columns = A.columns + span.begin;
            const bool repeats =
                count > 0 && span.length == spans[count - 1].length &&
                are_equal(columns, A.columns + spans[count - 1].begin, span.length);
            if (span.length > 0 && !repeats) spans[count++] = span;
        }
        return count;
    }

    // Writes a row of blocks, unless it has another number of them than B has room for.
    template <class T>
    bool fill(int64_t line, const T *values, const CsrPattern<Index> &B, T *block_values) const
    {
        const RowSpan room = B.rows[line];
        if (!B.rows.holds(room)) return false;
        const auto list = [&](int64_t rank, Index column) {
            if (rank < room.length) B.set_column(room.begin + rank, column);
        };
        if (for_blocks(line, list) != room.length) return false;
        if (room.length == 0) return true;

        const RowRange own = rows_of({line, line + 1});
        const int64_t area = shape.area();
        const int64_t col_step = shape.is_by_row ? 1 : shape.rows.value;
        int64_t entry = A.rows.begin(own.first);
        const bool is_full = A.rows.begin(own.end) - entry == room.length * area;
        if (!is_full) std::fill_n(block_values + room.begin * area, room.length * area, T{});
        for (int64_t row = own.first; row < own.end; ++row) {
            T *to = block_values + shape.position(room.begin, row - own.first, 0);
            const int64_t end = A.rows.begin(row + 1);
            for (int64_t block = room.begin; entry < end; ++block, to += area) {
                const int64_t left = B.column(block) * shape.cols;
                for (; entry < end && A.column(entry) < left + shape.cols; ++entry) {
                    to[(A.column(entry) - left) * col_step] = values[entry];
                }
            }
        }
        return true;
    }
};

// In one function, since short rows cannot afford calls.
template <class Index, class Take>
__attribute__((flatten, noinline)) bool take_lines(const MergeRows<Index> merge, RowRange lines,
                                                   const Take take)
{
    for (int64_t line = lines.first; line < lines.end; ++line) {
        if (!take(merge, line)) return false;
    }
    return true;
}

// Calls take(merge, line) for each row of blocks. Sets *is_done unless that fails for one. Blocks.
template <class Index, class Take>
rocsparse_status merge_lines(sp_call *call, const sp_matrix &A, const sp_matrix &B, bool *is_done,
                             Take take)
{
    auto *is_left = scratch_for<int32_t>(call, 1);
    if (!is_left) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(is_left, 0, sizeof *is_left, call->stream));
    const MergeRows<Index> merge{{A, true}, B, A.rows, A.cols};
    const WholeRows parts(sp_extent_of(&A), static_cast<double>(A.nnz + A.rows));
    TRY(parts.run(call, [=, all = B.rows](int64_t /*part*/, RowRange rows) {
        const auto line_at = [&](int64_t row) {
            return row == merge.rows ? all : sp_divide_up(row, merge.shape.rows);
        };
        const RowRange lines{line_at(rows.first), line_at(rows.end)};
        bool is_tidy = false;
        with_vectors([&](auto /*widest*/) {
            is_tidy = are_tidy(merge.A, merge.cols, merge.rows_of(lines));
        });
        if (!is_tidy || !take_lines(merge, lines, take)) store_relaxed(is_left, 1);
    }));
    int32_t found = 0;
    TRY(sp_read_back(call, &found, is_left, sizeof found));
    *is_done = found == 0;
    return rocsparse_status_success;
}

// A block outside the matrix gives spoilt entries in the column -1.
template <class T, class Array>
struct Expand {
    CheckedOffsets block_offsets;
    Indices offsets;
    Array block_columns, columns;
    const T *block_values;
    T *values;
    BlockShape shape;
    int64_t cols; // of blocks
    Alarm alarm;
    EntryRange all = {};

    // `Cols` is that of a block, or 0 for any number.
    template <int Cols>
    __attribute__((noinline)) static void take(const Expand own, RowRange lines)
    {
        for (int64_t line = lines.first; line < lines.end; ++line) {
            const EntryRange blocks =
                own.all.part(own.block_offsets[line], own.block_offsets[line + 1]);
            if (blocks.is_broken) own.alarm.raise();
            int64_t entry = blocks.begin * own.shape.area();
            for (int64_t i = 0; i < own.shape.rows; ++i) {
                own.offsets.set(line * own.shape.rows + i,
                                blocks.is_broken ? -1 - own.offsets.base : entry);
                if (blocks.begin < blocks.end) entry = own.expand_row<Cols>(blocks, i, entry);
            }
        }
    }

    // Writes row i of the blocks from that entry on, and returns the next.
    template <int Cols>
    int64_t expand_row(EntryRange blocks, int64_t i, int64_t entry) const
    {
        using Index = typename Array::Index;
        const int64_t width = Cols ? Cols : shape.cols.value;
        const int64_t col_step = shape.is_by_row ? 1 : shape.rows.value;
        const int64_t area = shape.area();
        const T *from = block_values + shape.position(blocks.begin, i, 0);
        for (int64_t block = blocks.begin; block < blocks.end;
             ++block, entry += width, from += area) {
            const Index column = block_columns[static_cast<Index>(block)];
            if (__builtin_expect(!is_inside(column, cols), 0)) {
                spoil(entry);
            } else if constexpr (Cols > 0) { // stored by rows
                if (values) std::memcpy(values + entry, from, Cols * sizeof(T));
                for (int j = 0; j < Cols; ++j) {
                    columns.data[entry + j] = column * Cols + j + columns.base;
                }
            } else {
                for (int64_t j = 0; j < width; ++j) {
                    columns.set(static_cast<Index>(entry + j),
                                static_cast<Index>(column * width + j));
                    if (values) values[entry + j] = from[j * col_step];
                }
            }
        }
        return entry;
    }

    void spoil(int64_t first) const
    {
        for (int64_t entry = first; entry < first + shape.cols; ++entry) {
            columns.set(static_cast<typename Array::Index>(entry), -1);
            if (values) values[entry] = spoilt<T>();
        }
        alarm.raise();
    }

    void operator()(int64_t part, RowRange lines) const
    {
        Expand own = *this;
        own.all = block_offsets.of_all();
        if (part == 0) {
            offsets.set(block_offsets.rows * shape.rows,
                        own.all.is_broken ? -1 - offsets.base : own.all.end * shape.area());
            if (block_offsets.have_fault(0, 0, 1)) alarm.raise();
        }
        if constexpr (std::is_same_v<Array, NarrowIndices> && sizeof(T) >= 4) {
            const int64_t width = shape.is_by_row || !values ? shape.cols.value : 0;
            if (width == 2) return take<2>(own, lines);
            if (width == 3) return take<3>(own, lines);
            if (width == 4) return take<4>(own, lines);
        }
        take<0>(own, lines);
    }
};

} // namespace

rocsparse_status sp_count_blocks_on_cpu(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                        int64_t *counts, bool *is_done)
{
    return with_index_type(A->index_type, [&](auto index) {
        return merge_lines<decltype(index)>(
            call, *A, *B, is_done, [=](const auto &merge, int64_t line) {
                counts[line] = merge.for_blocks(line, [](int64_t /*rank*/, int64_t /*column*/) {});
                return true;
            });
    });
}

rocsparse_status sp_fill_blocks_on_cpu(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                       bool *is_done)
{
    return with_index_type(A->index_type, [&](auto index) {
        return with_value_size(A->value_type, [&](auto value) {
            using T = decltype(value);
            const auto *from = static_cast<const T *>(A->values);
            auto *to = static_cast<T *>(B->values);
            const CsrPattern<decltype(index)> blocks(*B, true);
            return merge_lines<decltype(index)>(
                call, *A, *B, is_done, [=](const auto &merge, int64_t line) {
                    return merge.fill(line, from, CsrPattern(blocks), to);
                });
        });
    });
}

rocsparse_status sp_expand_blocks_on_cpu(sp_call *call, const sp_matrix *B, const sp_matrix *A,
                                         double guess)
{
    const BlockShape shape(*B);
    sp_extent extent = sp_extent_of(B);
    extent.room = smaller(extent.room, SP_ANY_ROOM / shape.area());
    const WholeRows lines(extent, B->nnz > 0 ? static_cast<double>(sp_value_count(B)) : guess);
    return with_value_size(B->value_type, [&](auto value) {
        using T = decltype(value);
        const auto expand = [&](auto block_columns) {
            return lines.run(call, Expand<T, decltype(block_columns)>{
                                       lines.offsets, sp_offsets(A), block_columns,
                                       sp_col_indices(A), static_cast<const T *>(B->values),
                                       B->values ? static_cast<T *>(A->values) : nullptr, shape,
                                       B->cols, call});
        };
        return is_narrow(*A) && is_narrow(*B) ? expand(NarrowIndices(sp_col_indices(B)))
                                              : expand(AnyIndices(sp_col_indices(B)));
    });
}
