/* HYB: an ELL part and a COO part, in memory that the object owns. */
#pragma once

#include "core/matrix.h"

enum {
    SP_ELL_COLUMNS,
    SP_ELL_VALUES,
    SP_COO_ROWS,
    SP_COO_COLUMNS,
    SP_COO_VALUES,
    SP_HYB_ARRAYS
};

struct _rocsparse_hyb_mat {
    /* Programs cast the object and read and write these fields, so their layout is fixed. */
    rocsparse_int m, n;
    rocsparse_hyb_partition partition;
    rocsparse_int ell_nnz, ell_width;
    rocsparse_int *ell_col_ind;
    void *ell_val;
    rocsparse_int coo_nnz;
    rocsparse_int *coo_row_ind, *coo_col_ind;
    void *coo_val;

    /* Only what is listed here is freed, whatever a program has put above. */
    sp_allocation owned[SP_HYB_ARRAYS];
    int64_t padding;               /* slots of the ELL part that hold no entry */
    rocsparse_datatype value_type; /* 0 until the first conversion */
    rocsparse_index_base base;     /* of that conversion */
};

/* Points the public fields at the owned arrays. */
void sp_expose_hyb_arrays(rocsparse_hyb_mat hyb);

/* Frees the arrays of `hyb`, and moves `fresh` into it. */
rocsparse_status sp_replace_hyb(sp_call *call, rocsparse_hyb_mat hyb,
                                const struct _rocsparse_hyb_mat *fresh);

rocsparse_status sp_clear_hyb(sp_call *call, rocsparse_hyb_mat hyb);

/* If there is no memory for the copy, `dest` stays as it was. */
rocsparse_status sp_copy_hyb(sp_call *call, rocsparse_hyb_mat dest, rocsparse_hyb_mat src);

/* These have the base of the conversion, whatever `properties` say, once there has been one. */
sp_matrix sp_ell_part(rocsparse_hyb_mat hyb, rocsparse_datatype type, sp_properties properties);
sp_matrix sp_coo_part(rocsparse_hyb_mat hyb, rocsparse_datatype type, sp_properties properties);
