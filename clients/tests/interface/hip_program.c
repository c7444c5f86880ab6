/* A program that uses HIP as written for ROCm 5, 6 or 7, in C or C++. It builds with their headers
 * and with ours. */
#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

#define MUST(...) must_be_zero((int)(__VA_ARGS__), __LINE__)

#if HIP_VERSION_MAJOR == 5
#define TYPE_OF(attributes) (attributes).memoryType
#else
#define TYPE_OF(attributes) (attributes).type
#endif

static void must_be_zero(int result, int line)
{
    if (result == 0) return;
    fprintf(stderr, "line %d gave %d\n", line, result);
    exit(EXIT_FAILURE);
}

int main(void)
{
    struct {
        hipDeviceProp_t properties;
        long guard;
    } device;
    size_t heap = 0;
    device.guard = 12345;
    MUST(hipInit(0));
    MUST(hipGetDeviceProperties(&device.properties, 0));
    MUST(hipDeviceGetLimit(&heap, hipLimitMallocHeapSize));
    MUST(device.guard != 12345 || device.properties.warpSize != 32);
    MUST(device.properties.maxThreadsPerBlock != 1024 || !device.properties.managedMemory);
    MUST(heap == 0 || heap > device.properties.totalGlobalMem);

    void *order = NULL;
    void *pinned = NULL;
    hipPointerAttribute_t where;
    MUST(hipMalloc(&order, 3 * sizeof(rocsparse_int)));
    MUST(hipHostMalloc(&pinned, 3 * sizeof(rocsparse_int), hipHostMallocDefault));
    MUST(hipPointerGetAttributes(&where, order));
    MUST(TYPE_OF(where) != hipMemoryTypeDevice);
    MUST(hipPointerGetAttributes(&where, pinned));
    MUST(TYPE_OF(where) != hipMemoryTypeHost);
    MUST(hipPointerGetAttributes(&where, &where) !=
         (HIP_VERSION_MAJOR == 5 ? hipErrorInvalidValue : hipSuccess));

    rocsparse_handle handle = NULL;
    hipStream_t stream = NULL;
    MUST(hipStreamCreate(&stream));
    MUST(rocsparse_create_handle(&handle));
    MUST(rocsparse_set_stream(handle, stream));
    MUST(rocsparse_create_identity_permutation(handle, 3, (rocsparse_int *)order));
    MUST(hipMemcpyDtoHAsync(pinned, order, 3 * sizeof(rocsparse_int), stream));
    MUST(hipStreamSynchronize(stream));
    MUST(((rocsparse_int *)pinned)[2] != 2);

    MUST(rocsparse_destroy_handle(handle));
    MUST(hipStreamDestroy(stream));
    MUST(hipHostFree(pinned));
    MUST(hipFree(order));
    printf("HIP %d on %s\n", HIP_VERSION_MAJOR, device.properties.gcnArchName);
    return EXIT_SUCCESS;
}
