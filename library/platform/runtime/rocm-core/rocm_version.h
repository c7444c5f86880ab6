/* The release of ROCm whose HIP this runtime reports. Kokkos chooses its calls by this. */
#ifndef ROCSPARSE_ROCM_VERSION_H
#define ROCSPARSE_ROCM_VERSION_H

#define ROCM_VERSION_MAJOR 7
#define ROCM_VERSION_MINOR 2
#define ROCM_VERSION_PATCH 0

#endif
