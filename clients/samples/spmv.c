/* y = A * x, for A = [1 0 2; 0 3 0; 4 0 5] in CSR format and x = (1, 2, 3). */
#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

static void check_hip(hipError_t error)
{
    if (error == hipSuccess) return;
    fprintf(stderr, "%s\n", hipGetErrorString(error));
    exit(EXIT_FAILURE);
}

static void check(rocsparse_status status)
{
    if (status == rocsparse_status_success) return;
    fprintf(stderr, "%s\n", rocsparse_ext_last_error());
    exit(EXIT_FAILURE);
}

static void *to_device(const void *array, size_t bytes)
{
    void *copy = NULL;
    check_hip(hipMalloc(&copy, bytes));
    check_hip(hipMemcpy(copy, array, bytes, hipMemcpyHostToDevice));
    return copy;
}

int main(void)
{
    const rocsparse_int offsets[] = {0, 2, 3, 5};
    const rocsparse_int columns[] = {0, 2, 1, 0, 2};
    const double values[] = {1, 2, 3, 4, 5};
    const double x[] = {1, 2, 3};
    const double alpha = 1;
    const double beta = 0;
    double y[3] = {0};

    rocsparse_int *device_offsets = to_device(offsets, sizeof offsets);
    rocsparse_int *device_columns = to_device(columns, sizeof columns);
    double *device_values = to_device(values, sizeof values);
    double *device_x = to_device(x, sizeof x);
    double *device_y = to_device(y, sizeof y);

    rocsparse_handle handle = NULL;
    rocsparse_mat_descr descr = NULL;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_mat_descr(&descr));
    check(rocsparse_dcsrmv(handle, rocsparse_operation_none, 3, 3, 5, &alpha, descr, device_values,
                           device_offsets, device_columns, NULL, device_x, &beta, device_y));
    check_hip(hipMemcpy(y, device_y, sizeof y, hipMemcpyDeviceToHost));
    printf("y = %g %g %g\n", y[0], y[1], y[2]);

    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_handle(handle));
    check_hip(hipFree(device_offsets));
    check_hip(hipFree(device_columns));
    check_hip(hipFree(device_values));
    check_hip(hipFree(device_x));
    check_hip(hipFree(device_y));
    return 0;
}
