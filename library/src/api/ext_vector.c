/* The dense vectors of rocsparse-ext.h. */
#include "api/generated/ext.h"
#include "api/support/dense_vectors.h"
#include "api/support/require.h"
#include "vector/dense.h"

static rocsparse_status check_one(sp_call *call, rocsparse_const_dnvec_descr x)
{
    REQUIRE_POINTER(call, x);
    TRY(sp_require_no_batch(call));
    TRY(sp_require_floating(call, "x", x->view.value_type));
    return sp_require_vector(call, "x", &x->view, x->view.value_type, x->view.size);
}

static rocsparse_status check_two(sp_call *call, rocsparse_const_dnvec_descr x,
                                  rocsparse_const_dnvec_descr y)
{
    REQUIRE_POINTER(call, y);
    TRY(check_one(call, x));
    REQUIRE(call, y, y->view.size == x->view.size, invalid_size,
            "it has %lld elements, and x has %lld", (long long)y->view.size,
            (long long)x->view.size);
    return sp_require_vector(call, "y", &y->view, x->view.value_type, x->view.size);
}

rocsparse_status sp_ext_dot(sp_call *call, rocsparse_operation trans, rocsparse_const_dnvec_descr x,
                            rocsparse_const_dnvec_descr y, void *result)
{
    REQUIRE_POINTER(call, result);
    TRY(check_two(call, x, y));
    return sp_dense_dot(call, trans == rocsparse_operation_conjugate_transpose, &x->view,
                        y->view.values, result);
}

rocsparse_status sp_ext_norm(sp_call *call, rocsparse_const_dnvec_descr x, void *result)
{
    REQUIRE_POINTER(call, result);
    TRY(check_one(call, x));
    return sp_dense_norm(call, &x->view, result);
}

rocsparse_status sp_ext_axpby(sp_call *call, const void *alpha, rocsparse_const_dnvec_descr x,
                              const void *beta, rocsparse_dnvec_descr y)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    TRY(check_two(call, x, y));
    const rocsparse_datatype type = x->view.value_type;
    return sp_dense_axpby(call, sp_pointer_scalar(call, type, alpha), &x->view,
                          sp_pointer_scalar(call, type, beta), y->view.values);
}
