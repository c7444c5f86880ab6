// COO times a vector on a CPU, entry by entry. An index out of range spoils an element of y.
#include "parallel/cpu/owners.hpp"
#include "spmv/cpu/operands.hpp"

using namespace sp;

namespace {

template <int Stride, class Operands>
__attribute__((flatten)) void add_entries(Operands A, typename Operands::Columns rows,
                                          int64_t row_count, int64_t col_count, int64_t entry,
                                          int64_t end, Owned owned)
{
    using T = typename Operands::Sum;
    const T alpha = A.alpha.fetch();
    const auto add = [&](int64_t i) {
        const int64_t row = rows[i * Stride];
        const int64_t column = A.column(i * Stride);
        if (__builtin_expect(owned.holds(row) && is_inside(column, col_count), 1)) {
            A.y[row] += alpha * (A.value(i) * A.x[column]);
        } else if (owned.holds(row) || (owned.first == 0 && !is_inside(row, row_count))) {
            A.y[owned.holds(row) ? row : 0] += no_value<T>();
        }
    };
    for (; entry + 4 <= end; entry += 4) {
        fetch_stream(A.values, entry);
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) {
            add(entry + i);
        }
    }
    for (; entry < end; ++entry) {
        add(entry);
    }
}

} // namespace

rocsparse_status sp_add_coo_mv_on_cpu(sp_call *call, const sp_mv *product)
{
    const sp_matrix &A = product->A;
    const int stride = sp_index_stride(&A);
    Owners owners(sp_full_extent(A.nnz), sp_row_indices(&A), stride, A.rows);
    return with_cpu_operands(*product, [&](auto operands) {
        using Operands = decltype(operands);
        const auto add = stride == 1 ? add_entries<1, Operands> : add_entries<2, Operands>;
        return owners.run(call, A.nnz, [=](int64_t begin, int64_t end, Owned owned) {
            add(operands, sp_row_indices(&A), A.rows, A.cols, begin, end, owned);
        });
    });
}
