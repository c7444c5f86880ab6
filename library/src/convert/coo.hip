#include "convert/coo.h"

#include "parallel/bisect.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

struct WriteRow {
    Indices rows;

    SP_DEVICE void prepare() const {}
    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        rows.set(entry, row);
    }
};

} // namespace

rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz, sp_indices offsets,
                                    sp_indices row_indices)
{
    if (rows == 0 || nnz == 0) return rocsparse_status_success;
    const sp_matrix A = sp_row_structure(rows, nnz, offsets);
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, nullptr, &tiles));
    return visit_entries(call, tiles, WriteRow{row_indices});
}

rocsparse_status sp_rows_to_offsets(sp_call *call, int64_t rows, int64_t nnz,
                                    sp_indices row_indices, sp_indices offsets)
{
    const Indices from(row_indices);
    const Indices to(offsets);
    return for_each(call, rows + 1,
                    [=] SP_LAMBDA(int64_t row) { to.set(row, first_at_least(from, 0, nnz, row)); });
}
