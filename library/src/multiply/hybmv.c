#include "entry/hybmv.h"

#include "check/input.h"
#include "core/descriptors.h"
#include "core/hyb_mat.h"
#include "core/require.h"
#include "multiply/mv.h"

rocsparse_status sp_hybmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          const void *alpha, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                          const void *x, const void *beta, void *y)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_GENERAL_SORTED(call, descr);
    TRY(sp_require_hyb(call, hyb, type));
    REQUIRE_ARRAY(call, x, hyb->ell_nnz || hyb->coo_nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, y, trans == rocsparse_operation_none ? hyb->m : hyb->n);

    if (call->handle->checks_inputs) TRY(sp_refuse_broken_hyb(call, hyb, descr, SP_ANY_ORDER));
    const sp_matrix ell = sp_ell_part(hyb, type, descr->properties);
    sp_mv product = sp_mv_of(call, trans, type, alpha, &ell, x, beta, y);
    TRY(sp_multiply_vector(call, product, NULL));
    product.A = sp_coo_part(hyb, type, descr->properties);
    product.beta = sp_constant(1);
    return sp_multiply_vector(call, product, NULL);
}
