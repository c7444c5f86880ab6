#include "reference/vector.h"

#include "reference/formats.h"
#include "reference/mv.h"

#include <math.h>

host_csr full_row(arena *memory, int64_t size, number *values)
{
    host_csr x = new_csr(memory, 1, size, size);
    x.offsets[1] = size;
    x.values = values;
    for (int64_t i = 0; i < size; ++i) {
        x.columns[i] = i;
    }
    return x;
}

rounded_vector reference_norm(arena *memory, const host_csr *x)
{
    const rounded_vector norm = {1, host_allocate(memory, 1, sizeof(number)),
                                 host_allocate(memory, 1, sizeof(double))};
    long double squares = 0;
    for (int64_t i = 0; i < x->nnz; ++i) {
        squares += creal(conj(x->values[i]) * x->values[i]);
    }
    norm.values[0] = (double)sqrtl(squares);
    norm.leeway[0] = creal(norm.values[0]) * (2 + sqrt((double)x->nnz));
    return norm;
}

rounded_vector reference_axpby(arena *memory, number alpha, const host_csr *x, number beta,
                               const number *y)
{
    const number one = 1;
    return reference_mv(memory, rocsparse_operation_transpose, false, alpha, x, &one, beta, y);
}

rounded_vector reference_dot(arena *memory, bool conjugates, const host_csr *x, const number *y)
{
    const host_csr column = reference_transpose(memory, x);
    const rocsparse_operation operation =
        conjugates ? rocsparse_operation_conjugate_transpose : rocsparse_operation_transpose;
    return reference_mv(memory, operation, false, 1, &column, y, 0, NULL);
}

number *reference_gather(arena *memory, const host_csr *x, const number *y)
{
    number *values = host_allocate(memory, x->nnz, sizeof *values);
    for (int64_t i = 0; i < x->nnz; ++i) {
        values[i] = y[x->columns[i]];
    }
    return values;
}

number *reference_scatter(arena *memory, const host_csr *x, const number *y)
{
    number *values = rounded_values(memory, rocsparse_datatype_f64_c, x->cols, y);
    for (int64_t i = 0; i < x->nnz; ++i) {
        values[x->columns[i]] = x->values[i];
    }
    return values;
}

rotated_vectors reference_rotation(arena *memory, number c, number s, const host_csr *x,
                                   const number *y)
{
    const rotated_vectors result = {
        {x->nnz, host_allocate(memory, x->nnz, sizeof(number)),
         host_allocate(memory, x->nnz, sizeof(double))},
        {x->cols, reference_scatter(memory, x, y), host_allocate(memory, x->cols, sizeof(double))},
    };
    for (int64_t i = 0; i < x->nnz; ++i) {
        const int64_t j = x->columns[i];
        result.x.values[i] = c * x->values[i] + s * y[j];
        result.y.values[j] = c * y[j] - s * x->values[i];
        result.x.leeway[i] = 4 * (cabs(c * x->values[i]) + cabs(s * y[j]));
        result.y.leeway[j] = 4 * (cabs(c * y[j]) + cabs(s * x->values[i]));
    }
    return result;
}
