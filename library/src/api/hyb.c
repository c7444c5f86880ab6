/* Between CSR and HYB. */
#include "api/generated/hyb.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/hyb.h"
#include "objects/hyb_mat.h"

/* The width of the ELL part, which the interface limits to twice the mean length of a row. */
static rocsparse_status take_width(sp_call *call, const sp_matrix *A, int64_t longest_row,
                                   rocsparse_int user_ell_width,
                                   rocsparse_hyb_partition partition_type, int64_t *width)
{
    const long long widest = (2 * A->nnz - 1) / A->rows + 1;
    if (partition_type == rocsparse_hyb_partition_auto) {
        *width = (A->nnz - 1) / A->rows + 1;
    } else if (partition_type == rocsparse_hyb_partition_user) {
        *width = user_ell_width;
        REQUIRE(call, user_ell_width, *width >= 0 && *width <= widest, invalid_value,
                "for this matrix it must be from 0 to %lld", widest);
    } else {
        *width = longest_row;
        REQUIRE(call, partition_type, *width <= widest, invalid_value,
                "the longest row has %lld entries, and the width may be at most %lld",
                (long long)*width, widest);
    }
    return rocsparse_status_success;
}

rocsparse_status sp_csr2hyb(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, rocsparse_mat_descr descr, const void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                            rocsparse_hyb_partition partition_type)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_POINTER(call, hyb);
    REQUIRE_GENERAL_SORTED(call, descr);
    sp_matrix A = sp_csr(type, m, n, 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    if (m == 0 || n == 0) return sp_csr_to_hyb(call, &A, partition_type, 0, 0, hyb);
    REQUIRE_POINTER(call, csr_val);
    REQUIRE_POINTER(call, csr_row_ptr);
    REQUIRE_POINTER(call, csr_col_ind);

    int64_t width = 0;
    sp_offset_survey survey;
    TRY(sp_name_fault(call, sp_read_survey(call, &A, &survey), &A,
                      SP_UNKNOWN_NNZ | SP_OFFSETS_ONLY));
    A.nnz = survey.last;
    TRY(take_width(call, &A, survey.longest, user_ell_width, partition_type, &width));
    TRY(sp_arm_alarm(call));
    const rocsparse_status status =
        sp_csr_to_hyb(call, &A, partition_type, width, survey.longest, hyb);
    return sp_name_fault(call, status, &A, SP_ANY_ORDER);
}

rocsparse_status sp_hyb2csr_buffer_size(sp_call *call, rocsparse_mat_descr descr,
                                        rocsparse_hyb_mat hyb, const rocsparse_int *csr_row_ptr,
                                        size_t *buffer_size)
{
    REQUIRE_POINTER(call, hyb);
    REQUIRE_GENERAL_SORTED(call, descr);
    TRY(sp_require_hyb(call, hyb, hyb->value_type));
    REQUIRE_ARRAY(call, csr_row_ptr, hyb->m);
    return SP_REPLY(call, buffer_size, sp_hyb_to_csr_size(hyb));
}

rocsparse_status sp_hyb2csr(sp_call *call, rocsparse_datatype type, rocsparse_mat_descr descr,
                            rocsparse_hyb_mat hyb, void *csr_val, rocsparse_int *csr_row_ptr,
                            rocsparse_int *csr_col_ind, void *temp_buffer)
{
    REQUIRE_POINTER(call, hyb);
    REQUIRE_GENERAL_SORTED(call, descr);
    TRY(sp_require_hyb(call, hyb, type));
    const int64_t nnz = hyb->ell_nnz - hyb->padding + hyb->coo_nnz;
    REQUIRE_CSR(call, hyb->m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, temp_buffer, nnz);

    const sp_matrix A =
        sp_csr(type, hyb->m, hyb->n, nnz, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    if (nnz != 0) TRY(sp_check_hyb_input(call, hyb, descr, SP_ROWS_ASCEND));
    return sp_hyb_to_csr(call, hyb, &A, temp_buffer);
}
