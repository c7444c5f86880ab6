/* bsrmv took no info. */
#include "layer.h"

static rocsparse_status sbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_sbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(sbsrmv, rocsparse_sbsrmv);

static rocsparse_status dbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_dbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(dbsrmv, rocsparse_dbsrmv);

static rocsparse_status cbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_cbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(cbsrmv, rocsparse_cbsrmv);

static rocsparse_status zbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_zbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(zbsrmv, rocsparse_zbsrmv);
