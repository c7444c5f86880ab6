#include "convert/ell.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/filter_pieces.hpp"
#include "parallel/pattern.hpp"

using namespace sp;

namespace {

// The columns of plain ELL are a column-major array.
template <class T>
struct EllEntries {
    EntryArrays<T> ell, csr;
    int64_t rows, cols;

    SP_DEVICE void prepare() const {}
    SP_DEVICE int64_t value(int64_t row, int64_t slot) const
    {
        return ell.columns[slot * rows + row];
    }
    SP_DEVICE bool keeps(int64_t column) const { return is_inside(column, cols); }
    SP_DEVICE void store(int64_t position, int64_t row, int64_t slot, int64_t column) const
    {
        csr.set(position, column, ell.value(slot * rows + row));
    }
};

// The other formats: a lane walks along each row, or its whole group along a long one. Its
// fill must follow its count at once.
template <class T>
struct FilterRows : Kernel<> {
    static constexpr int longest_for_a_lane = tuning::from_padded::longest_for_a_lane;

    Pattern pattern;
    EntryArrays<T> from, csr;
    int64_t rows, cols;
    Indices offsets; // or the counts
    bool fills;
    int64_t least_column, column_limit; // beyond these a slot is not even padding
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        for (int i = block.rank; i < threads; i += block.size) {
            const int64_t row = block.index * threads + i;
            const bool is_long =
                row < rows && pattern.length(pattern.span(row)) > longest_for_a_lane;
            if (row < rows && !is_long) walk(Group<1>(), row);
            for (uint32_t owners = group.ballot(is_long); owners; owners &= owners - 1) {
                begin_round();
                walk(group, row - group.rank + lowest_bit(owners));
            }
        }
    }

    template <class Lanes>
    SP_DEVICE void walk(Lanes lanes, int64_t row) const
    {
        const Span span = pattern.span(row);
        const uint32_t length = pattern.length(span);
        int64_t position = fills ? offsets[row] : 0;
        for (uint32_t first = 0; first < length; first += lanes.size) {
            const Place place = place_of(row, span, smaller(first + lanes.rank, length - 1));
            const bool keeps = first + lanes.rank < length && is_inside(place.column, cols);
            if (place.column < least_column || place.column >= column_limit) alarm.raise();
            const uint32_t votes = lanes.size > 1 ? lanes.ballot(keeps) : uint32_t{keeps};
            if (keeps && fills) {
                csr.set(position + lanes.count_before(votes), place.column,
                        from.value(place.position));
            }
            position += count_bits(votes);
        }
        if (!fills && lanes.rank == 0) offsets.set(row, position);
    }

    SP_DEVICE Place place_of(int64_t row, const Span &span, uint32_t i) const
    {
        if (pattern.has_blocks) return pattern.in_blocks(row, span, i);
        const int64_t slot = span.first + i * span.step;
        return {row, from.columns[slot], slot};
    }
};

rocsparse_status filter_ell(sp_call *call, sp_filter_stage stage, const sp_matrix &E,
                            const sp_matrix &C, const Spoiler &if_miscounted)
{
    const int64_t width = E.cols > 0 ? E.width : 0;
    const auto slots = sp_column_major(E.value_type, E.rows, width, nullptr, E.rows);
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, &slots, nullptr, &pieces));
    return with_value_size(E.value_type, [&](auto value) {
        return filter(call, stage, pieces, EllEntries<decltype(value)>{E, C, E.rows, E.cols},
                      sp_filter_result(stage, &C), if_miscounted);
    });
}

} // namespace

rocsparse_status sp_fill_starts_of_rows(sp_call *call, const sp_matrix *E, const sp_matrix *C)
{
    return filter_ell(call, SP_FILL, *E, *C, {});
}

rocsparse_status sp_filter_padded(sp_call *call, sp_filter_stage stage, const sp_matrix *A,
                                  const sp_matrix *C)
{
    if (A->format == rocsparse_format_ell) return filter_ell(call, stage, *A, *C, *C);
    const sp_indices offsets = sp_filter_result(stage, C);
    return with_value_size(A->value_type, [&](auto value) {
        using T = decltype(value);
        const int64_t side = larger<int64_t>(A->block_cols, 1);
        const int64_t least = A->format == rocsparse_format_bsr ? 0 : INT64_MIN;
        const int64_t limit = sp_divide_up(sp_scalar_cols(A), side) * side;
        return launch(
            call, sp_divide_up(C->rows, FilterRows<T>::threads),
            FilterRows<T>{
                {}, *A, *A, *C, C->rows, C->cols, offsets, stage == SP_FILL, least, limit, call});
    });
}
