/* y = alpha * op(A) * x + beta * y, for an ELL matrix A. */
#include "api/generated/ellmv.h"

#include "api/support/require.h"
#include "spmv/mv.h"
#include "validate/input.h"

rocsparse_status sp_ellmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, const void *alpha,
                          rocsparse_mat_descr descr, const void *ell_val,
                          const rocsparse_int *ell_col_ind, rocsparse_int ell_width, const void *x,
                          const void *beta, void *y)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, ell_width);
    REQUIRE_PRODUCT_FITS(call, m, ell_width);
    REQUIRE_GENERAL_SORTED(call, descr);

    /* A matrix with no rows or no columns has no entries, whatever its width says. */
    const sp_matrix A =
        sp_ell(type, m, n, m > 0 && n > 0 ? ell_width : 0, descr->properties, ell_val, ell_col_ind);
    REQUIRE_ARRAY(call, ell_val, A.nnz);
    REQUIRE_ARRAY(call, ell_col_ind, A.nnz);
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, x, A.nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, y, trans == rocsparse_operation_none ? m : n);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));

    const sp_mv product = sp_mv_of(trans, sp_pointer_scalar(call, type, alpha), &A, x,
                                   sp_pointer_scalar(call, type, beta), y);
    return sp_multiply_vector(call, product, NULL);
}
