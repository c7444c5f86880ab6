/* The generic routines on sparse vectors. */
#include "api/generated/generic_vector.h"

#include "api/support/products.h"
#include "api/support/require.h"
#include "dense/scale.h"
#include "validate/input.h"
#include "vector/vector.h"

static rocsparse_status check_vectors(sp_call *call, rocsparse_const_spvec_descr x,
                                      rocsparse_const_dnvec_descr y)
{
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    TRY(sp_require_no_batch(call));
    REQUIRE(call, x, x->view.index_type != rocsparse_indextype_u16, not_implemented,
            "its indices must have 32 or 64 bits");
    REQUIRE(call, y, y->view.value_type == x->view.value_type, not_implemented,
            "its type is %s, and that of x is %s", sp_type_name(y->view.value_type),
            sp_type_name(x->view.value_type));
    REQUIRE(call, y, y->view.size >= x->view.size || x->view.nnz == 0, invalid_size,
            "it has %lld elements, and x has %lld", (long long)y->view.size,
            (long long)x->view.size);
    return rocsparse_status_success;
}

rocsparse_status sp_axpby(sp_call *call, const void *alpha, rocsparse_const_spvec_descr x,
                          const void *beta, rocsparse_dnvec_descr y)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    TRY(check_vectors(call, x, y));
    const rocsparse_datatype type = y->view.value_type;
    const rocsparse_datatype sum_type = sp_sum_type(type);
    REQUIRE(call, x, sp_is_floating(sum_type), not_implemented,
            "its type, %s, is not a floating one", sp_type_name(type));
    TRY(sp_check_vector_input(call, &x->view));
    TRY(sp_scale_vector(call, type, y->view.size, sp_pointer_scalar(call, sum_type, beta),
                        y->view.values));
    return sp_add_sparse_vector(call, sp_pointer_scalar(call, sum_type, alpha), &x->view,
                                y->view.values);
}

rocsparse_status sp_gather(sp_call *call, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x)
{
    TRY(check_vectors(call, x, y));
    TRY(sp_check_vector_input(call, &x->view));
    return sp_move_entries(call, SP_GATHER, &x->view, y->view.values);
}

rocsparse_status sp_scatter(sp_call *call, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y)
{
    TRY(check_vectors(call, x, y));
    TRY(sp_check_vector_input(call, &x->view));
    return sp_move_entries(call, SP_SCATTER, &x->view, y->view.values);
}

rocsparse_status sp_rot(sp_call *call, const void *c, const void *s, rocsparse_spvec_descr x,
                        rocsparse_dnvec_descr y)
{
    REQUIRE_POINTER(call, c);
    REQUIRE_POINTER(call, s);
    TRY(check_vectors(call, x, y));
    const rocsparse_datatype type = x->view.value_type;
    TRY(sp_require_floating(call, "x", type));
    TRY(sp_check_vector_input(call, &x->view));
    return sp_rotate_vectors(call, sp_pointer_scalar(call, type, c),
                             sp_pointer_scalar(call, type, s), &x->view, y->view.values);
}

rocsparse_status sp_spvv(sp_call *call, rocsparse_operation trans, rocsparse_const_spvec_descr x,
                         rocsparse_const_dnvec_descr y, void *result,
                         rocsparse_datatype compute_type, size_t *buffer_size, void *temp_buffer)
{
    TRY(check_vectors(call, x, y));
    REQUIRE_POINTER(call, result);
    TRY(sp_require_precisions(call, x->view.value_type, y->view.value_type, compute_type,
                              compute_type));

    /* This routine has no stage: a call with no buffer is the size query. */
    const bool asks_size = !temp_buffer;
    if (asks_size) return SP_REPLY(call, buffer_size, sp_dot_scratch_size());
    TRY(sp_check_vector_input(call, &x->view));
    sp_lend(call, temp_buffer, sp_dot_scratch_size());
    return sp_dot(call, trans == rocsparse_operation_conjugate_transpose, &x->view, y->view.values,
                  compute_type, result);
}
