/** \file
 *  \brief HIP's runtime for machines without ROCm. There is no kernel language here: under nvcc,
 *  kernels are CUDA's. */
#ifndef ROCSPARSE_HIP_RUNTIME_H
#define ROCSPARSE_HIP_RUNTIME_H

#include "hip_common.h"
#include "hip_runtime_api.h"

/* HIP's header brings these in, and programs rely on it. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#ifdef __CUDACC__
#define HIP_KERNEL_NAME(...) __VA_ARGS__
/* clang-format off */
#define hipLaunchKernelGGL(kernel, blocks, threads, shared_bytes, stream, ...) \
    kernel<<<(blocks), (threads), (shared_bytes), (stream)>>>(__VA_ARGS__)
/* clang-format on */
#endif

#endif
