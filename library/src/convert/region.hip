#include "convert/region.h"

#include "convert/coo.h"
#include "convert/entries.hpp"
#include "parallel/filter_rows.hpp"
#include "parallel/sort.h"

using namespace sp;

namespace {

struct ColumnsInRegion {
    Indices rows, columns;
    sp_region region;

    ColumnsInRegion(const sp_region_filter &filter)
        : rows(filter.rows), columns(sp_col_indices(&filter.A)), region(filter.region)
    {
    }

    SP_DEVICE void prepare() const {}
    // The column, or -1 outside the region.
    SP_DEVICE int64_t value(int64_t entry) const
    {
        const int64_t column = columns[entry];
        const int64_t diagonal = column - rows[entry];
        return diagonal >= region.lowest && diagonal <= region.highest ? column : -1;
    }
    SP_DEVICE bool keeps(int64_t column) const { return is_inside(column, region.cols); }
};

template <class T>
struct EntriesInRegion : ColumnsInRegion {
    EntryArrays<T> from, to;

    SP_DEVICE T rest(int64_t entry) const { return from.value(entry); }
    SP_DEVICE void store(int64_t position, int64_t column, T value) const
    {
        to.set(position, column, value);
    }
};

} // namespace

rocsparse_status sp_begin_region(sp_call *call, const sp_matrix *A, sp_region region,
                                 sp_region_filter *filter)
{
    filter->A = *A;
    filter->region = region;
    TRY(sp_scratch_indices(call, A->nnz, sp_type_for(A->rows), &filter->rows));
    TRY(sp_offsets_to_rows(call, A->rows, A->nnz, sp_offsets(A), filter->rows));
    return sp_find_tiles(call, A, nullptr, &filter->tiles);
}

rocsparse_status sp_count_region(sp_call *call, const sp_region_filter *filter, const sp_matrix *C)
{
    const sp_indices counts = sp_indices_of(C->offsets, C->offset_type, 0);
    TRY(count_kept(call, filter->tiles, ColumnsInRegion(*filter), counts));
    return sp_checked_prefix_sum(call, filter->A.rows, counts, sp_offsets(C), filter->A.nnz);
}

rocsparse_status sp_fill_region(sp_call *call, const sp_region_filter *filter, const sp_matrix *C)
{
    return with_value_size(C->value_type, [&](auto value) {
        using Source = EntriesInRegion<decltype(value)>;
        return fill_kept(call, filter->tiles, Source{*filter, filter->A, *C}, sp_offsets(C));
    });
}
