/* gtsv and gpsv: every form describes its systems, and then asks for their scratch or solves. */
#include "api/generated/banded.h"

#include "api/support/require.h"
#include "banded/systems.h"

enum {
    /* Up to here, callers of the routines without pivoting need not pass a buffer. */
    MOST_ROWS_WITHOUT_BUFFER = 512
};

/* What all layouts share. The systems have no right-hand sides yet, and ask for no pivoting. */
static rocsparse_status take_diagonals(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                       rocsparse_int count, const void *dl, const void *d,
                                       const void *du, sp_systems *systems)
{
    REQUIRE_SIZE(call, m);
    REQUIRE(call, m, m >= 2, invalid_size, "a tridiagonal system has at least 2 rows");
    REQUIRE(call, m, sp_capped_product(m, count) < INT64_MAX / 128, invalid_size,
            "the systems fit in no memory");
    REQUIRE_ARRAY(call, dl, count);
    REQUIRE_ARRAY(call, d, count);
    REQUIRE_ARRAY(call, du, count);
    *systems = (sp_systems){
        .type = type,
        .reach = 1,
        .rows = m,
        .count = count,
        .diagonals = {NULL, dl, d, du, NULL},
    };
    return rocsparse_status_success;
}

/* One matrix, with a right-hand side in each column of B. */
static rocsparse_status take_shared_matrix(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                           rocsparse_int n, const void *dl, const void *d,
                                           const void *du, const void *B, rocsparse_int ldb,
                                           sp_systems *systems)
{
    REQUIRE_SIZE(call, n);
    REQUIRE(call, ldb, ldb >= m, invalid_size, "it must be at least m");
    TRY(take_diagonals(call, type, m, n, dl, d, du, systems));
    REQUIRE_ARRAY(call, B, n);
    systems->row_step = 1;
    systems->matrix_step = 0;
    systems->x_step = ldb;
    systems->x = (void *)B;
    return rocsparse_status_success;
}

/* One system after the other. */
static rocsparse_status take_strided_batch(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                           const void *dl, const void *d, const void *du,
                                           const void *x, rocsparse_int batch_count,
                                           rocsparse_int batch_stride, sp_systems *systems)
{
    REQUIRE_SIZE(call, batch_count);
    REQUIRE(call, batch_stride, batch_stride >= m, invalid_size, "it must be at least m");
    TRY(take_diagonals(call, type, m, batch_count, dl, d, du, systems));
    REQUIRE_ARRAY(call, x, batch_count);
    systems->row_step = 1;
    systems->matrix_step = batch_stride;
    systems->x_step = batch_stride;
    systems->x = (void *)x;
    return rocsparse_status_success;
}

/* The first rows of all systems, then the second rows, and so on. */
static rocsparse_status take_interleaved_batch(sp_call *call, rocsparse_datatype type,
                                               rocsparse_int m, const void *dl, const void *d,
                                               const void *du, const void *x,
                                               rocsparse_int batch_count,
                                               rocsparse_int batch_stride, sp_systems *systems)
{
    REQUIRE_SIZE(call, batch_count);
    REQUIRE(call, batch_stride, batch_stride >= batch_count, invalid_size,
            "it must be at least batch_count");
    TRY(take_diagonals(call, type, m, batch_count, dl, d, du, systems));
    REQUIRE_ARRAY(call, x, batch_count);
    systems->row_step = batch_stride;
    systems->matrix_step = 1;
    systems->x_step = 1;
    systems->x = (void *)x;
    return rocsparse_status_success;
}

/* The same with two more diagonals. Such systems are always solved with pivoting. */
static rocsparse_status take_pentadiagonal_batch(sp_call *call, rocsparse_datatype type,
                                                 rocsparse_int m, const void *ds, const void *dl,
                                                 const void *d, const void *du, const void *dw,
                                                 const void *x, rocsparse_int batch_count,
                                                 rocsparse_int batch_stride, sp_systems *systems)
{
    REQUIRE(call, m, m >= 3, invalid_size, "a pentadiagonal system has at least 3 rows");
    TRY(take_interleaved_batch(call, type, m, dl, d, du, x, batch_count, batch_stride, systems));
    REQUIRE_ARRAY(call, ds, batch_count);
    REQUIRE_ARRAY(call, dw, batch_count);
    systems->reach = 2;
    systems->diagonals[0] = ds;
    systems->diagonals[4] = dw;
    return rocsparse_status_success;
}

static rocsparse_status solve(sp_call *call, const sp_systems *systems, void *temp_buffer)
{
    if (systems->count == 0) return rocsparse_status_success;
    sp_lend(call, temp_buffer, sp_banded_scratch(systems));
    return sp_solve_banded(call, systems);
}

