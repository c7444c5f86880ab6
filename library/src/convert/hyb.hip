#include "convert/hyb.h"

#include "convert/coo.h"
#include "convert/ell.h"
#include "convert/entries.hpp"
#include "parallel/counts.h"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

// A row's overflow ends where the row does.
template <class T>
struct FillOverflow {
    Indices csr_offsets, coo_offsets, coo_rows;
    EntryArrays<T> csr, coo;

    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        const int64_t source = csr_offsets[row + 1] - (coo_offsets[row + 1] - entry);
        coo_rows.set(entry, row);
        coo.set(entry, csr.columns[source], csr.values[source]);
    }
};

template <class T>
struct AppendOverflow {
    Indices csr_offsets, coo_offsets, coo_rows;
    EntryArrays<T> csr, coo;

    SP_DEVICE void operator()(int64_t entry) const
    {
        const int64_t row = coo_rows[entry];
        csr.set(csr_offsets[row + 1] - (coo_offsets[row + 1] - entry), coo.columns[entry],
                coo.values[entry]);
    }
};

} // namespace

rocsparse_status sp_count_overflow(sp_call *call, const sp_matrix *A, int64_t width,
                                   sp_indices counts)
{
    const Indices offsets(sp_offsets(A));
    const Indices overflow(counts);
    return for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        overflow.set(row, larger<int64_t>(offsets[row + 1] - offsets[row] - width, 0));
    });
}

rocsparse_status sp_fill_overflow(sp_call *call, const sp_matrix *A, const sp_matrix *O)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, O, &tiles));
    return with_value_size(A->value_type, [&](auto value) {
        using Fill = FillOverflow<decltype(value)>;
        return visit_entries(call, tiles,
                             Fill{sp_offsets(A), sp_offsets(O), sp_row_indices(O), *A, *O});
    });
}

rocsparse_status sp_join_ell_and_coo(sp_call *call, const sp_matrix *E, const sp_matrix *O,
                                     const sp_matrix *A)
{
    sp_indices starts;
    TRY(sp_scratch_indices(call, A->rows + 1, rocsparse_indextype_i32, &starts));
    TRY(sp_rows_to_offsets(call, A->rows, O->nnz, sp_row_indices(O), starts));
    const sp_indices counts = sp_indices_of(A->offsets, A->offset_type, 0);
    const Indices coo_offsets(starts);
    const Indices lengths(counts);
    TRY(sp_count_ell(call, E, counts));
    TRY(for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        lengths.set(row, lengths[row] + coo_offsets[row + 1] - coo_offsets[row]);
    }));
    TRY(sp_prefix_sum(call, A->rows, counts, sp_offsets(A)));
    TRY(sp_gather_ell(call, E, A));
    return with_value_size(A->value_type, [&](auto value) {
        using Append = AppendOverflow<decltype(value)>;
        return for_each(call, O->nnz, Append{sp_offsets(A), starts, sp_row_indices(O), *A, *O});
    });
}
