#include "entry/ellmv.h"

#include "check/input.h"
#include "core/descriptors.h"
#include "core/require.h"
#include "multiply/mv.h"

rocsparse_status sp_ellmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, const void *alpha,
                          rocsparse_mat_descr descr, const void *ell_val,
                          const rocsparse_int *ell_col_ind, rocsparse_int ell_width, const void *x,
                          const void *beta, void *y)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, ell_width);
    REQUIRE_GENERAL_SORTED(call, descr);
    const sp_matrix A =
        sp_ell(type, m, n, n ? ell_width : 0, descr->properties, ell_val, ell_col_ind);
    REQUIRE_ARRAY(call, ell_val, A.nnz);
    REQUIRE_ARRAY(call, ell_col_ind, A.nnz);
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, sp_mv_of(call, trans, type, alpha, &A, x, beta, y), NULL);
}
