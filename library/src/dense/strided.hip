// Adding and scaling dense matrices.
#include "dense/strided.h"

#include "dense/squares.hpp"
#include "parallel/divisor.hpp"
#include "parallel/values.hpp"

using namespace sp;

namespace {

// to = from + beta * to for one element, where `from` may lack columns, or have none.
template <class T>
struct AddElement {
    sp_strided from, to;
    Values<T> source, target;
    Scalar<T> beta;
    Divisor cols = to.cols, rows = to.rows;

    SP_DEVICE void operator()(int64_t i)
    {
        const int64_t line = cols.divide(i);
        const int64_t batch = rows.divide(line);
        const int64_t row = line - batch * to.rows;
        const int64_t column = i - line * to.cols;
        const T value = column < from.cols ? source[position_in(from, batch, row, column)] : T{};
        target.update(position_in(to, batch, row, column), value + T{}, beta.fetch());
    }
};

// The same for a value that has been read. Values of 8 and 16 bits are only ever copied.
template <class T>
struct StoreSum {
    Values<T> target;
    Scalar<T> beta;
    bool conjugates;

    SP_DEVICE void operator()(int64_t /*batch*/, int64_t at, T value)
    {
        if constexpr (sizeof(T) < 4) {
            static_cast<T *>(target.data)[at] = value;
        } else {
            target.update(at, conjugate_if(conjugates, value) + T{}, beta.fetch());
        }
    }
};

template <class T>
rocsparse_status add_by_squares(sp_call *call, const sp_strided &from, sp_scalar beta,
                                const sp_strided &to)
{
    return turn_by_squares<T>(call, from, to,
                              StoreSum<T>{{to.values, to.type}, beta, from.conjugated});
}

rocsparse_status add_by_elements(sp_call *call, const sp_strided &from, sp_scalar beta,
                                 const sp_strided &to)
{
    return with_sum_type(to.type, [&](auto sum) {
        return for_each(call, to.batch_count * to.rows * to.cols,
                        AddElement<decltype(sum)>{
                            from, to, {from.values, from.type}, {to.values, to.type}, beta});
    });
}

} // namespace

rocsparse_status sp_add_strided(sp_call *call, const sp_strided *from, sp_scalar beta,
                                const sp_strided *to)
{
    if (sp_value_size(from->type) == 1) return add_by_squares<uint8_t>(call, *from, beta, *to);
    if (sp_value_size(from->type) == 2) return add_by_squares<uint16_t>(call, *from, beta, *to);
    const bool turns = from->col_stride != to->col_stride && to->rows > 1;
    if constexpr (!has_lanes) {
        const bool is_real = sp_is_floating(to->type) && !sp_is_complex(to->type);
        const bool are_crossed = from->col_stride == 1
                                     ? to->row_stride == 1
                                     : from->row_stride == 1 && to->col_stride == 1;
        if (turns && is_real && are_crossed && from->cols >= to->cols && to->batch_count == 1)
            return sp_turn_on_cpu(call, *from, beta, *to);
    }
    if (!turns && !from->conjugated) return add_by_elements(call, *from, beta, *to);
    return with_sum_type(from->type, [&](auto sum) {
        return add_by_squares<decltype(sum)>(call, *from, beta, *to);
    });
}

rocsparse_status sp_scale_strided(sp_call *call, sp_scalar beta, const sp_strided *A)
{
    if (sp_known_to_be(beta, 1)) return rocsparse_status_success;
    const sp_strided by_rows = A->col_stride == 1 ? *A : sp_strided_transposed(*A);
    const int64_t size = by_rows.rows * by_rows.cols;
    const bool has_no_gaps = by_rows.col_stride == 1 && by_rows.row_stride == by_rows.cols &&
                             (A->batch_count == 1 || A->batch_stride == size);
    if (has_no_gaps && size > 0 && sp_known_to_be(beta, 0)) {
        const size_t bytes = A->batch_count * size * sp_value_size(A->type);
        return sp_hip(call, hipMemsetAsync(A->values, 0, bytes, call->stream));
    }
    return add_by_elements(call, {}, beta, by_rows);
}
