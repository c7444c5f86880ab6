#include "common/banded_systems.h"

bool is_interleaved(banded_form form)
{
    return form == GTSV_INTERLEAVED || form == GPSV_INTERLEAVED;
}

static bool shares_matrix(banded_form form)
{
    return form == GTSV || form == GTSV_NO_PIVOT;
}

int64_t x_position(const host_systems *S, int64_t system, int64_t row)
{
    return is_interleaved(S->form) ? row * S->stride + system : system * S->stride + row;
}

int64_t matrix_position(const host_systems *S, int64_t system, int64_t row)
{
    return shares_matrix(S->form) ? row : x_position(S, system, row);
}

/* In [-1, 1), with so few bits that single precision holds it even when shifted. */
static double draw(uint64_t seed, int64_t index)
{
    return (double)(random_bits(seed, (uint64_t)index) >> 43) * 0x1p-20 - 1;
}

static number *random_array(arena *memory, rocsparse_datatype type, int64_t count, uint64_t seed,
                            double shift)
{
    number *values = host_allocate(memory, count, sizeof *values);
    const bool is_complex = is_complex_type(type);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        values[i] = make_number(draw(seed, i) + shift, is_complex ? draw(seed + 8, i) : 0);
    }
    return values;
}

host_systems random_systems(arena *memory, banded_form form, rocsparse_datatype type, int64_t rows,
                            int64_t count, int64_t padding, double shift)
{
    host_systems S = {.form = form, .type = type, .rows = rows, .count = count};
    S.reach = form == GPSV_INTERLEAVED ? 2 : 1;
    S.stride = (is_interleaved(form) ? count : rows) + padding;
    S.x_size = S.stride * (is_interleaved(form) ? rows : count);
    S.matrix_size = shares_matrix(form) ? rows : S.x_size;
    S.right_sides = random_array(memory, type, S.x_size, 7, 0);
    for (int i = 0; i <= 2 * S.reach; ++i) {
        S.diagonals[i] =
            random_array(memory, type, S.matrix_size, (uint64_t)i + 1, i == S.reach ? shift : 0);
    }
    for (int64_t system = 0; system < count; ++system) {
        for (int distance = 1; distance <= S.reach; ++distance) {
            for (int64_t row = 0; row < distance && row < rows; ++row) {
                S.diagonals[S.reach - distance][matrix_position(&S, system, row)] = 0;
                S.diagonals[S.reach + distance][matrix_position(&S, system, rows - 1 - row)] = 0;
            }
        }
    }
    return S;
}

device_systems upload_systems(arena *memory, const host_systems *S, int algorithm)
{
    device_systems D = {.host = S, .algorithm = algorithm};
    for (int i = 0; i <= 2 * S->reach; ++i) {
        D.diagonals[i] = upload_values(memory, S->type, S->matrix_size, S->diagonals[i]);
    }
    D.x = upload_values(memory, S->type, S->x_size, S->right_sides);
    return D;
}

#define IN_PRECISION(letter, routine, ...)                                       \
    (size ? rocsparse_##letter##routine##_buffer_size(handle, __VA_ARGS__, size) \
          : rocsparse_##letter##routine(handle, __VA_ARGS__, D->buffer))
#define CALL(...)                                                         \
    (S->type == rocsparse_datatype_f32_r   ? IN_PRECISION(s, __VA_ARGS__) \
     : S->type == rocsparse_datatype_f64_r ? IN_PRECISION(d, __VA_ARGS__) \
     : S->type == rocsparse_datatype_f32_c ? IN_PRECISION(c, __VA_ARGS__) \
                                           : IN_PRECISION(z, __VA_ARGS__))

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a table of forms by precisions
rocsparse_status call_banded(rocsparse_handle handle, const device_systems *D, size_t *size)
{
    const host_systems *S = D->host;
    const rocsparse_int m = (rocsparse_int)S->rows;
    const rocsparse_int count = (rocsparse_int)S->count;
    const rocsparse_int stride = (rocsparse_int)S->stride;
    void *const *d = D->diagonals;
    switch (S->form) {
    case GTSV: return CALL(gtsv, m, count, d[0], d[1], d[2], D->x, stride);
    case GTSV_NO_PIVOT: return CALL(gtsv_no_pivot, m, count, d[0], d[1], d[2], D->x, stride);
    case GTSV_STRIDED:
        return CALL(gtsv_no_pivot_strided_batch, m, d[0], d[1], d[2], D->x, count, stride);
    case GTSV_INTERLEAVED:
        return CALL(gtsv_interleaved_batch, (rocsparse_gtsv_interleaved_alg)D->algorithm, m, d[0],
                    d[1], d[2], D->x, count, stride);
    default:
        return CALL(gpsv_interleaved_batch, (rocsparse_gpsv_interleaved_alg)D->algorithm, m, d[0],
                    d[1], d[2], d[3], d[4], D->x, count, stride);
    }
}
