/* Includes the headers and asks for the versions in the ways that real programs do. */
#include <hip/hip_runtime.h>
#include <rocsparse.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <string.h>

/* Without ROCm, our HIP runtime must make programs choose the calls of ROCm 7. */
#ifndef __HIP_PLATFORM_AMD__
#include <rocm-core/rocm_version.h>
_Static_assert(HIP_VERSION_MAJOR == 7 && HIP_VERSION >= 70000000 && ROCM_VERSION_MAJOR == 7, "");
#endif
_Static_assert(ROCSPARSE_VERSION_MAJOR == 5 && ROCSPARSE_VERSION_MINOR == 1, "");
_Static_assert(rocsparse_indextype_u16 == 1 && rocsparse_spmv_alg_csr_stream == 3, "");

int main(void)
{
    rocsparse_handle handle = NULL;
    int version = 0;
    char revision[13];
    memset(revision, '*', sizeof revision);
    rocsparse_int *device = NULL;
    rocsparse_int identity[3] = {-1, -1, -1};
    if (rocsparse_create_handle(&handle) || rocsparse_get_version(handle, &version) ||
        rocsparse_get_git_rev(handle, revision) || hipMalloc((void **)&device, sizeof identity) ||
        rocsparse_create_identity_permutation(handle, 3, device) ||
        hipMemcpy(identity, device, sizeof identity, hipMemcpyDeviceToHost) || hipFree(device) ||
        rocsparse_destroy_handle(handle)) {
        fprintf(stderr, "a call failed: %s\n", rocsparse_ext_last_error());
        return 1;
    }
    printf("%d %s: %d to %d\n", version, revision, (int)identity[0], (int)identity[2]);
    return !(version == 500100 && revision[12] == '*' && identity[0] == 0 && identity[2] == 2);
}
