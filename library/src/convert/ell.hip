#include "convert/ell.h"

#include "convert/entries.hpp"
#include "parallel/counts.h"
#include "parallel/filter_strided.hpp"

using namespace sp;

namespace {

// A lane takes a few slots of one row: enough to use the sectors that it reads, while its
// neighbours, on the next rows, write beside it.
template <class T>
struct FillEll : Kernel<> {
    static constexpr int run = 8;

    Indices offsets;
    EntryArrays<T> csr, ell;
    int64_t rows, width, runs_per_row;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first_row = block.index / runs_per_row * threads;
        const int64_t first_slot = block.index % runs_per_row * run;
        const int64_t end = smaller(rows, first_row + threads);
        for (int64_t row = first_row + block.rank; row < end; row += block.size) {
            const int64_t first_entry = offsets[row] + first_slot;
            const int64_t present = offsets[row + 1] - first_entry;
            int64_t columns[run];
            T values[run];
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                columns[i] = i < present ? csr.columns[first_entry + i] : ell.padding();
                values[i] = i < present ? csr.values[first_entry + i] : T{};
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                if (first_slot + i < width)
                    ell.set((first_slot + i) * rows + row, columns[i], values[i]);
            }
        }
    }
};

struct EllColumns {
    Indices columns;
    int64_t rows, cols;

    EllColumns(const sp_matrix &E) : columns(sp_col_indices(&E)), rows(E.rows), cols(E.cols) {}

    SP_DEVICE void prepare() const {}
    SP_DEVICE int64_t value(int64_t row, int64_t slot) const { return columns[slot * rows + row]; }
    SP_DEVICE bool keeps(int64_t column) const { return is_inside(column, cols); }
};

template <class T>
struct EllEntries : EllColumns {
    EntryArrays<T> ell, csr;

    SP_DEVICE void store(int64_t position, int64_t row, int64_t slot, int64_t column) const
    {
        csr.set(position, column, ell.value(slot * rows + row));
    }
};

} // namespace

rocsparse_status sp_fill_ell(sp_call *call, const sp_matrix *A, const sp_matrix *E)
{
    return with_value_size(A->value_type, [&](auto value) {
        using Fill = FillEll<decltype(value)>;
        const int64_t runs = sp_divide_up(E->width, Fill::run);
        return launch(call, sp_divide_up(A->rows, Fill::threads) * runs,
                      Fill{{}, sp_offsets(A), *A, *E, A->rows, E->width, runs});
    });
}

rocsparse_status sp_count_ell(sp_call *call, const sp_matrix *E, sp_indices counts)
{
    if (E->nnz == 0 || E->cols == 0) return sp_fill_indices(call, E->rows, counts, 0);
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, E->rows, E->width, 0, &pieces));
    return count_kept(call, pieces, EllColumns(*E), counts);
}

rocsparse_status sp_gather_ell(sp_call *call, const sp_matrix *E, const sp_matrix *A)
{
    if (E->nnz == 0 || E->cols == 0) return rocsparse_status_success;
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, E->rows, E->width, 0, &pieces));
    return with_value_size(E->value_type, [&](auto value) {
        return fill_kept(call, pieces, EllEntries<decltype(value)>{*E, *E, *A}, sp_offsets(A));
    });
}
