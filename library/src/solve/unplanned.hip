// The solve for a pattern that has changed since its analysis, where the host cannot be told in
// time. It trusts nothing but the caller's arrays, and a single lane takes each right-hand side, so
// it is right in any format and order, and slow.
#include "parallel/checked_offsets.hpp"
#include "solve/sides.hpp"

using namespace sp;

namespace {

// The stored rows of any format. Those of COO are lists, which `links` threads through its entries:
// first the head of each row, then the successor of each entry, or -1.
struct StoredRows {
    Indices offsets, row_indices, columns, links;
    int64_t rows, nnz;
    int stride;
    bool is_ell;

    StoredRows(const sp_matrix &R, sp_indices scratch)
        : offsets(sp_offsets(&R)), row_indices(sp_row_indices(&R)), columns(sp_col_indices(&R)),
          links(scratch), rows(R.rows), nnz(R.nnz), stride(sp_index_stride(&R)),
          is_ell(R.format == rocsparse_format_ell)
    {
    }

    SP_DEVICE int64_t column(int64_t entry) const { return columns[entry * stride]; }
    SP_DEVICE bool is_padding(int64_t entry) const
    {
        return is_ell && column(entry) + columns.base == -1;
    }

    // The whole block calls this, before anything else.
    SP_DEVICE bool is_broken(Kernel<>::Block block) const
    {
        int faults = 0;
        for (int64_t row = block.rank; offsets.data && row < rows; row += block.size) {
            faults |= offsets[row] < 0 || offsets[row] > offsets[row + 1] || offsets[row + 1] > nnz;
        }
        if (block.sum(faults) > 0) return true;
        const int64_t first = offsets.data ? offsets[0] : 0;
        const int64_t end = offsets.data ? offsets[rows] : nnz;
        for (int64_t entry = first + block.rank; entry < end; entry += block.size) {
            faults |= !is_inside(column(entry), rows) && !is_padding(entry);
            faults |= row_indices.data && !is_inside(row_indices[entry * stride], rows);
        }
        return block.sum(faults) > 0;
    }

    SP_DEVICE void make_links() const
    {
        for (int64_t row = 0; row < rows; ++row) {
            links.set(row, -1);
        }
        for (int64_t entry = nnz - 1; entry >= 0; --entry) {
            const int64_t row = row_indices[entry * stride];
            links.set(rows + entry, links[row]);
            links.set(row, entry);
        }
    }

    template <class Visit>
    SP_DEVICE void for_entries(int64_t row, Visit visit) const
    {
        int64_t entry = links.data ? links[row] : is_ell ? row : offsets[row];
        const int64_t end = offsets.data ? offsets[row + 1] : nnz;
        while (entry >= 0 && entry < end) {
            if (!is_padding(entry)) visit(entry);
            entry = links.data ? links[rows + entry] : entry + (is_ell ? rows : 1);
        }
    }
};

template <class T>
struct SolveUnplanned : Kernel<> {
    StoredRows stored;
    Entries<T> matrices; // for all but their pattern
    OrderedSides<T> sides;
    int64_t members, right_sides;
    bool is_by_columns; // the stored rows are the columns of op(A)
    bool is_diagonal, is_absolute;
    const int32_t *is_stale;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!*is_stale) return;
        const bool is_broken = stored.is_broken(block);
        if (block.rank == 0 && stored.links.data && !is_broken) stored.make_links();
        for (int64_t member = block.rank; member < members; member += block.size) {
            matrices.pivots[member] = {SP_NO_ROW, SP_NO_ROW, SP_NO_ROW};
        }
        block.sync();
        for (int64_t i = block.rank; i < members * right_sides; i += block.size) {
            Entries<T> A = matrices;
            A.select(i / right_sides);
            Sides<T> side = sides.side(i / right_sides, i % right_sides);
            const int unknowns = static_cast<int>(stored.rows) * A.side();
            for (int row = 0; row < unknowns; ++row) {
                side.unknown(row, 0) = is_broken ? no_value<T>() : side.scaled(side.given(row, 0));
            }
            for (int step = 0; step < unknowns && !is_broken; ++step) {
                substitute(A, side, A.is_upper ? unknowns - 1 - step : step);
            }
        }
    }

    // Calls visit(other, value) for the scalars of row or column `line` of op(A).
    template <class Visit>
    SP_DEVICE void for_line(const Entries<T> &A, int line, Visit visit) const
    {
        const int64_t dim = A.side();
        const bool is_major = A.has_row_major_blocks != is_by_columns;
        stored.for_entries(line / dim, [&](int64_t entry) {
            for (int64_t across = 0; across < dim; ++across) {
                const int64_t place =
                    is_major ? line % dim * dim + across : across * dim + line % dim;
                visit(static_cast<int>(stored.column(entry) * dim + across),
                      conjugate_if(A.is_conjugated, A.values[entry * dim * dim + place]));
            }
        });
    }

    SP_DEVICE void substitute(const Entries<T> &A, const Sides<T> &side, int line) const
    {
        const auto is_before = [&](int a, int b) {
            return !is_diagonal && (A.is_upper ? a > b : a < b);
        };
        T x = side.unknown(line, 0);
        T pivot = 0;
        bool has_diagonal = false;
        for_line(A, line, [&](int other, T value) {
            if (!is_by_columns && is_before(other, line)) x -= value * side.unknown(other, 0);
            if (other != line) return;
            pivot += value;
            has_diagonal = true;
        });
        if (!A.has_unit_diagonal) {
            if (!has_diagonal) atomic_min(&A.pivots->missing, A.block_of(line));
            if (pivot == T(0)) atomic_min(&A.pivots->zero, A.block_of(line));
            x = quotient(x, is_diagonal && is_absolute ? T(magnitude(pivot)) : pivot);
        }
        side.unknown(line, 0) = x;
        if (!is_by_columns) return;
        for_line(A, line, [&](int other, T value) {
            if (is_before(line, other)) side.unknown(other, 0) -= value * x;
        });
    }
};

} // namespace

size_t sp_stale_solve_size(const sp_matrix *A)
{
    if (!sp_is_coo(A)) return 0;
    return sp_scratch_size(A->rows + A->nnz, sp_index_size(sp_type_for(A->nnz)));
}

rocsparse_status sp_solve_if_stale(sp_call *call, const sp_problem *problem,
                                   const sp_system *system, const sp_equation *equation)
{
    if (system->is_checked) return rocsparse_status_success;
    const sp_matrix R = sp_by_rows(&problem->A);
    sp_indices links = sp_int32s(nullptr, 0);
    if (sp_is_coo(&R)) TRY(sp_scratch_indices(call, R.rows + R.nnz, sp_type_for(R.nnz), &links));
    sp_system as_stored = *system;
    as_stored.values = R.values;
    as_stored.values_stride = problem->values_stride;
    return with_floating_type(system->type, [&](auto value) {
        using T = decltype(value);
        return launch(call, 1,
                      SolveUnplanned<T>{{},
                                        StoredRows(R, links),
                                        Entries<T>(as_stored),
                                        OrderedSides<T>(call, *equation),
                                        system->batch_count,
                                        problem->right_sides,
                                        sp_needs_transposing(problem),
                                        equation->is_diagonal,
                                        equation->is_absolute,
                                        system->schedule.is_stale});
    });
}
