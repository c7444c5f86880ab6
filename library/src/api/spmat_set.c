#include "api/generated/spmat_set.h"

#include "api/support/require.h"
#include "api/support/spmat_format.h"

/* The setters of arrays. Even the same addresses may now hold another pattern. */

rocsparse_status sp_csr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csr_row_ptr,
                                     void *csr_col_ind, void *csr_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_csr));
    REQUIRE_ARRAY(call, csr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, csr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csr_val, descr->view.nnz);
    descr->view.offsets = csr_row_ptr;
    descr->view.col_indices = csr_col_ind;
    descr->view.values = csr_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_csc_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_csc));
    REQUIRE_ARRAY(call, csc_col_ptr, descr->view.cols);
    REQUIRE_ARRAY(call, csc_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csc_val, descr->view.nnz);
    descr->view.offsets = csc_col_ptr;
    descr->view.row_indices = csc_row_ind;
    descr->view.values = csc_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_coo_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *coo_row_ind,
                                     void *coo_col_ind, void *coo_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_coo));
    REQUIRE_ARRAY(call, coo_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_val, descr->view.nnz);
    descr->view.row_indices = coo_row_ind;
    descr->view.col_indices = coo_col_ind;
    descr->view.values = coo_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_coo_aos_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *coo_ind,
                                         void *coo_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_coo_aos));
    REQUIRE_ARRAY(call, coo_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_val, descr->view.nnz);
    sp_set_index_pairs(&descr->view, coo_ind);
    descr->view.values = coo_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_bsr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *bsr_row_ptr,
                                     void *bsr_col_ind, void *bsr_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_bsr));
    REQUIRE_ARRAY(call, bsr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, bsr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, bsr_val, descr->view.nnz);
    descr->view.offsets = bsr_row_ptr;
    descr->view.col_indices = bsr_col_ind;
    descr->view.values = bsr_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_ell_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *ell_col_ind,
                                     void *ell_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_ell));
    REQUIRE_ARRAY(call, ell_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, ell_val, descr->view.nnz);
    descr->view.col_indices = ell_col_ind;
    descr->view.values = ell_val;
    return sp_note_new_pattern(descr);
}

rocsparse_status sp_bell_set_pointers(sp_call *call, rocsparse_spmat_descr descr,
                                      void *bell_col_ind, void *bell_val)
{
    REQUIRE_POINTER(call, descr);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_bell));
    REQUIRE_ARRAY(call, bell_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, bell_val, descr->view.nnz);
    descr->view.col_indices = bell_col_ind;
    descr->view.values = bell_val;
    return sp_note_new_pattern(descr);
}

/* Batches. */

rocsparse_status sp_spmat_get_strided_batch(sp_call *call, rocsparse_const_spmat_descr descr,
                                            rocsparse_int *batch_count)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, batch_count, (rocsparse_int)descr->view.batch_count);
}

rocsparse_status sp_spmat_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                            rocsparse_int batch_count)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    descr->view.batch_count = batch_count;
    sp_thaw(descr);
    return rocsparse_status_success;
}

rocsparse_status sp_csr_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t columns_values_batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, offsets_batch_stride);
    REQUIRE_BATCH_STRIDE(call, columns_values_batch_stride);
    descr->view.batch_count = batch_count;
    sp_thaw(descr);
    descr->view.offsets_stride = offsets_batch_stride;
    descr->view.entries_stride = columns_values_batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_csc_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t rows_values_batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, offsets_batch_stride);
    REQUIRE_BATCH_STRIDE(call, rows_values_batch_stride);
    descr->view.batch_count = batch_count;
    sp_thaw(descr);
    descr->view.offsets_stride = offsets_batch_stride;
    descr->view.entries_stride = rows_values_batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_coo_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, batch_stride);
    REQUIRE(call, descr, batch_count == 1 || !sp_has_offsets(&descr->view), invalid_value,
            "its format has offsets, so it needs rocsparse_csr_set_strided_batch");
    descr->view.batch_count = batch_count;
    sp_thaw(descr);
    descr->view.entries_stride = batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_ell_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t batch_stride)
{
    return sp_coo_set_strided_batch(call, descr, batch_count, batch_stride);
}
