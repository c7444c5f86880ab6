// A program with a kernel of its own, for nvcc: it passes streams and events between HIP, CUDA and
// rocSPARSE with no cast.
#include <rocsparse/rocsparse.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

__global__ void halve(const rocsparse_int *from, __half *to)
{
    to[threadIdx.x] = __float2half(0.5F * from[threadIdx.x]);
}

int main()
{
    cudaStream_t stream = nullptr;
    hipEvent_t done = nullptr;
    rocsparse_handle handle = nullptr;
    rocsparse_int *order = nullptr;
    __half *halves = nullptr;
    if (hipStreamCreate(&stream) || cudaEventCreate(&done) ||
        hipMalloc(&order, 4 * sizeof *order) || hipMallocManaged(&halves, 4 * sizeof *halves) ||
        rocsparse_create_handle(&handle) || rocsparse_set_stream(handle, stream) ||
        rocsparse_create_identity_permutation(handle, 4, order)) {
        return 1;
    }
    hipLaunchKernelGGL(halve, 1, 4, 0, stream, order, halves);
    if (hipGetLastError() || hipEventRecord(done, stream) || cudaEventSynchronize(done)) return 2;
    return __half2float(halves[3]) == 1.5F ? 0 : 3;
}
