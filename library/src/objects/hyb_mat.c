#include "objects/hyb_mat.h"

void sp_expose_hyb_arrays(rocsparse_hyb_mat hyb)
{
    hyb->ell_col_ind = hyb->owned[SP_ELL_COLUMNS].memory;
    hyb->ell_val = hyb->owned[SP_ELL_VALUES].memory;
    hyb->coo_row_ind = hyb->owned[SP_COO_ROWS].memory;
    hyb->coo_col_ind = hyb->owned[SP_COO_COLUMNS].memory;
    hyb->coo_val = hyb->owned[SP_COO_VALUES].memory;
}

rocsparse_status sp_replace_hyb(sp_call *call, rocsparse_hyb_mat hyb,
                                const struct _rocsparse_hyb_mat *fresh)
{
    rocsparse_status status = rocsparse_status_success;
    for (int array = 0; array < SP_HYB_ARRAYS; ++array) {
        status = sp_first_failure(status, sp_discard(call, hyb->owned[array]));
    }
    *hyb = *fresh;
    return status;
}

rocsparse_status sp_clear_hyb(sp_call *call, rocsparse_hyb_mat hyb)
{
    const struct _rocsparse_hyb_mat empty = {0};
    return sp_replace_hyb(call, hyb, &empty);
}

rocsparse_status sp_copy_hyb(sp_call *call, rocsparse_hyb_mat dest, rocsparse_hyb_mat src)
{
    struct _rocsparse_hyb_mat copy = *src;
    for (int array = 0; array < SP_HYB_ARRAYS; ++array) {
        copy.owned[array] = (sp_allocation){0};
    }
    for (int array = 0; array < SP_HYB_ARRAYS; ++array) {
        const rocsparse_status status = sp_duplicate(call, src->owned[array], &copy.owned[array]);
        if (status != rocsparse_status_success) {
            sp_clear_hyb(call, &copy);
            return status;
        }
    }
    sp_expose_hyb_arrays(&copy);
    return sp_replace_hyb(call, dest, &copy);
}

sp_matrix sp_ell_part(rocsparse_hyb_mat hyb, rocsparse_datatype type, sp_properties properties)
{
    if (hyb->value_type) properties.base = hyb->base;
    return sp_ell(type, hyb->m, hyb->n, hyb->ell_width, properties, hyb->ell_val, hyb->ell_col_ind);
}

sp_matrix sp_coo_part(rocsparse_hyb_mat hyb, rocsparse_datatype type, sp_properties properties)
{
    if (hyb->value_type) properties.base = hyb->base;
    return sp_coo(type, hyb->m, hyb->n, hyb->coo_nnz, properties, hyb->coo_val, hyb->coo_row_ind,
                  hyb->coo_col_ind);
}
