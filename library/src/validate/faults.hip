// Indices are read as stored, base and all, so that not even an extreme one overflows.
#include "validate/faults.h"

#include "parallel/for_each_entry.hpp"

using namespace sp;

namespace {

constexpr int64_t place_mask = (int64_t{1} << SP_PLACE_BITS) - 1;

SP_DEVICE void report(sp_search search, sp_fault fault, int64_t place)
{
    if (search.ignored >> fault & 1) return;
    const int64_t rank = int64_t{fault} << SP_PLACE_BITS | (~place & place_mask);
    if (load_relaxed(search.worst) < rank) atomic_max(search.worst, rank);
}

Indices as_stored(sp_indices indices)
{
    return sp_indices_of(indices.data, indices.type, 0);
}

struct Judge {
    Indices row_indices, columns;
    int64_t rows, cols;
    sp_properties properties;
    sp_search search;

    SP_DEVICE bool is_valid(int64_t index, int64_t size) const
    {
        return index >= properties.base && index - properties.base < size;
    }

    SP_DEVICE void judge_position(int64_t slot, int64_t row, int64_t stored_column) const
    {
        if (!is_valid(stored_column, cols)) return report(search, SP_BAD_INDEX, slot);
        if (properties.type == rocsparse_matrix_type_general) return;
        const int64_t column = stored_column - properties.base;
        if (properties.fill == rocsparse_fill_mode_lower ? column > row : column < row) {
            report(search, SP_OUTSIDE_TRIANGLE, slot);
        }
    }

    SP_DEVICE void judge_order(int64_t slot, int64_t before, int64_t index,
                               sp_fault descent = SP_OUT_OF_ORDER) const
    {
        if (before == index) report(search, SP_DUPLICATE, slot);
        if (before > index && properties.storage == rocsparse_storage_mode_sorted) {
            report(search, descent, slot);
        }
    }
};

struct JudgeCsr : Judge {
    SP_DEVICE void operator()(int64_t row, int64_t entry, int64_t rank) const
    {
        judge_position(entry, row, columns[entry]);
        if (rank > 0) judge_order(entry, columns[entry - 1], columns[entry]);
    }
};

struct JudgeCoo : Judge {
    int stride;

    SP_DEVICE void operator()(int64_t entry) const
    {
        const int64_t at = entry * stride;
        const int64_t row = row_indices[at];
        if (!is_valid(row, rows)) return report(search, SP_BAD_ROW, entry);
        judge_position(entry, row - properties.base, columns[at]);
        if (entry == 0) return;
        if (row_indices[at - stride] == row) {
            return judge_order(entry, columns[at - stride], columns[at]);
        }
        judge_order(entry, row_indices[at - stride], row, SP_ROW_OUT_OF_ORDER);
    }
};

// ELL is one slice. In a sorted row, padding comes last.
struct JudgeSlices : Judge {
    int64_t height;

    SP_DEVICE void operator()(int64_t slot) const { (*this)(0, slot, slot); }
    SP_DEVICE void operator()(int64_t slice, int64_t slot, int64_t rank) const
    {
        if (columns[slot] == -1) return;
        const int64_t row = slice * height + rank % height;
        if (row >= rows) return report(search, SP_BAD_ROW, slot);
        judge_position(slot, row, columns[slot]);
        if (rank < height) return;
        const int64_t before = columns[slot - height];
        judge_order(slot, before < 0 ? INT64_MAX : before, columns[slot]);
    }
};

// The pattern of blocked ELL. In a sorted row, empty slots come last.
struct JudgeBlockedEll : Judge {
    int64_t width;

    SP_DEVICE void operator()(int64_t slot) const
    {
        // One far below the base is no empty slot, since a reader's arithmetic might overflow.
        if (columns[slot] < properties.base && columns[slot] >= INT32_MIN) return;
        judge_position(slot, slot / width, columns[slot]);
        if (slot % width == 0) return;
        const int64_t before = columns[slot - 1];
        judge_order(slot, before < properties.base ? INT64_MAX : before, columns[slot]);
    }
};

// Which column index each value belongs to.
struct SlotsOfValues {
    Indices columns;
    int64_t area, stride;
    int64_t width, side; // of blocked ELL, and else 0
    int64_t least_column;

    SlotsOfValues(const sp_matrix &A)
        : columns(as_stored(sp_col_indices(&A))),
          area(sp_has_blocks(&A) ? A.block_rows * A.block_cols : 1), stride(sp_index_stride(&A)),
          width(A.format == rocsparse_format_bell ? A.width : 0), side(A.block_rows),
          least_column(width > 0 ? A.properties.base : 0)
    {
    }

    // Or -1, for padding.
    SP_DEVICE int64_t operator[](int64_t position) const
    {
        int64_t slot = position / area;
        if (width > 0) {
            const int64_t rank = position % width / side;
            if (rank >= width / side) return -1;
            slot = position / width / side * (width / side) + rank;
        }
        return columns[slot * stride] < least_column ? -1 : slot;
    }
};

// Judges the real and imaginary parts by their bits: an infinity's are all of the exponent.
template <class Bits>
struct JudgeParts {
    const Bits *parts;
    Bits infinity;
    SlotsOfValues slots;
    int64_t parts_per_value;
    sp_search search;

