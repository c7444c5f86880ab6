#include "convert/hyb.h"

#include "core/scratch.h"
#include "parallel/counts.h"
#include "parallel/dispatch.hpp"
#include "parallel/filter_strided.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

// The columns and values of a matrix, whatever its format.
template <class T>
struct Entries {
    Indices columns;
    T *values;

    Entries(const sp_matrix &A) : columns(sp_col_indices(&A)), values(static_cast<T *>(A.values)) {}

    SP_DEVICE void set(int64_t position, int64_t column, T value) const
    {
        columns.set(position, column);
        values[position] = value;
    }
};

// A lane takes a few slots of one row: enough to use the sectors that it reads, while its
// neighbours, on the next rows, write beside it.
template <class T>
struct FillEll : Kernel<> {
    static constexpr int run = 8;

    Indices offsets;
    Entries<T> csr, ell;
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
                columns[i] = i < present ? csr.columns[first_entry + i] : -1 - ell.columns.base;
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

// A row's overflow ends where the row does.
template <class T>
struct FillOverflow {
    Indices csr_offsets, coo_offsets, coo_rows;
    Entries<T> csr, coo;

    SP_DEVICE void prepare() const {}
    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        const int64_t source = csr_offsets[row + 1] - (coo_offsets[row + 1] - entry);
        coo_rows.set(entry, row);
        coo.set(entry, csr.columns[source], csr.values[source]);
    }
};

template <class T>
struct EllSource {
    Entries<T> ell, csr;
    int64_t rows, cols;

    SP_DEVICE void prepare() const {}
    SP_DEVICE int64_t value(int64_t row, int64_t slot) const
    {
        return ell.columns[slot * rows + row];
    }
    SP_DEVICE bool keeps(int64_t column) const { return is_inside(column, cols); }
    SP_DEVICE void store(int64_t position, int64_t row, int64_t slot, int64_t column) const
    {
        csr.set(position, column, ell.values[slot * rows + row]);
    }
};

// The first entry of a COO matrix whose row is at least `row`.
SP_DEVICE int64_t first_entry_from(Indices rows, int64_t nnz, int64_t row)
{
    int64_t first = 0;
    for (int64_t last = nnz; first < last;) {
        const int64_t middle = first + (last - first) / 2;
        if (rows[middle] < row) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

template <class T>
rocsparse_status join(sp_call *call, const sp_matrix &E, const sp_matrix &O, const sp_matrix &A)
{
    const int64_t rows = A.rows;
    const int64_t coo_nnz = O.nnz;
    auto *coo_offsets = static_cast<int32_t *>(sp_scratch(call, rows + 1, sizeof(int32_t)));
    if (!coo_offsets) return rocsparse_status_memory_error;
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, rows, E.width, 0, &pieces));

    const EllSource<T> ell{E, A, rows, E.cols};
    const Indices coo_rows(sp_row_indices(&O));
    const sp_indices counts = sp_indices_of(A.offsets, A.offset_type, 0);
    const Indices lengths(counts);
    TRY(E.width > 0 ? count_kept(call, pieces, ell, counts)
                    : sp_fill_indices(call, rows, counts, 0));
    TRY(for_each(call, rows + 1, [=] SP_LAMBDA(int64_t row) {
        coo_offsets[row] = static_cast<int32_t>(first_entry_from(coo_rows, coo_nnz, row));
    }));
    TRY(for_each(call, rows, [=] SP_LAMBDA(int64_t row) {
        lengths.set(row, lengths[row] + coo_offsets[row + 1] - coo_offsets[row]);
    }));
    TRY(sp_prefix_sum(call, rows, counts, sp_offsets(&A)));

    if (E.width > 0) TRY(fill_kept(call, pieces, ell, sp_offsets(&A)));
    const Indices offsets(sp_offsets(&A));
    const Entries<T> coo(O);
    const Entries<T> csr(A);
    return for_each(call, coo_nnz, [=] SP_LAMBDA(int64_t entry) {
        const int64_t row = coo_rows[entry];
        csr.set(offsets[row + 1] - (coo_offsets[row + 1] - entry), coo.columns[entry],
                coo.values[entry]);
    });
}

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
    TRY(sp_find_tiles(call, O, nullptr, &tiles));
    return with_value_size(A->value_type, [&](auto value) {
        using Fill = FillOverflow<decltype(value)>;
        return visit_entries(call, tiles,
                             Fill{sp_offsets(A), sp_offsets(O), sp_row_indices(O), *A, *O});
    });
}

rocsparse_status sp_join_ell_and_coo(sp_call *call, const sp_matrix *E, const sp_matrix *O,
                                     const sp_matrix *A)
{
    return with_value_size(A->value_type,
                           [&](auto value) { return join<decltype(value)>(call, *E, *O, *A); });
}
