/* The typed routines on sparse vectors. */
#include "api/generated/level1.h"

#include "api/support/require.h"
#include "validate/input.h"
#include "vector/vector.h"

/* Checks both vectors, and sets *x to a view of the sparse one. It may read the indices, so make it
 * the last check. */
static rocsparse_status take_vector(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                                    const void *x_val, const rocsparse_int *x_ind, const void *y,
                                    rocsparse_index_base idx_base, sp_sparse_vector *x)
{
    REQUIRE_SIZE(call, nnz);
    REQUIRE_ARRAY(call, x_val, nnz);
    REQUIRE_ARRAY(call, x_ind, nnz);
    REQUIRE_ARRAY(call, y, nnz);
    *x = (sp_sparse_vector){
        .nnz = nnz,
        .indices = (void *)x_ind,
        .values = (void *)x_val,
        .index_type = SP_INT_TYPE,
        .value_type = type,
        .base = idx_base,
    };
    return sp_check_vector_input(call, x);
}

rocsparse_status sp_axpyi(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                          const void *alpha, const void *x_val, const rocsparse_int *x_ind, void *y,
                          rocsparse_index_base idx_base)
{
    if (nnz == 0) return rocsparse_status_success;
    sp_sparse_vector x;
    REQUIRE_POINTER(call, alpha);
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    return sp_add_sparse_vector(call, sp_pointer_scalar(call, type, alpha), &x, y);
}

rocsparse_status sp_doti(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                         const void *x_val, const rocsparse_int *x_ind, const void *y, void *result,
                         rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    REQUIRE_POINTER(call, result);
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    const bool conjugates = false;
    return sp_dot(call, conjugates, &x, y, type, result);
}

rocsparse_status sp_dotci(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                          const void *x_val, const rocsparse_int *x_ind, const void *y,
                          void *result, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    REQUIRE_POINTER(call, result);
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    const bool conjugates = true;
    return sp_dot(call, conjugates, &x, y, type, result);
}

rocsparse_status sp_gthr(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, const void *y,
                         void *x_val, const rocsparse_int *x_ind, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    return sp_move_entries(call, SP_GATHER, &x, (void *)y);
}

rocsparse_status sp_gthrz(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, void *y,
                          void *x_val, const rocsparse_int *x_ind, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    return sp_move_entries(call, SP_GATHER_AND_ZERO, &x, y);
}

rocsparse_status sp_sctr(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                         const void *x_val, const rocsparse_int *x_ind, void *y,
                         rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    return sp_move_entries(call, SP_SCATTER, &x, y);
}

rocsparse_status sp_roti(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, void *x_val,
                         const rocsparse_int *x_ind, void *y, const void *c, const void *s,
                         rocsparse_index_base idx_base)
{
    if (nnz == 0) return rocsparse_status_success;
    sp_sparse_vector x;
    REQUIRE_POINTER(call, c);
    REQUIRE_POINTER(call, s);
    TRY(take_vector(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    return sp_rotate_vectors(call, sp_pointer_scalar(call, type, c),
                             sp_pointer_scalar(call, type, s), &x, y);
}
