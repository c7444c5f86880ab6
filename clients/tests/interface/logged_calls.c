/* A few calls, whose logs check-logs knows. */
#include "program.h"

#include <rocsparse/rocsparse.h>

int main(void)
{
    const rocsparse_operation plain = rocsparse_operation_none;
    const rocsparse_operation transposed = rocsparse_operation_transpose;
    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    const rocsparse_indextype i32 = rocsparse_indextype_i32;
    const double alpha = 2.5;
    const double beta = 0;
    rocsparse_int *offsets = ON_DEVICE(rocsparse_int, 0, 2, 4);
    rocsparse_int *columns = ON_DEVICE(rocsparse_int, 0, 1, 1, 2);
    double *values = ON_DEVICE(double, 1, 2, 3, 4);
    double *u = ON_DEVICE(double, 1, 1);
    double *v = ON_DEVICE(double, 1, 1, 1);

    rocsparse_handle handle = NULL;
    rocsparse_mat_descr descr = NULL;
    MUST(rocsparse_create_handle(&handle));
    MUST(rocsparse_create_mat_descr(&descr));
    MUST(rocsparse_dcsrmv(handle, transposed, 2, 3, 4, &alpha, descr, values, offsets, columns,
                          NULL, u, &beta, v));

    /* Scalars on the device stay out of the line. */
    MUST(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    MUST(rocsparse_dcsrmv(handle, plain, 2, 3, 4, values, descr, values, offsets, columns, NULL, v,
                          values, u));
    MUST(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));

    /* Only the last stage has a line. */
    rocsparse_spmat_descr A = NULL;
    rocsparse_dnvec_descr x = NULL;
    rocsparse_dnvec_descr y = NULL;
    size_t bytes = 0;
    MUST(rocsparse_create_csr_descr(&A, 2, 3, 4, ON_DEVICE(int32_t, 0, 2, 4),
                                    ON_DEVICE(int32_t, 0, 1, 1, 2), values, i32, i32,
                                    rocsparse_index_base_zero, f64));
    MUST(rocsparse_create_dnvec_descr(&x, 3, v, f64));
    MUST(rocsparse_create_dnvec_descr(&y, 2, u, f64));
    MUST(rocsparse_spmv(handle, plain, &alpha, A, x, &beta, y, f64, rocsparse_spmv_alg_default,
                        rocsparse_spmv_stage_buffer_size, &bytes, NULL));
    MUST(rocsparse_spmv(handle, plain, &alpha, A, x, &beta, y, f64, rocsparse_spmv_alg_default,
                        rocsparse_spmv_stage_compute, &bytes, NULL));

    /* Here the descriptor holds the operation. */
    rocsparse_spmv_descr settings = NULL;
    MUST(rocsparse_create_spmv_descr(&settings));
    MUST(rocsparse_spmv_set_input(handle, settings, rocsparse_spmv_input_operation, &transposed,
                                  sizeof transposed, NULL));
    MUST(rocsparse_v2_spmv(handle, settings, &alpha, A, y, &beta, x,
                           rocsparse_v2_spmv_stage_analysis, 0, NULL, NULL));
    MUST(rocsparse_v2_spmv(handle, settings, &alpha, A, y, &beta, x,
                           rocsparse_v2_spmv_stage_compute, 0, NULL, NULL));

    MUST(rocsparse_dcsrmv(handle, plain, 2, 3, -1, &alpha, descr, values, offsets, columns, NULL, v,
                          &beta, u) != rocsparse_status_invalid_size);

    MUST(rocsparse_destroy_spmv_descr(settings));
    MUST(rocsparse_destroy_dnvec_descr(y));
    MUST(rocsparse_destroy_dnvec_descr(x));
    MUST(rocsparse_destroy_spmat_descr(A));
    MUST(rocsparse_destroy_mat_descr(descr));
    MUST(rocsparse_destroy_handle(handle));
    return EXIT_SUCCESS;
}