rocsparse_status sp_gtsv_buffer_size(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int n, const void *dl, const void *d, const void *du,
                                     const void *B, rocsparse_int ldb, size_t *buffer_size)
{
    sp_systems systems;
    TRY(take_shared_matrix(call, type, m, n, dl, d, du, B, ldb, &systems));
    systems.needs_pivoting = true;
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv(sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n,
                         const void *dl, const void *d, const void *du, void *B, rocsparse_int ldb,
                         void *temp_buffer)
{
    sp_systems systems;
    TRY(take_shared_matrix(call, type, m, n, dl, d, du, B, ldb, &systems));
    systems.needs_pivoting = true;
    if (n > 0) REQUIRE_POINTER(call, temp_buffer);
    return solve(call, &systems, temp_buffer);
}

rocsparse_status sp_gtsv_no_pivot_buffer_size(sp_call *call, rocsparse_datatype type,
                                              rocsparse_int m, rocsparse_int n, const void *dl,
                                              const void *d, const void *du, const void *B,
                                              rocsparse_int ldb, size_t *buffer_size)
{
    sp_systems systems;
    TRY(take_shared_matrix(call, type, m, n, dl, d, du, B, ldb, &systems));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv_no_pivot(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                  rocsparse_int n, const void *dl, const void *d, const void *du,
                                  void *B, rocsparse_int ldb, void *temp_buffer)
{
    sp_systems systems;
    TRY(take_shared_matrix(call, type, m, n, dl, d, du, B, ldb, &systems));
    if (n > 0 && m > MOST_ROWS_WITHOUT_BUFFER) REQUIRE_POINTER(call, temp_buffer);
    return solve(call, &systems, temp_buffer);
}

rocsparse_status sp_gtsv_no_pivot_strided_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, const void *dl, const void *d,
    const void *du, const void *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t *buffer_size)
{
    sp_systems systems;
    TRY(take_strided_batch(call, type, m, dl, d, du, x, batch_count, batch_stride, &systems));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv_no_pivot_strided_batch(sp_call *call, rocsparse_datatype type,
                                                rocsparse_int m, const void *dl, const void *d,
                                                const void *du, void *x, rocsparse_int batch_count,
                                                rocsparse_int batch_stride, void *temp_buffer)
{
    sp_systems systems;
    TRY(take_strided_batch(call, type, m, dl, d, du, x, batch_count, batch_stride, &systems));
    if (batch_count > 0 && m > MOST_ROWS_WITHOUT_BUFFER) REQUIRE_POINTER(call, temp_buffer);
    return solve(call, &systems, temp_buffer);
}

rocsparse_status sp_gtsv_interleaved_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const void *dl, const void *d, const void *du, const void *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size)
{
    sp_systems systems;
    TRY(take_interleaved_batch(call, type, m, dl, d, du, x, batch_count, batch_stride, &systems));
    systems.needs_pivoting = alg != rocsparse_gtsv_interleaved_alg_thomas;
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gtsv_interleaved_batch(sp_call *call, rocsparse_datatype type,
                                           rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
                                           void *dl, void *d, void *du, void *x,
                                           rocsparse_int batch_count, rocsparse_int batch_stride,
                                           void *temp_buffer)
{
    sp_systems systems;
    TRY(take_interleaved_batch(call, type, m, dl, d, du, x, batch_count, batch_stride, &systems));
    systems.needs_pivoting = alg != rocsparse_gtsv_interleaved_alg_thomas;
    if (batch_count > 0) REQUIRE_POINTER(call, temp_buffer);
    return solve(call, &systems, temp_buffer);
}

rocsparse_status sp_gpsv_interleaved_batch_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const void *ds, const void *dl, const void *d, const void *du, const void *dw, const void *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size)
{
    sp_systems systems;
    TRY(take_pentadiagonal_batch(call, type, m, ds, dl, d, du, dw, x, batch_count, batch_stride,
                                 &systems));
    return SP_REPLY(call, buffer_size, sp_banded_scratch(&systems));
}

rocsparse_status sp_gpsv_interleaved_batch(sp_call *call, rocsparse_datatype type,
                                           rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
                                           void *ds, void *dl, void *d, void *du, void *dw, void *x,
                                           rocsparse_int batch_count, rocsparse_int batch_stride,
                                           void *temp_buffer)
{
    sp_systems systems;
    TRY(take_pentadiagonal_batch(call, type, m, ds, dl, d, du, dw, x, batch_count, batch_stride,
                                 &systems));
    if (batch_count > 0) REQUIRE_POINTER(call, temp_buffer);
    return solve(call, &systems, temp_buffer);
}
