/* The creator that lets all of a CSR matrix's arrays come later. */
#include "core/descriptors.h"
#include "entry/spmat.h"

rocsparse_status sp_create_csr_descr_SWDEV_453599(
    sp_call *call, rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *csr_row_ptr, void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    static int64_t any; /* a creator never reads its arrays */
    TRY(sp_create_csr_descr(call, descr, rows, cols, nnz, &any, &any, &any, row_ptr_type,
                            col_ind_type, idx_base, data_type));
    (*descr)->view.offsets = csr_row_ptr;
    (*descr)->view.col_indices = csr_col_ind;
    (*descr)->view.values = csr_val;
    return rocsparse_status_success;
}
