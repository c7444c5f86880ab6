// The entries of COO, on their way to or from CSR.
#include "convert/bits.hpp"
#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/entries.hpp"
#include "parallel/bisect.hpp"
#include "parallel/extent.hpp"
#include "parallel/phases.hpp"
#include "sort/order.h"

using namespace sp;

namespace {

// Item i writes entry i, and the offset of row i. An entry in no row is spoilt, in the last.
template <class T>
struct GatherInOrder {
    Indices order, row_indices, offsets;
    EntryArrays<T> coo, csr;
    int stride;
    int64_t rows, nnz;

    SP_DEVICE void operator()(int64_t i) const
    {
        if (i < nnz) {
            const int64_t entry = order[i];
            const bool has_row = is_inside(row_indices[entry * stride], rows);
            csr.set(i, coo.columns[entry * stride], has_row ? coo.value(entry) : spoilt<T>());
        }
        if (i > rows) return;
        offsets.set(i, first_where(0, nnz, [&](int64_t place) {
                        const int64_t row = row_indices[order[place] * stride];
                        return (is_inside(row, rows) ? row : rows - 1) >= i;
                    }));
    }
};

template <class T>
struct BlankSpareEntries : Kernel<> {
    Extent csr;
    Indices row_indices;
    EntryArrays<T> coo;
    int stride;
    int64_t cols;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const EntryRange used = csr.entries();
        const T value = used.is_broken ? spoilt<T>() : T{};
        blank(block, 0, used.begin, 0, 0, value);
        blank(block, used.end, csr.nnz, csr.rows - 1, cols - 1, value);
    }

    SP_DEVICE void blank(Block block, int64_t begin, int64_t end, int64_t row, int64_t column,
                         T value) const
    {
        for (int64_t entry = begin + block.rank; entry < end; entry += block.size) {
            row_indices.set(entry * stride, row);
            coo.columns.set(entry * stride, column);
            if (coo.values) coo.values[entry] = value;
        }
    }
};

rocsparse_status find_offsets(sp_call *call, const sp_matrix &A, const sp_matrix &C,
                              int32_t *verdict)
{
    const int held = call->allocation_count;
    sp_indices rows = sp_row_indices(&A);
    if (A.format == rocsparse_format_coo_aos) {
        TRY(sp_scratch_indices(call, A.nnz, A.index_type, &rows));
        TRY(sp_copy_indices(call, A.nnz, sp_row_indices(&A), 2, rows, 1));
    }
    TRY(sp_rows_to_offsets_or_verdict(call, A.rows, A.nnz, rows, sp_offsets(&C), verdict));
    return sp_release_since(call, held);
}

} // namespace

// The entries are copied as if their rows ascended. If they turn out not to, they are sorted.
rocsparse_status sp_coo_to_csr(sp_call *call, const sp_matrix *A, const sp_matrix *C)
{
    const int held = call->allocation_count;
    sp_ordering ordering;
    TRY(sp_begin_ordering(call, A, 1, &ordering));
    TRY(find_offsets(call, *A, *C, ordering.verdicts));
    TRY(sp_copy_entries(call, A, C));
    TRY(sp_order_entries(call, A, &ordering));
    TRY(with_value_size(A->value_type, [&](auto value) {
        const GatherInOrder<decltype(value)> gather{
            ordering.order,     sp_row_indices(A), sp_offsets(C), *A, *C,
            sp_index_stride(A), A->rows,           A->nnz};
        return for_each_if(call, {ordering.verdicts, 1}, larger(A->nnz, A->rows + 1), gather);
    }));
    return sp_release_since(call, held);
}

rocsparse_status sp_blank_spare_entries(sp_call *call, const sp_matrix *C, const sp_matrix *B)
{
    if (C->nnz == 0) return rocsparse_status_success;
    return with_value_size(B->value_type, [&](auto value) {
        return launch(call, 1,
                      BlankSpareEntries<decltype(value)>{
                          {}, sp_extent_of(C), sp_row_indices(B), *B, sp_index_stride(B), B->cols});
    });
}
