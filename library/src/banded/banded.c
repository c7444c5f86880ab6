/* gtsv and gpsv: every form describes its systems, and then asks for their scratch or solves. */
#include "entry/banded.h"

#include "banded/systems.h"
#include "core/require.h"

enum {
    /* Up to here, callers of the routines without pivoting need not pass a buffer. */
    MOST_ROWS_WITHOUT_BUFFER = 512
};

static rocsparse_status solve(sp_call *call, const sp_systems *systems, void *temp_buffer,
                              bool needs_buffer)
{
    if (systems->count == 0) return rocsparse_status_success;
    if (needs_buffer) REQUIRE_POINTER(call, temp_buffer);
    sp_lend(call, temp_buffer, sp_banded_scratch(systems));
    return sp_solve_banded(call, systems);
}

/* Sets all but the steps. `count` has been checked. */
static rocsparse_status describe(sp_call *call, sp_systems *systems, rocsparse_datatype type,
                                 int64_t m, int64_t count, const void *dl, const void *d,
                                 const void *du, const void *x)
{
    REQUIRE(call, m, m >= 2, invalid_size, "a tridiagonal system has at least 2 rows");
    REQUIRE(call, m, m * count < INT64_MAX / 128, invalid_size, "the systems fit in no memory");
    REQUIRE_ARRAY(call, dl, count);
    REQUIRE_ARRAY(call, d, count);
    REQUIRE_ARRAY(call, du, count);
    *systems = (sp_systems){.type = type,
                            .reach = 1,
                            .rows = m,
                            .count = count,
                            .diagonals = {dl, d, du},
                            .x = (void *)x};
    return rocsparse_status_success;
}

static rocsparse_status describe_columns(sp_call *call, sp_systems *systems,
                                         rocsparse_datatype type, int64_t m, int64_t n,
                                         const void *dl, const void *d, const void *du,
                                         const void *B, int64_t ldb)
{
    REQUIRE_SIZE(call, n);
    TRY(describe(call, systems, type, m, n, dl, d, du, B));
    REQUIRE(call, ldb, ldb >= m, invalid_size, "it must be at least m");
    REQUIRE_ARRAY(call, B, n);
    systems->row_step = 1;
    systems->x_step = ldb;
    return rocsparse_status_success;
}

static rocsparse_status describe_batch(sp_call *call, sp_systems *systems, rocsparse_datatype type,
                                       int64_t m, const void *dl, const void *d, const void *du,
                                       const void *x, int64_t batch_count, int64_t batch_stride,
                                       bool is_interleaved)
{
    REQUIRE_SIZE(call, batch_count);
    TRY(describe(call, systems, type, m, batch_count, dl, d, du, x));
    REQUIRE(call, batch_stride, batch_stride >= (is_interleaved ? batch_count : m), invalid_size,
            "it must be at least %s", is_interleaved ? "batch_count" : "m");
    REQUIRE_ARRAY(call, x, batch_count);
    systems->row_step = is_interleaved ? batch_stride : 1;
    systems->matrix_step = systems->x_step = is_interleaved ? 1 : batch_stride;
    return rocsparse_status_success;
}

/* Makes tridiagonal systems pentadiagonal. */
static rocsparse_status widen(sp_call *call, sp_systems *systems, const void *ds, const void *dw)
{
    REQUIRE(call, m, systems->rows >= 3, invalid_size,
            "a pentadiagonal system has at least 3 rows");
    REQUIRE_ARRAY(call, ds, systems->count);
    REQUIRE_ARRAY(call, dw, systems->count);
    for (int i = 3; i > 0; --i) {
        systems->diagonals[i] = systems->diagonals[i - 1];
    }
    systems->diagonals[0] = ds;
    systems->diagonals[4] = dw;
    systems->reach = 2;
    systems->needs_pivoting = true;
    return rocsparse_status_success;
}

rocsparse_status sp_gtsv_buffer_size(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int n, const void *dl, const void *d, const void *du,
                                     const void *B, rocsparse_int ldb, size_t *buffer_size)
{
    sp_systems systems;
    TRY(describe_columns(call, &systems, type, m, n, dl, d, du, B, ldb));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv(sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n,
                         const void *dl, const void *d, const void *du, void *B, rocsparse_int ldb,
                         void *temp_buffer)
{
    sp_systems systems;
    TRY(describe_columns(call, &systems, type, m, n, dl, d, du, B, ldb));
    systems.needs_pivoting = true;
    return solve(call, &systems, temp_buffer, true);
}

rocsparse_status sp_gtsv_no_pivot(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                  rocsparse_int n, const void *dl, const void *d, const void *du,
                                  void *B, rocsparse_int ldb, void *temp_buffer)
{
    sp_systems systems;
    TRY(describe_columns(call, &systems, type, m, n, dl, d, du, B, ldb));
    return solve(call, &systems, temp_buffer, m > MOST_ROWS_WITHOUT_BUFFER);
}

rocsparse_status sp_gtsv_no_pivot_strided_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, const void *dl, const void *d,
    const void *du, const void *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t *buffer_size)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, false));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv_no_pivot_strided_batch(sp_call *call, rocsparse_datatype type,
                                                rocsparse_int m, const void *dl, const void *d,
                                                const void *du, void *x, rocsparse_int batch_count,
                                                rocsparse_int batch_stride, void *temp_buffer)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, false));
    return solve(call, &systems, temp_buffer, m > MOST_ROWS_WITHOUT_BUFFER);
}

rocsparse_status sp_gtsv_interleaved_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const void *dl, const void *d, const void *du, const void *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, true));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv_interleaved_batch(sp_call *call, rocsparse_datatype type,
                                           rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
                                           void *dl, void *d, void *du, void *x,
                                           rocsparse_int batch_count, rocsparse_int batch_stride,
                                           void *temp_buffer)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, true));
    systems.needs_pivoting = alg != rocsparse_gtsv_interleaved_alg_thomas;
    return solve(call, &systems, temp_buffer, true);
}

rocsparse_status sp_gpsv_interleaved_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const void *ds, const void *dl, const void *d, const void *du, const void *dw, const void *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, true));
    TRY(widen(call, &systems, ds, dw));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gpsv_interleaved_batch(sp_call *call, rocsparse_datatype type,
                                           rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
                                           void *ds, void *dl, void *d, void *du, void *dw, void *x,
                                           rocsparse_int batch_count, rocsparse_int batch_stride,
                                           void *temp_buffer)
{
    sp_systems systems;
    TRY(describe_batch(call, &systems, type, m, dl, d, du, x, batch_count, batch_stride, true));
    TRY(widen(call, &systems, ds, dw));
    return solve(call, &systems, temp_buffer, true);
}
