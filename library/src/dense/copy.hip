// to = alpha * from
#include "dense/copy.h"

#include "dense/squares.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/divisor.hpp"

using namespace sp;

namespace {

template <class T>
struct StoreAsItIs {
    T *values;

    SP_DEVICE void operator()(int64_t /*batch*/, int64_t at, T value) const { values[at] = value; }
};

template <class T>
struct StoreScaled {
    T *values;
    Scalar<T> alpha;
    int64_t alpha_stride;

    SP_DEVICE void operator()(int64_t batch, int64_t at, T value) const
    {
        Scalar<T> own = alpha;
        if (own.device) own.device = static_cast<const T *>(own.device) + batch * alpha_stride;
        const T factor = own.fetch();
        // A product would spread a NaN: to the other part of a complex value, or over a zero.
        if (factor == T(1)) {
            values[at] = value;
        } else {
            values[at] = factor == T(0) ? T(0) : fused_product(factor, value);
        }
    }
};

template <class T, class Store>
struct CopyRun {
    const T *from;
    Store store;

    SP_DEVICE void operator()(int64_t i) const { store(0, i, from[i]); }
};

// Neighbouring lanes take neighbouring columns.
template <class T, class Store>
struct CopyElement {
    sp_strided from, to;
    Divisor rows, cols;
    Store store;

    SP_DEVICE void operator()(int64_t i) const
    {
        const int64_t line = cols.divide(i);
        const int64_t batch = rows.divide(line);
        const int64_t row = line - batch * to.rows;
        const int64_t column = i - line * to.cols;
        const T value = static_cast<const T *>(from.values)[position_in(from, batch, row, column)];
        store(batch, position_in(to, batch, row, column), value);
    }
};

// Whether A holds the elements of `to` without gaps, row by row.
bool is_one_run(const sp_strided &A, const sp_strided &to)
{
    return (to.cols == 1 || A.col_stride == 1) && (to.rows == 1 || A.row_stride == to.cols) &&
           (to.batch_count == 1 || A.batch_stride == to.rows * to.cols);
}

template <class T, class Store>
rocsparse_status copy(sp_call *call, const sp_strided &from, const sp_strided &to, bool as_one_run,
                      Store store)
{
    const int64_t count = to.batch_count * to.rows * to.cols;
    if (as_one_run)
        return for_each(call, count, CopyRun<T, Store>{static_cast<const T *>(from.values), store});
    const bool turns =
        from.col_stride != 1 && smaller(to.rows, to.cols) >= tuning::turn::least_side;
    if (turns) return turn_by_squares<T>(call, from, to, store);
    return for_each(call, count, CopyElement<T, Store>{from, to, to.rows, to.cols, store});
}

} // namespace

rocsparse_status sp_copy_apart(sp_call *call, sp_scalar alpha, int64_t alpha_stride,
                               sp_strided from, sp_strided to)
{
    if (to.col_stride != 1) {
        from = sp_strided_transposed(from);
        to = sp_strided_transposed(to);
    }
    const bool as_one_run = alpha_stride == 0 && is_one_run(from, to) && is_one_run(to, to);
    if (sp_known_to_be(alpha, 1)) {
        if (from.values == to.values) return rocsparse_status_success;
        return with_value_size(to.type, [&](auto value) {
            using T = decltype(value);
            return copy<T>(call, from, to, as_one_run, StoreAsItIs<T>{static_cast<T *>(to.values)});
        });
    }
    return with_floating_type(to.type, [&](auto value) {
        using T = decltype(value);
        return copy<T>(call, from, to, as_one_run,
                       StoreScaled<T>{static_cast<T *>(to.values), alpha, alpha_stride});
    });
}
