// COO times a vector on a CPU, entry by entry. An index out of range spoils an element of y.
#include "parallel/cpu/owners.hpp"
#include "spmv/cpu/operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

// Whether all those indices are from `first` on, and within `count` of it. It runs on vectors.
template <int Stride, class Index>
bool are_within(TypedIndices<Index> indices, int64_t begin, int64_t end, int64_t first,
                int64_t count)
{
    using Unsigned = std::make_unsigned_t<Index>;
    const auto *stored = reinterpret_cast<const Unsigned *>(indices.data);
    const auto least = static_cast<Unsigned>(first + indices.base);
    Unsigned most = 0;
    for (int64_t i = begin; i < end; ++i) {
        most = larger<Unsigned>(most, stored[i * Stride] - least);
    }
    return most < static_cast<uint64_t>(count);
}

// For entries whose indices have been checked. The bases come off the arrays once.
template <int Stride, class Operands, class Scale>
void add_checked(const Operands &A, typename Operands::Columns rows, int64_t entry, int64_t end,
                 Scale scale)
{
    auto x = A.x;
    x.data -= A.columns.base;
    auto *y = A.y - rows.base;
    asm("" : "+r"(y)); // or gcc may take the base off each row after all
    const auto *const columns = A.columns.data;
    for (; entry < end; entry += 8) {
        fetch_stream(A.values, entry);
        fetch_stream(rows.data, entry * Stride);
        fetch_stream(columns, entry * Stride);
#pragma GCC unroll 8
        for (int64_t i = entry; i < entry + 8; ++i) {
            y[rows.data[i * Stride]] += scale(A.value(i) * x[columns[i * Stride]]);
        }
    }
}

template <int Stride, class Operands>
__attribute__((flatten)) void add_entries(Operands A, typename Operands::Columns rows,
                                          int64_t row_count, int64_t col_count, int64_t entry,
                                          int64_t end, Owned owned)
{
    using T = typename Operands::Sum;
    const T alpha = A.alpha.fetch();
    for (int64_t stop = 0; entry < end; entry = stop) {
        stop = smaller(end, entry + tuning::cpu_mv::checked_entries);
        if constexpr (!std::is_same_v<typename Operands::Columns, AnyIndices>) {
            bool is_plain = (stop - entry) % 8 == 0;
            with_vectors([&, columns = A.columns](auto /*widest*/) {
                is_plain = is_plain &&
                           are_within<Stride>(rows, entry, stop, owned.first, owned.count) &&
                           are_within<Stride>(columns, entry, stop, 0, col_count);
            });
            if (is_plain && alpha == T(1)) {
                add_checked<Stride>(A, rows, entry, stop, [](T term) { return term; });
                continue;
            }
            if (is_plain) {
                add_checked<Stride>(A, rows, entry, stop, [=](T term) { return alpha * term; });
                continue;
            }
        }
        for (int64_t i = entry; i < stop; ++i) {
            const int64_t row = rows[i * Stride];
            const int64_t column = A.column(i * Stride);
            if (__builtin_expect(owned.holds(row) && is_inside(column, col_count), 1)) {
                const T term = A.value(i) * A.x[column];
                A.y[row] += alpha == T(1) ? term : alpha * term;
            } else if (owned.holds(row) || (owned.first == 0 && !is_inside(row, row_count))) {
                A.y[owned.holds(row) ? row : 0] += no_value<T>();
            }
        }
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
