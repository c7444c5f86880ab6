/* y = alpha * A * x + beta * y, for a dense matrix A and a sparse vector x. */
#include "api/generated/gemvi.h"

#include "api/support/require.h"
#include "spmm/gemvi.h"
#include "validate/input.h"

rocsparse_status sp_gemvi_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                      rocsparse_int nnz, size_t *buffer_size)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    return SP_REPLY(call, buffer_size, 0);
}

rocsparse_status sp_gemvi(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, const void *alpha, const void *A,
                          rocsparse_int lda, rocsparse_int nnz, const void *x_val,
                          const rocsparse_int *x_ind, const void *beta, void *y,
                          rocsparse_index_base idx_base, void *temp_buffer)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE(call, nnz, nnz <= n, invalid_size, "it must not exceed n");
    const rocsparse_int least = trans == rocsparse_operation_none ? m : n;
    REQUIRE(call, lda, lda >= least, invalid_size, "it must be at least %lld", (long long)least);
    REQUIRE_PLAIN(call, trans);
    if (m == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, A, nnz);
    REQUIRE_ARRAY(call, x_val, nnz);
    REQUIRE_ARRAY(call, x_ind, nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_POINTER(call, y);
    TRY(sp_check_indices_input(call, nnz, x_ind, idx_base, n));

    const sp_dense_matrix matrix = sp_column_major(type, m, n, A, lda);
    const sp_sparse_vector x = {
        .size = n,
        .nnz = nnz,
        .indices = (void *)x_ind,
        .values = (void *)x_val,
        .index_type = SP_INT_TYPE,
        .value_type = type,
        .base = idx_base,
    };
    return sp_dense_times_sparse_vector(call, sp_pointer_scalar(call, type, alpha), &matrix, &x,
                                        sp_pointer_scalar(call, type, beta), y);
}
