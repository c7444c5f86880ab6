/* The typed routines on sparse vectors. */
#include "entry/level1.h"

#include "check/input.h"
#include "core/require.h"
#include "vector/vector.h"

static rocsparse_status take_vectors(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                                     const void *x_val, const rocsparse_int *x_ind, const void *y,
                                     rocsparse_index_base base, sp_sparse_vector *x)
{
    REQUIRE_SIZE(call, nnz);
    REQUIRE_ARRAY(call, x_val, nnz);
    REQUIRE_ARRAY(call, x_ind, nnz);
    REQUIRE_ARRAY(call, y, nnz);
    *x = (sp_sparse_vector){
        .nnz = nnz,
        .indices = (void *)x_ind,
        .values = (void *)x_val,
        .index_type = rocsparse_indextype_i32,
        .value_type = type,
        .base = base,
    };
    return rocsparse_status_success;
}

rocsparse_status sp_axpyi(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                          const void *alpha, const void *x_val, const rocsparse_int *x_ind, void *y,
                          rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    if (nnz == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, alpha);
    TRY(sp_check_vector_input(call, &x));
    return sp_add_sparse_vector(call, sp_pointer_scalar(call, type, alpha), &x, y);
}

rocsparse_status sp_doti(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                         const void *x_val, const rocsparse_int *x_ind, const void *y, void *result,
                         rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    REQUIRE_POINTER(call, result);
    TRY(sp_check_vector_input(call, &x));
    return sp_dot(call, false, &x, y, type, result);
}

rocsparse_status sp_dotci(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                          const void *x_val, const rocsparse_int *x_ind, const void *y,
                          void *result, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    REQUIRE_POINTER(call, result);
    TRY(sp_check_vector_input(call, &x));
    return sp_dot(call, true, &x, y, type, result);
}

rocsparse_status sp_gthr(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, const void *y,
                         void *x_val, const rocsparse_int *x_ind, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    TRY(sp_check_vector_input(call, &x));
    return sp_move_entries(call, SP_GATHER, &x, (void *)y);
}

rocsparse_status sp_gthrz(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, void *y,
                          void *x_val, const rocsparse_int *x_ind, rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    TRY(sp_check_vector_input(call, &x));
    return sp_move_entries(call, SP_GATHER_AND_ZERO, &x, y);
}

rocsparse_status sp_sctr(sp_call *call, rocsparse_datatype type, rocsparse_int nnz,
                         const void *x_val, const rocsparse_int *x_ind, void *y,
                         rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    TRY(sp_check_vector_input(call, &x));
    return sp_move_entries(call, SP_SCATTER, &x, y);
}

rocsparse_status sp_roti(sp_call *call, rocsparse_datatype type, rocsparse_int nnz, void *x_val,
                         const rocsparse_int *x_ind, void *y, const void *c, const void *s,
                         rocsparse_index_base idx_base)
{
    sp_sparse_vector x;
    TRY(take_vectors(call, type, nnz, x_val, x_ind, y, idx_base, &x));
    if (nnz == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, c);
    REQUIRE_POINTER(call, s);
    TRY(sp_check_vector_input(call, &x));
    return sp_rotate_vectors(call, sp_pointer_scalar(call, type, c),
                             sp_pointer_scalar(call, type, s), &x, y);
}
