// What the analysis of the iterative ILU0 asks of a pattern. Its fingerprint is a sum of one term
// for each offset and each column, so the passes that check those add it up on their way.
#include "factor/sweeps.h"

#include "parallel/reduce.hpp"

using namespace sp;

namespace {

// A typed routine's pattern. Offsets come before columns in the numbering of its items.
struct Items {
    const rocsparse_int *offsets, *columns;
    int64_t base, rows;

    explicit Items(const sp_matrix &A)
        : offsets(static_cast<const rocsparse_int *>(A.offsets)),
          columns(static_cast<const rocsparse_int *>(A.col_indices)), base(A.properties.base),
          rows(A.rows)
    {
    }

    SP_DEVICE int64_t offset(int64_t row) const { return offsets[row] - base; }
    SP_DEVICE int64_t column(int64_t entry) const { return columns[entry] - base; }

    // It has 31 bits, so that no sum overflows.
    static SP_DEVICE int64_t term(int64_t item, int64_t value)
    {
        const auto stored = static_cast<std::make_unsigned_t<rocsparse_int>>(value);
        uint64_t bits = static_cast<uint64_t>(item) << 32 ^ stored;
        bits *= 0x9e3779b97f4a7c15;
        bits ^= bits >> 32;
        return static_cast<int64_t>(bits * 0xd6e8feb86659fd93 >> 33);
    }

    SP_DEVICE int64_t offset_term(int64_t row) const { return term(row, offset(row)); }
    SP_DEVICE int64_t column_term(int64_t entry) const
    {
        return term(rows + 1 + entry, column(entry));
    }
};

SP_DEVICE void note(int64_t *finding, int64_t value)
{
    if (value > load_relaxed(finding)) atomic_max(finding, value);
}

} // namespace

rocsparse_status sp_itilu0_survey_offsets(sp_call *call, const sp_matrix *A,
                                          sp_itilu0_survey *survey)
{
    const Items P(*A);
    const int64_t nnz = A->nnz;
    const auto check = [=] SP_LAMBDA(int64_t row) {
        const int64_t begin = P.offset(row);
        const int64_t end = row < P.rows ? P.offset(row + 1) : nnz;
        if (end < begin || (row == 0 && begin != 0)) note(&survey->is_broken, 1);
        if (row == P.rows) {
            survey->entries = begin;
        } else if (begin == end) {
            note(&survey->row_without_diagonal, row + 1);
        }
        return P.offset_term(row);
    };
    return reduce_into<Add>(call, P.rows + 1, check, &survey->fingerprint);
}

rocsparse_status sp_itilu0_survey_entries(sp_call *call, const sp_itilu0 *work,
                                          sp_itilu0_survey *survey)
{
    const Items P(work->A);
    const int64_t entries = work->A.nnz;
    const rocsparse_int *rows = work->rows;
    rocsparse_int *diagonals = work->diagonals;
    const auto check = [=] SP_LAMBDA(int64_t entry) {
        const int64_t row = rows[entry];
        const int64_t column = P.column(entry);
        const int64_t before = entry > 0 && rows[entry - 1] == row ? P.column(entry - 1) : -1;
        const bool is_last = entry + 1 == entries || rows[entry + 1] != row;
        if (!is_inside(column, P.rows)) note(&survey->is_broken, 1);
        if (column <= before) note(&survey->unsorted_row, row + 1);
        if (column == row) {
            store_relaxed(&diagonals[row],
                          static_cast<rocsparse_int>(entry)); // it may be there twice
        } else if (column < row ? is_last : before < row) {
            note(&survey->row_without_diagonal, row + 1);
        }
        return P.column_term(entry);
    };
    return reduce_into<Add>(call, entries, check, &survey->fingerprint);
}

rocsparse_status sp_itilu0_fingerprint(sp_call *call, const sp_matrix *A, int64_t *fingerprint)
{
    const Items P(*A);
    const auto term = [=] SP_LAMBDA(int64_t item) {
        return item <= P.rows ? P.offset_term(item) : P.column_term(item - P.rows - 1);
    };
    return reduce_into<Add>(call, P.rows + 1 + A->nnz, term, fingerprint);
}
