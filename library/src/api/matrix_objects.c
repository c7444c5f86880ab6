#include "api/generated/matrix_objects.h"

#include "api/support/require.h"
#include "objects/hyb_mat.h"

#include <stdlib.h>

static const struct _rocsparse_mat_descr defaults;

rocsparse_status sp_create_mat_descr(sp_call *call, rocsparse_mat_descr *descr)
{
    return SP_NEW(call, descr, &defaults);
}

rocsparse_status sp_copy_mat_descr(sp_call *call, rocsparse_mat_descr dest, rocsparse_mat_descr src)
{
    REQUIRE_POINTER(call, dest);
    REQUIRE_POINTER(call, src);
    REQUIRE_OTHER(call, src, dest);
    *dest = *src;
    return rocsparse_status_success;
}

rocsparse_status sp_destroy_mat_descr(sp_call *call, rocsparse_mat_descr descr)
{
    free(descr);
    return rocsparse_status_success;
}

rocsparse_status sp_set_mat_index_base(sp_call *call, rocsparse_mat_descr descr,
                                       rocsparse_index_base base)
{
    REQUIRE_POINTER(call, descr);
    descr->properties.base = base;
    return rocsparse_status_success;
}

rocsparse_status sp_set_mat_type(sp_call *call, rocsparse_mat_descr descr,
                                 rocsparse_matrix_type type)
{
    REQUIRE_POINTER(call, descr);
    descr->properties.type = type;
    return rocsparse_status_success;
}

rocsparse_status sp_set_mat_fill_mode(sp_call *call, rocsparse_mat_descr descr,
                                      rocsparse_fill_mode fill_mode)
{
    REQUIRE_POINTER(call, descr);
    descr->properties.fill = fill_mode;
    return rocsparse_status_success;
}

rocsparse_status sp_set_mat_diag_type(sp_call *call, rocsparse_mat_descr descr,
                                      rocsparse_diag_type diag_type)
{
    REQUIRE_POINTER(call, descr);
    descr->properties.diagonal = diag_type;
    return rocsparse_status_success;
}

rocsparse_status sp_set_mat_storage_mode(sp_call *call, rocsparse_mat_descr descr,
                                         rocsparse_storage_mode storage_mode)
{
    REQUIRE_POINTER(call, descr);
    descr->properties.storage = storage_mode;
    return rocsparse_status_success;
}

rocsparse_status sp_create_mat_info(sp_call *call, rocsparse_mat_info *info)
{
    const struct _rocsparse_mat_info empty = {0};
    return SP_NEW(call, info, &empty);
}

/* Whether every analysis that both hold is of matrices with the same sizes. */
static bool have_same_sizes(const sp_plans *first, const sp_plans *second)
{
    for (int kind = 0; kind < SP_PLAN_KINDS; ++kind) {
        const sp_plan *one = &first->of[kind], *other = &second->of[kind];
        if (one->exists && other->exists && (one->rows != other->rows || one->nnz != other->nnz))
            return false;
    }
    return true;
}

rocsparse_status sp_copy_mat_info(sp_call *call, rocsparse_mat_info dest, rocsparse_mat_info src)
{
    REQUIRE_POINTER(call, dest);
    REQUIRE_POINTER(call, src);
    REQUIRE_OTHER(call, src, dest);
    REQUIRE(call, dest, have_same_sizes(&dest->plans, &src->plans), invalid_pointer,
            "it holds an analysis of a matrix of other sizes; copy into a new info");
    TRY(sp_copy_plans(call, &dest->plans, &src->plans));
    dest->pivot_rules = src->pivot_rules;
    return rocsparse_status_success;
}

rocsparse_status sp_destroy_mat_info(sp_call *call, rocsparse_mat_info info)
{
    if (!info) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &info->plans);
    free(info);
    return status;
}

rocsparse_status sp_create_hyb_mat(sp_call *call, rocsparse_hyb_mat *hyb)
{
    const struct _rocsparse_hyb_mat empty = {0};
    return SP_NEW(call, hyb, &empty);
}

rocsparse_status sp_copy_hyb_mat(sp_call *call, rocsparse_hyb_mat dest, rocsparse_hyb_mat src)
{
    REQUIRE_POINTER(call, dest);
    REQUIRE_POINTER(call, src);
    REQUIRE_OTHER(call, src, dest);
    const bool is_new = dest->m == 0 && dest->n == 0;
    const bool has_same_sizes = dest->m == src->m && dest->n == src->n &&
                                dest->ell_width == src->ell_width && dest->coo_nnz == src->coo_nnz;
    REQUIRE(call, dest, is_new || has_same_sizes, invalid_pointer,
            "it holds a matrix of other sizes; copy into a new one");
    return sp_copy_hyb(call, dest, src);
}

rocsparse_status sp_destroy_hyb_mat(sp_call *call, rocsparse_hyb_mat hyb)
{
    if (!hyb) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_hyb(call, hyb);
    free(hyb);
    return status;
}

/* The getters return no status, so they have no forwarder, and a null descriptor has the defaults.
 */

static const sp_properties *properties_of(rocsparse_mat_descr descr)
{
    return descr ? &descr->properties : &defaults.properties;
}

rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr)
{
    return properties_of(descr)->base;
}

rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr)
{
    return properties_of(descr)->type;
}

rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr)
{
    return properties_of(descr)->fill;
}

rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr)
{
    return properties_of(descr)->diagonal;
}

rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr)
{
    return properties_of(descr)->storage;
}
