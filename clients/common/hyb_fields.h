/* The contents of a rocsparse_hyb_mat. The interface has no getters, but fixes this layout. */
#pragma once

#include "common/device.h"
#include "reference/formats.h"

typedef struct {
    rocsparse_int m, n;
    rocsparse_hyb_partition partition;
    rocsparse_int ell_nnz, ell_width;
    rocsparse_int *ell_col_ind;
    void *ell_val;
    rocsparse_int coo_nnz;
    rocsparse_int *coo_row_ind, *coo_col_ind;
    void *coo_val;
} hyb_fields;

static inline hyb_fields *fields_of(rocsparse_hyb_mat hyb)
{
    return (hyb_fields *)hyb;
}

/* Null if `hyb` is A with an ELL part of that width, and else the first difference. */
const char *hyb_difference(arena *memory, const host_csr *A, int64_t width, rocsparse_datatype type,
                           rocsparse_index_base base, rocsparse_hyb_mat hyb);
