#include "entry/coomv.h"

#include "check/input.h"
#include "core/descriptors.h"
#include "core/require.h"
#include "multiply/mv.h"

rocsparse_status sp_coomv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const void *alpha,
                          rocsparse_mat_descr descr, const void *coo_val,
                          const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                          const void *x, const void *beta, void *y)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_GENERAL(call, descr);
    const sp_matrix A =
        sp_coo(type, m, n, m && n ? nnz : 0, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    REQUIRE_ARRAY(call, coo_val, A.nnz);
    REQUIRE_ARRAY(call, coo_row_ind, A.nnz);
    REQUIRE_ARRAY(call, coo_col_ind, A.nnz);
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, sp_mv_of(call, trans, type, alpha, &A, x, beta, y), NULL);
}