    SP_DEVICE void operator()(int64_t i) const
    {
        const auto magnitude = static_cast<Bits>(static_cast<Bits>(parts[i] << 1) >> 1);
        if (magnitude < infinity) return;
        const int64_t slot = slots[i / parts_per_value];
        if (slot >= 0) report(search, magnitude == infinity ? SP_INFINITE : SP_NOT_A_NUMBER, slot);
    }
};

} // namespace

rocsparse_status sp_read_finding(sp_call *call, sp_search search, sp_finding *finding)
{
    int64_t rank = 0;
    TRY(sp_read_back(call, &rank, search.worst, sizeof rank));
    *finding = {static_cast<sp_fault>(rank >> SP_PLACE_BITS), ~rank & place_mask};
    return rocsparse_status_success;
}

rocsparse_status sp_find_offset_faults(sp_call *call, const sp_matrix *A, int64_t *moved,
                                       sp_search search)
{
    const Indices stored = as_stored(sp_offsets(A));
    const int64_t unit = A->format == rocsparse_format_sell ? A->slice_height : 1;
    const int64_t base = A->properties.base;
    return for_each(call, sp_line_count(A) + 1, [=] SP_LAMBDA(int64_t row) {
        const int64_t first = stored[0];
        const int64_t before = stored[larger<int64_t>(row - 1, 0)];
        if (first < 0 || before < 0 || stored[row] < before || (stored[row] - before) % unit != 0) {
            report(search, SP_BAD_OFFSET, row);
        } else if (moved) {
            moved[row] = smaller<int64_t>(stored[row] - first, INT64_MAX - 1) + base;
        }
    });
}

rocsparse_status sp_find_index_faults(sp_call *call, const sp_matrix *A, sp_search search)
{
    const Judge judge{as_stored(sp_row_indices(A)),
                      as_stored(sp_col_indices(A)),
                      A->rows,
                      A->cols,
                      A->properties,
                      search};
    switch (A->format) {
    case rocsparse_format_csr:
        return for_each_entry(call, {sp_offsets(A), A->rows, 1}, static_cast<double>(A->nnz),
                              JudgeCsr{judge});
    case rocsparse_format_sell:
        return for_each_entry(call, {sp_offsets(A), sp_line_count(A), 1},
                              static_cast<double>(A->slots), JudgeSlices{judge, A->slice_height});
    case rocsparse_format_ell: return for_each(call, A->nnz, JudgeSlices{judge, A->rows});
    case rocsparse_format_bell: return for_each(call, A->nnz, JudgeBlockedEll{judge, A->width});
    default: return for_each(call, A->nnz, JudgeCoo{judge, sp_index_stride(A)});
    }
}

rocsparse_status sp_find_value_faults(sp_call *call, const sp_matrix *A, sp_search search)
{
    const int64_t parts = sp_is_complex(A->value_type) ? 2 : 1;
    const auto judge = [&](auto infinity) {
        using Bits = decltype(infinity);
        return for_each(
            call, sp_value_count(A) * parts,
            JudgeParts<Bits>{static_cast<const Bits *>(A->values), infinity, *A, parts, search});
    };
    switch (A->value_type) {
    case rocsparse_datatype_f16_r: return judge(uint16_t{0x7c00});
    case rocsparse_datatype_bf16_r: return judge(uint16_t{0x7f80});
    case rocsparse_datatype_f32_r:
    case rocsparse_datatype_f32_c: return judge(uint32_t{0x7f800000});
    case rocsparse_datatype_f64_r:
    case rocsparse_datatype_f64_c: return judge(uint64_t{0x7ff} << 52);
    default: return rocsparse_status_success;
    }
}

rocsparse_status sp_find_masked_faults(sp_call *call, const sp_matrix *A, int64_t count,
                                       const rocsparse_int *mask, const rocsparse_int *ends,
                                       sp_search search)
{
    const Indices starts(sp_offsets(A));
    const Indices columns(sp_col_indices(A));
    const int64_t base = A->properties.base;
    const int64_t rows = A->rows;
    const int64_t cols = A->cols;
    const int64_t nnz = A->nnz;
    return for_each(call, count, [=] SP_LAMBDA(int64_t i) {
        const int64_t row = mask ? mask[i] - base : i;
        if (row < 0 || row >= rows) return report(search, SP_BAD_ROW, i);
        const int64_t end = ends[row] - base;
        if (starts[row] < 0 || starts[row] > end || end > nnz) {
            return report(search, SP_BAD_OFFSET, row);
        }
        for (int64_t entry = starts[row]; entry < end; ++entry) {
            if (columns[entry] < 0 || columns[entry] >= cols) report(search, SP_BAD_INDEX, row);
        }
    });
}
