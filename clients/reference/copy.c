#include "reference/copy.h"

void reference_copy(number alpha, dense_view X, dense_view Y, rounded_vector values)
{
    const int64_t start = Y.values - values.values;
    for (int64_t row = 0; row < Y.rows; ++row) {
        for (int64_t column = 0; column < Y.cols; ++column) {
            const number x = X.values[row * X.row_stride + column * X.col_stride];
            const int64_t at = start + row * Y.row_stride + column * Y.col_stride;
            values.values[at] = alpha == 0 ? 0 : alpha * x;
            values.leeway[at] = alpha == 1 ? 0 : 2 * number_magnitude(values.values[at]);
        }
    }
}

rounded_vector exact_vector(arena *memory, int64_t size, const number *values)
{
    const rounded_vector copy = {size, host_allocate(memory, size, sizeof(number)),
                                 host_allocate(memory, size, sizeof(double))};
    for (int64_t i = 0; i < size; ++i) {
        copy.values[i] = values[i];
        copy.leeway[i] = 0;
    }
    return copy;
}

rounded_vector reference_scaled(arena *memory, number alpha, int64_t size, const number *x)
{
    const rounded_vector y = exact_vector(memory, size, x);
    reference_copy(alpha, (dense_view){1, size, 0, 1, false, x},
                   (dense_view){1, size, 0, 1, false, y.values}, y);
    return y;
}
